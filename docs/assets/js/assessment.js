// The self-assessment at the end of a problem's page.
import { partOf } from "./dom.js";
import { tr } from "./language.js";
import { watch } from "./storage.js";
import { assess, standing } from "./store.js";

/** @import { Rating } from "./records.js" */

/** @param {HTMLElement} root */
export function mount(root) {
  const { slug = "" } = root.dataset;
  const buttons = root.querySelectorAll("button");
  for (const button of buttons) {
    button.onclick = () => assess(slug, button.ariaPressed === "true" ? null : /** @type {Rating} */ (button.value));
    button.disabled = false;
  }
  watch(() => {
    const { rating, acceptedAt } = standing(slug);
    for (const button of buttons) button.ariaPressed = String(button.value === rating);
    const day = acceptedAt && new Date(acceptedAt).toLocaleDateString(tr("en-GB", "ja"), { dateStyle: "long" });
    partOf(root, ".accepted").textContent = day
      ? tr(`AC from this page's judge on ${day}.`, `${day}に、このページのジャッジで AC しました。`)
      : "";
  });
}
