// The other versions of a draft: what a second tab or an imported file had in its place.
import { make } from "./dom.js";
import { tr } from "./language.js";
import { watch } from "./storage.js";
import { otherVersions, restoreVersion, saveDraft } from "./store.js";

/**
 * A fold to put under an editor. It is hidden while there is no other version.
 * @param {() => string} key Names the draft that is in the editor.
 * @param {{text(): string, load(text: string): void, focus(): void}} editor
 */
export function draftVersions(key, editor) {
  const summary = make("summary");
  const element = make("details", { className: "progress versions", hidden: true }, summary);

  /**
   * @param {string} text
   * @param {number} index
   */
  function entry(text, index) {
    function restore() {
      restoreVersion(key(), text);
      editor.load(text);
      editor.focus();
    }
    function discard() {
      if (!confirm(tr("Delete this version for good?", "この版を削除しますか？元には戻せません。"))) return;
      const kept = otherVersions(key()).filter((other) => other !== text);
      saveDraft(key(), editor.text(), kept);
      (element.hidden ? editor : summary).focus();
    }
    return make(
      "div",
      { role: "group", ariaLabel: tr(`Version ${index + 1}`, `版 ${index + 1}`) },
      make("pre", { tabIndex: 0 }, text),
      make("button", { onclick: restore }, tr("Swap with the editor's", "エディタの内容と入れ替える")),
      make("button", { onclick: discard }, tr("Delete", "削除")),
    );
  }

  let shown = "[]";
  function refresh() {
    const versions = otherVersions(key());
    // Every keystroke saves, and redrawing would lose the reader's place in a version.
    if (shown === JSON.stringify(versions)) return;
    shown = JSON.stringify(versions);
    summary.textContent = tr(
      `Other versions of this draft (${versions.length})`,
      `下書きの別の版（${versions.length}）`,
    );
    element.replaceChildren(summary, ...versions.map(entry));
    element.hidden = !versions.length;
  }
  watch(refresh);
  return { element, refresh };
}
