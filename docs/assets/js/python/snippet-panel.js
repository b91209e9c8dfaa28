// A block of a page, made editable. Its new output takes the place of the one that the page was built with.

import { make } from "../dom.js";
import { tr } from "../language.js";
import { button } from "./button.js";
import { controls } from "./controls.js";
import { makeEditor } from "./editor.js";

/**
 * @param {HTMLElement} block
 * @param {HTMLElement} offer the button's row, which comes between the block and its output
 */
export function open(block, offer) {
  const original = block.querySelector("code")?.textContent ?? "";
  const built = offer.nextElementSibling?.matches(".output, figure:has(> .output)") ? offer.nextElementSibling : null;
  const output = built?.querySelector(".output") ?? built ?? make("div", { className: "output" });
  const go = () => panel.run({ kind: "snippet", source: editor.text() });
  const editor = makeEditor(original, { onRun: go });
  const reset = button(tr("Reset", "最初のコードに戻す"), () => {
    editor.replace(original);
    panel.clear();
  });
  const panel = controls([button(tr("Run", "実行"), go, true), reset], output);
  block.hidden = true;
  offer.replaceWith(editor.element, panel.element, ...(built ? [] : [output]));
  editor.focus();
}
