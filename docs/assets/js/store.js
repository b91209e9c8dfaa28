// A reader's progress. Each record has a storage entry of its own, so tabs at work on different things never collide.
import { draftOf, KINDS, RULES } from "./records.js";
import { namesAfter, read, writeAll, writeOrHold } from "./storage.js";

/**
 * @import { Kind, Rating, Records } from "./records.js"
 * @typedef {{[K in Kind]: Record<string, Records[K]>}} Progress
 */

const SET_ASIDE = "unreadable:";

/**
 * The text of each draft as this tab last read or wrote it.
 * @type {Map<string, string | undefined>}
 */
const seen = new Map();

const now = () => new Date().toISOString();

/**
 * @template {Kind} K
 * @param {K} kind
 * @param {string} key
 * @returns {Records[K] | null} Null if the record is missing or unreadable.
 */
export function get(kind, key) {
  try {
    const record = JSON.parse(read(`${kind}:${key}`) ?? "null");
    return RULES[kind].isValid(record) ? record : null;
  } catch {
    return null;
  }
}

/**
 * The storage entries that save a record, after setting aside anything unreadable in its place.
 * @template {Kind} K
 * @param {K} kind
 * @param {string} key
 * @param {Records[K]} record
 * @returns {[string, string][]}
 */
function entriesFor(kind, key, record) {
  const name = `${kind}:${key}`;
  const stored = read(name);
  /** @type {[string, string]} */
  const entry = [name, JSON.stringify(record)];
  return stored === null || get(kind, key) ? [entry] : [[`${SET_ASIDE}${name}:${now()}`, stored], entry];
}

/** @param {string} key A problem's slug, or `lab:NAME`. */
export function getDraft(key) {
  const text = get("drafts", key)?.text;
  seen.set(key, text);
  return text ?? null;
}

/**
 * Save a draft. A text that another tab or an import has put there meanwhile is kept as another version.
 * @param {string} key
 * @param {string} text
 */
export function saveDraft(key, text) {
  const stored = get("drafts", key);
  const versions = stored ? [...stored.others, stored.text].filter((version) => version !== seen.get(key)) : [];
  seen.set(key, text);
  writeOrHold(entriesFor("drafts", key, draftOf(text, now(), versions)));
}

/**
 * @param {string} key
 * @param {string} version One of the draft's other versions.
 */
export function discardVersion(key, version) {
  const draft = get("drafts", key);
  if (!draft) return;
  writeOrHold(entriesFor("drafts", key, { ...draft, others: draft.others.filter((other) => other !== version) }));
}

/** @param {string} slug */
export function markAccepted(slug) {
  writeOrHold(entriesFor("accepted", slug, { at: now() }));
}

/**
 * @param {string} slug
 * @param {Rating | null} rating
 */
export function assess(slug, rating) {
  writeOrHold(entriesFor("assessments", slug, { rating, at: now() }));
}

/** Every readable record, and the raw text of every other. */
export function snapshot() {
  /** @type {Record<string, Record<string, unknown>>} */
  const progress = {};
  const unreadable = Object.fromEntries(namesAfter(SET_ASIDE).map((name) => [name, read(SET_ASIDE + name)]));
  for (const kind of KINDS) {
    progress[kind] = {};
    for (const key of namesAfter(`${kind}:`)) {
      const record = get(kind, key);
      if (record) progress[kind][key] = record;
      else unreadable[`${kind}:${key}`] = read(`${kind}:${key}`);
    }
  }
  return { progress: /** @type {Progress} */ (progress), unreadable };
}

/**
 * @template {Kind} K
 * @param {K} kind
 * @param {Progress[K]} records
 */
function mergedEntries(kind, records) {
  return Object.entries(records).flatMap(([key, theirs]) => {
    const mine = get(kind, key);
    return entriesFor(kind, key, RULES[kind].merge(mine ?? theirs, theirs));
  });
}

/**
 * Merge all of `progress` into what is stored, or none of it.
 * @param {Progress} progress
 * @returns {boolean} False if the storage is full or blocked.
 */
export function merge(progress) {
  return writeAll(KINDS.flatMap((kind) => mergedEntries(kind, progress[kind])));
}
