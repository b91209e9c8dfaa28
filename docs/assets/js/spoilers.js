// A browser unfolds whatever an address points into. The spoiler opens only when the reader presses its warning.
import { make } from "./dom.js";
import { tr } from "./language.js";

const spoiler = /** @type {HTMLDetailsElement | null} */ (document.querySelector("details.spoiler"));
const summary = spoiler?.querySelector("summary");
const notice = make(
  "small",
  {},
  tr(
    "The link that you followed leads in here. Open this to go there.",
    "リンク先はこの中にあります。開くとその位置へ移動します。",
  ),
);

/** The element that the address points to. */
export function target() {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

/**
 * Open or shut any fold on the reader's behalf.
 * @param {HTMLDetailsElement} fold
 * @param {boolean} open
 */
export function setFold(fold, open) {
  fold.open = open;
  if (fold === spoiler) fold.toggleAttribute("data-wanted", open);
}

const isTrespassed = () => spoiler && !spoiler.hasAttribute("data-wanted") && target()?.matches(".spoiler *");

/** Stop a link into the shut spoiler at its warning. Until this runs, the style sheet hides the text. */
export function stopAtTheWarning() {
  if (!spoiler || !summary || !isTrespassed()) return notice.remove();
  spoiler.open = false;
  if (notice.isConnected && isOnScreen(summary)) return;
  summary.append(notice);
  summary.scrollIntoView({ block: "center" });
  summary.focus({ preventScroll: true });
}

/** @param {Element} element */
export function isOnScreen(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

summary?.addEventListener("click", (event) => {
  if (!spoiler) return;
  event.preventDefault();
  setFold(spoiler, !spoiler.open);
  if (notice.isConnected) {
    notice.remove();
    target()?.scrollIntoView();
  }
});
spoiler?.addEventListener("toggle", () => {
  if (spoiler.open && isTrespassed()) stopAtTheWarning();
  else setFold(spoiler, spoiler.open);
});
addEventListener("hashchange", stopAtTheWarning);
