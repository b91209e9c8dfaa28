// localStorage that never throws. What cannot be saved is held until the page closes, and the reader is told.
import { make } from "./dom.js";
import { tr } from "./language.js";

// Other sites, and other copies of this one, may share the origin.
const PREFIX = `sente:${new URL("../../", import.meta.url).pathname}:1:`;
const PROBE = "sente:probe";

/** @type {Map<string, string>} */
const held = new Map();
const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

const notice = make("aside", { className: "progress not-saving", ariaLabel: tr("Storage", "保存領域") });

function warn() {
  if (notice.isConnected) return;
  const message = tr(
    "Nothing is being saved: this browser's storage is full or blocked. Export your changes before you leave this page.",
    "ブラウザの保存領域がいっぱいか無効なため、何も保存されていません。変更を残すには、このページを離れる前にエクスポートしてください。",
  );
  const rescue = async () => (await import("./transfer.js")).download();
  notice.replaceChildren(
    make("p", { role: "alert" }, message),
    make("button", { onclick: rescue }, tr("Export", "エクスポート")),
    make("button", { onclick: () => notice.toggleAttribute("hidden", true) }, tr("Close", "閉じる")),
  );
  notice.hidden = false;
  document.body.append(notice);
}

/**
 * What is really in the storage.
 * @param {string} name
 */
export function readSaved(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    warn();
    return null;
  }
}

/** @param {string} name */
export const read = (name) => held.get(name) ?? readSaved(name);

/** @param {string} start */
export function namesAfter(start) {
  const keys = [...held.keys()].map((name) => PREFIX + name);
  try {
    for (const key of Object.keys(localStorage)) keys.push(key);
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
      undo.push([PREFIX + name, before]);
    }
  } catch {
    for (const [key, before] of undo.reverse()) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    return false;
  }
  for (const [name] of entries) held.delete(name);
  if (entries.length && !held.size) notice.remove();
  announce();
  return true;
}

/**
 * Keep a value that could not be saved, for as long as this page is open.
 * @param {string} name
 * @param {string} value
 */
export function hold(name, value) {
  held.set(name, value);
  warn();
  announce();
}

/**
 * Call `show` now and after every change, in this tab or another.
 * @param {() => void} show
 */
export function watch(show) {
  changes.addEventListener("change", show);
  show();
}

addEventListener("storage", ({ key }) => {
  // What another tab has just saved is newer than what is held here. A null key means that all was cleared.
  if (key?.startsWith(PREFIX)) held.delete(key.slice(PREFIX.length));
  if ((key ?? PREFIX).startsWith(PREFIX)) announce();
});
// A page restored by the Back button has slept through the storage events.
addEventListener("pageshow", (event) => event.persisted && announce());

// Say so before the reader has done any work, not after.
try {
  localStorage.setItem(PROBE, " ".repeat(100));
  localStorage.removeItem(PROBE);
} catch {
  warn();
}
