// Small helps for reading: copy buttons, scrolling by keyboard, and a language switch that keeps the place.
import { tr } from "./language.js";

/** @param {Element} code */
function offerCopy(code) {
  const button = document.createElement("button");
  const label = tr("Copy", "コピー");
  Object.assign(button, { type: "button", className: "copy-button", textContent: label, ariaLive: "polite" });
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      button.textContent = tr("Copied", "コピーしました");
    } catch {
      // There is no clipboard on a plain http host.
      getSelection()?.selectAllChildren(code);
      button.textContent = tr("Selected: press Ctrl+C", "選択しました。Ctrl+C でコピー");
    }
    setTimeout(() => button.replaceChildren(label), 2000);
  });
  code.closest(".highlight")?.append(button);
}

document.querySelectorAll(".highlight code").forEach(offerCopy);

// A block is a tab stop only while it is too wide for the screen.
const widths = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});
for (const block of document.querySelectorAll("pre > code, .printed, .shown, .katex-display, article table")) {
  widths.observe(block);
}

const languageLink = /** @type {HTMLAnchorElement | null} */ (document.querySelector("header .language"));
languageLink?.addEventListener("click", () => {
  languageLink.hash = location.hash;
});
