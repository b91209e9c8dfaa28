// The header's search button. The dialog and the index are loaded when it is first used.
import { tr } from "./language.js";

/** @param {HTMLElement} button */
export function mount(button) {
  const open = () =>
    import("./search/dialog.js").then(
      (dialog) => dialog.open(button.dataset.root ?? ""),
      () => alert(tr("Search did not load. Reload the page.", "検索を読み込めませんでした。再読み込みしてください。")),
    );
  button.onclick = open;
  button.ariaKeyShortcuts = "/";
  button.hidden = false;
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches(":read-write, select");
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
    event.preventDefault();
    open();
  });
}
