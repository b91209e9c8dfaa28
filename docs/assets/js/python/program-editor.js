// An editor for a contest program, with a switch between Python and C++ and a draft for each.

import { manifest, totalBytes } from "../cpp/download.js";
import { make } from "../dom.js";
import { tr } from "../language.js";
import { read, writeAll } from "../storage.js";
import { getDraft, saveDraft } from "../store.js";
import { draftVersions } from "../versions.js";
import { makeEditor } from "./editor.js";

/** @import { Language } from "./protocol.js" */

const CHOSEN = "editor-language";
const LANGUAGES = {
  python: {
    title: "Python",
    starter: tr(
      "# Read the input with input() or sys.stdin, and print the answer.\n",
      "# input() や sys.stdin で入力を読み、答えを print してください。\n",
    ),
  },
  cpp: {
    title: "C++",
    starter: `#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    // ${tr(
      "Read the input, and print the answer.",
      "入力を読み、答えを出力してください。",
    )}\n}\n`,
  },
};
const NAMES = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/** @param {number} bytes */
function sizeNote(bytes) {
  const size = Math.ceil(bytes / 1e6);
  return tr(
    `The first run downloads the compiler (${size} MB). Your browser then keeps it.`,
    `初回の実行時にコンパイラ（${size} MB）をダウンロードし、ブラウザに保存します。`,
  );
}

/**
 * Call `load` to fill it.
 * @param {() => string} name Of the Python draft. The other has `:cpp` after it.
 * @param {{onRun: () => void, onSwitch: () => void, onEdit?: () => void, label: (language: string) => string}} options
 */
export function programEditor(name, { onRun, onSwitch, onEdit, label }) {
  /** @type {Language} */
  let language = "python";
  /** @type {{program?: string, language?: Language}} */
  let given = {};
  const key = (each = language) => (each === "python" ? name() : `${name()}:${each}`);
  const save = () => saveDraft(key(), editor.text());
  const editor = makeEditor("", {
    onRun,
    onEdit() {
      save();
      onEdit?.();
    },
  });
  const versions = draftVersions(key, editor);
  const note = make("span", { className: "py-hint" });
  const choices = NAMES.map((value) =>
    make("input", { type: "radio", name: CHOSEN, value, onchange: () => choose(value) }),
  );

  /** @param {Language} each */
  const written = (each) => getDraft(key(each)) ?? ((given.language ?? "python") === each ? given.program : "");

  /** @param {Language} chosen */
  function show(chosen) {
    language = chosen;
    choices[NAMES.indexOf(language)].checked = true;
    editor.speak(language, label(LANGUAGES[language].title));
    editor.load(written(language) || LANGUAGES[language].starter);
    versions.refresh();
    note.hidden = language !== "cpp";
    if (note.hidden || note.textContent) return;
    // Without the manifest there is nothing to download either, and a run says so.
    manifest().then(
      (files) => note.append(sizeNote(totalBytes(files))),
      () => {},
    );
  }

  /** @param {Language} chosen */
  function choose(chosen) {
    writeAll([[CHOSEN, chosen]]);
    show(chosen);
    onSwitch();
  }

  const labels = NAMES.map((each, index) => make("label", {}, choices[index], LANGUAGES[each].title));
  const group = make("span", { role: "radiogroup", ariaLabel: tr("Language", "言語") }, ...labels);
  return {
    elements: [make("div", { className: "py-languages" }, group, note), editor.element, versions.element],
    program: () => ({ source: editor.text(), language }),
    isUntouched: () => editor.text() === LANGUAGES[language].starter,
    save,
    /** Open the reader's language, unless only the other has anything written in it. */
    load(/** @type {typeof given} */ start = {}) {
      given = start;
      const usual = (read(CHOSEN) ?? document.documentElement.dataset.codeLanguage) === "cpp" ? "cpp" : "python";
      show(written(usual) ? usual : (NAMES.find(written) ?? usual));
    },
  };
}
