// An editor with highlighting, made of prism-code-editor's parts.

import { make } from "../dom.js";
import { tr } from "../language.js";

const VENDOR = new URL("../../vendor/editor/", import.meta.url);

/** @param {string} name */
const part = (name) => import(new URL(name, VENDOR).href);

const styles = make("link", { rel: "stylesheet", href: new URL("layout.css", VENDOR).href });
document.head.append(styles);

/**
 * @type {[
 *   typeof import("prism-code-editor"),
 *   typeof import("prism-code-editor/commands"),
 *   typeof import("prism-code-editor/utils"),
 *   ...unknown[]
 * ]}
 */
const [core, commands, utils] = await Promise.all([
  part("index.js"),
  part("extensions/commands/index.js"),
  part("utils/index.js"),
  part("languages/python.js"),
  part("prism/languages/python.js"),
  part("languages/clike.js"),
  part("prism/languages/cpp.js"),
  new Promise((loaded, failed) => Object.assign(styles, { onload: loaded, onerror: failed })),
]);

let count = 0;

/**
 * @param {string} value
 * @param {{onEdit?: (text: string) => void, onRun: () => void, label?: string}} options
 */
export function makeEditor(value, { onEdit, onRun, label = tr("Python code", "Python のコード") }) {
  const hint = make(
    "p",
    { className: "py-hint", id: `py-hint-${++count}` },
    tr(
      "Ctrl+Enter runs. Tab indents; to leave the editor, press Esc and then Tab.",
      "Ctrl+Enter で実行、Tab で字下げします。Esc に続けて Tab を押すとエディタから出られます。",
    ),
  );
  const editor = core.createEditor(
    null,
    { language: "python", value, tabSize: 4 },
    commands.editorCommands(commands.defaultKeymap),
    commands.editHistory(),
  );
  const { textarea } = editor;
  textarea.ariaLabel = label;
  textarea.setAttribute("aria-describedby", hint.id);

  // Someone who is only tabbing through the page passes straight through. Tab indents once they start to edit.
  editor.keyCommandMap.Escape = null;
  textarea.addEventListener("focus", () => commands.setIgnoreTab(true));
  textarea.addEventListener("click", () => commands.setIgnoreTab(false));
  const element = make("div", { className: "py-editor" }, editor.container, hint);
  element.addEventListener(
    "keydown",
    (event) => {
      // While the IME converts, the editor's commands must not see its keys. Safari marks the last of them only as 229.
      if (event.isComposing || event.keyCode === 229) {
        event.stopPropagation();
      } else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        event.stopPropagation();
        onRun();
      } else if (!["Tab", "Shift"].includes(event.key)) {
        commands.setIgnoreTab(event.key === "Escape");
      }
    },
    { capture: true },
  );

  let known = editor.value;
  editor.on("update", (text) => {
    if (text !== known) onEdit?.(text);
    known = text;
  });

  return {
    element,
    text: () => editor.value,
    focus: () => textarea.focus(),
    speak(/** @type {string} */ language, /** @type {string} */ name) {
      textarea.ariaLabel = name;
      editor.setOptions({ language });
    },
    /** Another document: no edit, and nothing to undo. */
    load(/** @type {string} */ text) {
      known = text;
      editor.setOptions({ value: text });
    },
    /** An edit that Ctrl+Z takes back. */
    replace: (/** @type {string} */ text) => utils.insertText(editor, text, 0, editor.value.length, 0),
  };
}
