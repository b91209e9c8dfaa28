// Small helps for reading: copy buttons, and scrolling by keyboard.
import { make } from "./dom.js";
import { tr } from "./language.js";

/** @param {Element} code */
function offerCopy(code) {
  const label = tr("Copy", "コピー");
  const button = make("button", { type: "button", className: "copy-button", ariaLive: "polite" }, label);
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
