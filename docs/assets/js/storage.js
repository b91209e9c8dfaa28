// localStorage that never throws. What cannot be saved is held until the page closes, and the reader is told.
import { tr } from "./language.js";

// Other sites, and other copies of this one, may share the origin.
const PREFIX = `sente:${new URL("../../", import.meta.url).pathname}:1:`;

/** @type {Map<string, string>} */
const unsaved = new Map();
const changes = new EventTarget();

const warning = document.createElement("aside");
warning.className = "not-saving";
warning.ariaLabel = tr("Storage", "保存領域");

function warn() {
  if (warning.isConnected) return;
  const message = document.createElement("p");
  message.role = "alert";
  message.textContent = tr(
    "Nothing is being saved: this browser's storage is full or blocked. Changes last until you leave this page.",
    "ブラウザの保存領域がいっぱいか無効なため、何も保存されていません。変更はこのページを離れると消えます。",
  );
  const close = document.createElement("button");
  close.textContent = tr("Close", "閉じる");
  close.onclick = () => warning.toggleAttribute("hidden", true);
  warning.replaceChildren(message, close);
  document.body.append(warning);
}

/** @param {string} name */
export function read(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    warn();
    return null;
  }
}

/** @param {string} start */
export function namesAfter(start) {
  const keys = [...unsaved.keys()].map((name) => PREFIX + name);
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    warn();
  }
  const head = PREFIX + start;
  return [...new Set(keys)].flatMap((key) => (key.startsWith(head) ? key.slice(head.length) : [])).sort();
}

/**
 * Save all of the entries or none.
 * @param {[name: string, value: string][]} entries
 * @returns {boolean} Whether they were saved.
 */
export function writeAll(entries) {
  /** @type {[string, string | null][]} */
  const undo = [];
  try {
    for (const [name, value] of entries) {
      const before = localStorage.getItem(PREFIX + name);
      localStorage.setItem(PREFIX + name, value);
      undo.unshift([PREFIX + name, before]);
    }
  } catch {
    for (const [key, before] of undo) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    return false;
  }
  for (const [name] of entries) unsaved.delete(name);
  if (!unsaved.size) warning.remove();
  changes.dispatchEvent(new Event("change"));
  return true;
}

/**
 * Save the entries, or failing that hold them for this page.
 * @param {[name: string, value: string][]} entries
 */
export function writeOrHold(entries) {
  if (writeAll(entries)) return;
  for (const [name, value] of entries) unsaved.set(name, value);
  warn();
  changes.dispatchEvent(new Event("change"));
}

/**
 * Call `show` now and after every change, in this tab or another.
 * @param {() => void} show
 */
export function watch(show) {
  changes.addEventListener("change", show);
  addEventListener("storage", (event) => (event.key ?? PREFIX).startsWith(PREFIX) && show());
  // A page restored by the Back button has slept through the storage events.
  addEventListener("pageshow", (event) => event.persisted && show());
  show();
}
