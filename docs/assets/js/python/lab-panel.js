// The Lab's first tool: a game's rules, starting from a preset. Each preset has a draft of its own.

import { make } from "../dom.js";
import { tr } from "../language.js";
import { getDraft, saveDraft } from "../store.js";
import { draftVersions } from "../versions.js";
import { button } from "./button.js";
import { controls } from "./controls.js";
import { makeEditor } from "./editor.js";

/** @param {HTMLElement} root */
export function open(root) {
  /** @type {{name: string, title: string, code: string}[]} */
  const presets = JSON.parse(root.dataset.presets ?? "[]");
  const choice = make("select", {}, ...presets.map(({ name, title }) => make("option", { value: name }, title)));
  const preset = () => presets[choice.selectedIndex];
  const key = () => `lab:${preset().name}`;
  const draft = () => getDraft(key()) ?? preset().code;
  // The page comes with the first preset's findings, which hold only while that code is in the editor.
  const output = root.querySelector(".output") ?? make("div");
  if (draft() !== preset().code) output.replaceChildren();

  const go = () => panel.run({ kind: "lab", source: editor.text() });
  const editor = makeEditor(draft(), { onEdit: (text) => saveDraft(key(), text), onRun: go });
  const reset = button(tr("Reset", "元に戻す"), () => editor.replace(preset().code));
  const panel = controls([button(tr("Run", "実行"), go, true), reset], output);
  const versions = draftVersions(key, editor);
  choice.addEventListener("change", () => {
    panel.clear();
    editor.load(draft());
    versions.refresh();
  });
  const field = make("label", { className: "py-field" }, tr("Start from", "ひな形"), choice);
  root.replaceChildren(field, editor.element, versions.element, panel.element, output);
}
