// A problem's judge: an editor, a box for the reader's own input, and the verdict.

import { make } from "../dom.js";
import { tr } from "../language.js";
import { markAccepted } from "../store.js";
import { button } from "./button.js";
import { controls } from "./controls.js";
import { programEditor } from "./program-editor.js";

/** @param {HTMLElement} root */
export function open(root) {
  const { slug = "", example = "" } = root.dataset;
  const input = make("textarea", { className: "py-input", rows: 4, value: example, spellcheck: false, wrap: "off" });
  const output = make("div", { className: "py-result" });

  const run = () => panel.run({ slug, ...editor.program(), input: input.value });
  async function judge() {
    const reply = await panel.run({ slug, ...editor.program() });
    if (reply?.report?.verdict === "AC") markAccepted(slug);
  }

  const editor = programEditor(() => slug, {
    label: (language) => tr(`${language} code`, `${language} のコード`),
    onRun: run,
    onSwitch: () => panel.clear(),
  });
  const buttons = [button(tr("Judge", "ジャッジ"), judge, true), button(tr("Run", "実行"), run)];
  const panel = controls(buttons, output);
  const field = make("label", { className: "py-field" }, tr("Input for Run", "「実行」で使う入力"), input);
  editor.load();
  root.replaceChildren(...editor.elements, field, panel.element, output);
}
