// A problem's judge: an editor, a box for the reader's own input, and the verdict.

import { make } from "../dom.js";
import { tr } from "../language.js";
import { getDraft, markAccepted, saveDraft } from "../store.js";
import { draftVersions } from "../versions.js";
import { button } from "./button.js";
import { controls } from "./controls.js";
import { makeEditor } from "./editor.js";

const STARTER = tr(
  "# Read the input with input() or sys.stdin, and print the answer.\n",
  "# input() や sys.stdin で入力を読み、答えを print してください。\n",
);

/** @param {HTMLElement} root */
export function open(root) {
  const { slug = "", example = "" } = root.dataset;
  const input = make("textarea", { className: "py-input", rows: 4, value: example, spellcheck: false, wrap: "off" });
  const output = make("div", { className: "py-result" });

  const run = () => panel.run({ slug, source: editor.text(), input: input.value });
  async function judge() {
    const reply = await panel.run({ slug, source: editor.text() });
    if (reply?.account?.verdict === "AC") markAccepted(slug);
  }

  const editor = makeEditor(getDraft(slug) ?? STARTER, { onEdit: (text) => saveDraft(slug, text), onRun: run });
  const buttons = [button(tr("Judge", "ジャッジ"), judge, true), button(tr("Run", "実行"), run)];
  const panel = controls(buttons, output);
  const field = make("label", { className: "py-field" }, tr("Input for Run", "「実行」で使う入力"), input);
  const versions = draftVersions(() => slug, editor);
  root.replaceChildren(editor.element, versions.element, field, panel.element, output);
}
