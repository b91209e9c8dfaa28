// Export progress to a file, and merge one back in.
import { partOf, saveFile } from "./dom.js";
import { tr } from "./language.js";
import { fileText, readFile } from "./progress-file.js";
import { KINDS } from "./records.js";
import { watch } from "./storage.js";
import { merge, snapshot } from "./store.js";

export function download() {
  // Swedish dates are written year-month-day, and this one is in the reader's time zone.
  saveFile(`sente-progress-${new Date().toLocaleDateString("sv")}.json`, fileText(snapshot()), "application/json");
}

/** @param {File} file */
async function upload(file) {
  const progress = await readFile(file);
  if (!merge(progress)) {
    throw new Error(tr("This browser's storage is full or blocked.", "ブラウザの保存領域がいっぱいか、無効です。"));
  }
  const [assessments, accepted, drafts] = KINDS.map((kind) => Object.keys(progress[kind]).length);
  return tr(
    `Merged. Assessments: ${assessments}, AC: ${accepted}, drafts: ${drafts}.`,
    `自己評価 ${assessments} 件、AC ${accepted} 件、下書き ${drafts} 件を統合しました。`,
  );
}

/** @param {HTMLElement} root */
export function mount(root) {
  const chooser = /** @type {HTMLInputElement} */ (partOf(root, "input"));
  const status = partOf(root, "[role=status]");
  partOf(root, "[name=export]").onclick = download;
  partOf(root, "[name=import]").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    chooser.value = "";
    if (!file) return;
    status.textContent = "";
    status.textContent = await upload(file).catch(
      (error) => error.message + tr(" Nothing was changed.", "進捗は変更していません。"),
    );
  };
  watch(() => {
    partOf(root, ".set-aside").hidden = !Object.keys(snapshot().unreadable).length;
  });
  for (const button of root.querySelectorAll("button")) button.disabled = false;
}
