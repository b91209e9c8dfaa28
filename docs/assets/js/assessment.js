// The self-assessment at the end of a problem or a chapter.
import { partOf } from "./dom.js";
import { dayOf, tr } from "./language.js";
import { watch } from "./storage.js";
import { assess, standing } from "./store.js";

/** @import { Rating } from "./records.js" */

/** @param {ReturnType<typeof standing>} standing */
function reviewNote({ dueAt, isDue }) {
  if (dueAt === null) return "";
  if (isDue) return tr("This is due for review.", "復習の時期になりました。");
  return tr(
    `This comes back on the home page on ${dayOf(dueAt)}.`,
    `${dayOf(dueAt)}に、ホームで復習をお知らせします。`,
  );
}

/** @param {HTMLElement} root */
export function mount(root) {
  const { slug = "" } = root.dataset;
  const buttons = partOf(root, "[role=group]").querySelectorAll("button");
  const renew = partOf(root, ".renew");
  for (const button of buttons) {
    button.onclick = () => assess(slug, button.ariaPressed === "true" ? null : /** @type {Rating} */ (button.value));
    button.disabled = false;
  }
  renew.onclick = () => {
    partOf(root, "[aria-pressed=true]").focus();
    assess(slug, standing(slug).rating);
  };
  watch(() => {
    const now = standing(slug);
    for (const button of buttons) button.ariaPressed = String(button.value === now.rating);
    partOf(root, ".comes-back").textContent = reviewNote(now);
    renew.hidden = !now.isDue;
  });
}
