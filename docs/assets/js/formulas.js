// A copied formula arrives once, as TeX.
// KaTeX's own copy-tex is not used: it drops the breaks between paragraphs, and copies the text of shut folds too.
import { make } from "./dom.js";

/** @param {Element} formula */
function texOf(formula) {
  const tex = formula.querySelector("annotation")?.textContent?.trim() ?? "";
  if (formula.closest(".katex-display")) return `$$${tex}$$`;
  return /^[a-z\d]+$/i.test(tex) ? tex : `$${tex}$`;
}

/** @param {Node} node */
const formulaAround = (node) => (node instanceof Element ? node : node.parentElement)?.closest(".katex");

document.addEventListener("copy", (event) => {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || document.activeElement?.matches("textarea, input:read-write")) return;
  const range = selection.getRangeAt(0);
  const formulas = [...document.querySelectorAll(".katex")].filter((formula) => range.intersectsNode(formula));
  if (!formulas.length) return;
  const [first, last] = [range.startContainer, range.endContainer].map(formulaAround);
  if (first) range.setStartBefore(first);
  if (last) range.setEndAfter(last);

  // For a moment each formula is its TeX, so that the browser lays out the text as it does any other.
  const { scrollX: left, scrollY: top } = window;
  const standIns = formulas.map((formula) => formula.appendChild(make("span", { className: "tex" }, texOf(formula))));
  selection.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
  event.clipboardData?.setData("text/plain", selection.toString());
  event.preventDefault();
  for (const standIn of standIns) standIn.remove();
  scrollTo(left, top);
});
