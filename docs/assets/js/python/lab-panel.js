// The Lab: a game's rules with what is found from them, and under that a program to test against them.

import { make, partOf } from "../dom.js";
import { tr } from "../language.js";
import { getDraft, restoreVersion, saveDraft } from "../store.js";
import { draftVersions } from "../versions.js";
import { button } from "./button.js";
import { controls } from "./controls.js";
import { makeEditor } from "./editor.js";
import { startMenu } from "./lab-menu.js";
import { forgetLink, hasLink, readLink } from "./link.js";
import { programEditor } from "./program-editor.js";
import { sharing } from "./sharing.js";

// With its decorators, down to the last indented line.
const GUESS = /^(?:@.*\n)*def guess\b.*(?:\n+[ \t)].*)*/m;
const FOREIGN = tr(
  "This code came from a link, and your own drafts are still in the menu. Read it before you run it.",
  "リンクから開いたコードです。内容を確かめてから実行してください。自分の下書きは、ひな形のメニューに残っています。",
);

let isOpen = false;

export function open() {
  if (isOpen) return;
  isOpen = true;
  const root = partOf(document.body, "[data-widget=lab]");
  const presets = JSON.parse(root.dataset.presets ?? "[]");
  const menu = startMenu(presets, () => {
    forgetLink();
    load();
  });
  const rulesKey = () => `lab:${menu.chosen().name}`;
  const programKey = () => `${rulesKey()}:program`;
  const notice = make("p", { className: "py-notice", role: "alert" });
  const isKept = new Set();

  /** Called when the reader edits or runs. Until then, a link's code lives only in the address. */
  function keep() {
    menu.remember();
    forgetLink();
    if (!menu.isFromLink() || isKept.has(rulesKey())) return;
    isKept.add(rulesKey());
    saveDraft(rulesKey(), rules.text());
    program.save();
  }

  function edited() {
    share.clear();
    keep();
  }

  function run() {
    keep();
    findings.run({ kind: "lab", source: rules.text() });
  }

  function stress() {
    keep();
    verdict.run({ game: rules.text(), ...program.program() });
  }

  /** @param {string} code It takes the place of the rules, which are kept as another version. */
  function replaceRules(code) {
    if (code !== rules.text()) {
      restoreVersion(rulesKey(), code);
      rules.replace(code);
    }
    findings.clear();
    verdict.clear();
  }

  /** @param {string} guess */
  function adopt(guess) {
    const code = rules.text();
    replaceRules(GUESS.test(code) ? code.replace(GUESS, () => guess) : `${code.trimEnd()}\n\n\n${guess}\n`);
    runButton.focus();
    // A search that was under way has only just been stopped.
    setTimeout(run);
  }

  const rules = makeEditor("", {
    label: tr("The game's rules, in Python", "ゲームのルール（Python）"),
    onRun: run,
    onEdit(text) {
      saveDraft(rulesKey(), text);
      edited();
    },
  });
  const versions = draftVersions(rulesKey, rules);
  const program = programEditor(programKey, {
    label: (language) => tr(`Your program, in ${language}`, `解答プログラム（${language}）`),
    onRun: stress,
    onEdit: edited,
    onSwitch() {
      verdict.clear();
      share.clear();
    },
  });
  const output = partOf(root, ".output");
  const result = make("div", { className: "py-result" });
  const runButton = button(tr("Run", "実行"), run, true);
  const reset = button(tr("Reset", "ひな形に戻す"), () => replaceRules(menu.chosen().code));
  const findings = controls([runButton, reset], output, adopt);
  const verdict = controls([button(tr("Stress test", "ストレステスト"), stress, true)], result);
  const share = sharing(() => {
    const { source, language } = program.program();
    return { rules: rules.text(), program: program.isUntouched() ? "" : source, language };
  });

  /** @param {string} [built] The code that the findings on the page are from. */
  function load(built) {
    const start = menu.chosen();
    rules.load(getDraft(rulesKey()) ?? start.code);
    program.load(start);
    versions.refresh();
    if (rules.text() !== built) findings.clear();
    verdict.clear();
    share.clear();
    notice.textContent = menu.isFromLink() ? FOREIGN : "";
  }

  async function openLink() {
    if (!hasLink()) return;
    try {
      menu.addLink(await readLink());
      load();
    } catch (error) {
      notice.textContent = /** @type {Error} */ (error).message;
    }
    root.scrollIntoView();
  }

  load(presets[0].code);
  root.replaceChildren(notice, menu.element, share.element, rules.element, versions.element, findings.element, output);
  partOf(document.body, "[data-widget=stress]").replaceChildren(...program.elements, verdict.element, result);
  const language = document.querySelector("header a.language");
  // The header aims this link at the section being read, which would leave a link's code behind.
  language?.addEventListener("click", () => hasLink() && Object.assign(language, { hash: location.hash }));
  addEventListener("hashchange", openLink);
  openLink();
}
