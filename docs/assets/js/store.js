// A reader's progress. Each record has a storage entry of its own, so tabs at work on different things never collide.
import { badField, draftOf, KINDS, RULES } from "./records.js";
import { hold, namesAfter, read, readSaved, writeAll } from "./storage.js";

/** @import { Kind, Progress, Rating, Records } from "./records.js" */

const SET_ASIDE = "unreadable:";
/** @type {Partial<Record<Rating, number>>} */
const DAYS_TO_REVIEW = { review: 3, mostly: 21 };

/**
 * The text of each draft as this tab last read or wrote it.
 * @type {Map<string, string | undefined>}
 */
const seen = new Map();

const now = () => new Date().toISOString();

/**
 * @template {Kind} K
 * @param {K} kind
 * @param {string | null} text
 * @returns {Records[K] | null} Null if the record is missing or unreadable.
 */
function parse(kind, text) {
  try {
    const record = JSON.parse(text ?? "null");
    return badField(kind, record) ? null : record;
  } catch {
    return null;
  }
}

/**
 * @template {Kind} K
 * @param {K} kind
 * @param {string} key
 */
const get = (kind, key) => parse(kind, read(`${kind}:${key}`));

/**
 * @param {Kind} kind
 * @param {string} key
 * @returns {string | null} The text that is saved in a record's place, if it is no record.
 */
function unreadableAt(kind, key) {
  const text = readSaved(`${kind}:${key}`);
  return parse(kind, text) ? null : text;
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
  const unreadable = unreadableAt(kind, key);
  /** @type {[string, string]} */
  const entry = [`${kind}:${key}`, JSON.stringify(record)];
  return unreadable === null ? [entry] : [[`${SET_ASIDE}${kind}:${key}:${now()}`, unreadable], entry];
}

/**
 * @template {Kind} K
 * @param {K} kind
 * @param {string} key
 * @param {Records[K]} record
 */
function save(kind, key, record) {
  if (!writeAll(entriesFor(kind, key, record))) hold(`${kind}:${key}`, JSON.stringify(record));
}

/** @param {string} key A problem's slug, `lab:NAME` or `lab:NAME:program`. A draft in C++ adds `:cpp`. */
export function getDraft(key) {
  const text = get("drafts", key)?.text;
  seen.set(key, text);
  return text ?? null;
}

/**
 * The versions of a draft apart from the one that this tab is editing.
 * @param {string} key
 */
export function otherVersions(key) {
  const draft = get("drafts", key);
  return draft ? [...draft.others, draft.text].filter((version) => version !== seen.get(key) && version.trim()) : [];
}

/**
 * Save a draft. A text that another tab or an import has put there meanwhile is kept as another version.
 * @param {string} key
 * @param {string} text
 * @param {string[]} others
 */
export function saveDraft(key, text, others = otherVersions(key)) {
  seen.set(key, text);
  save("drafts", key, draftOf(text, now(), others));
}

/**
 * Make another version the draft, and keep the one that it replaces.
 * @param {string} key
 * @param {string} version
 */
export function restoreVersion(key, version) {
  saveDraft(key, version, [...otherVersions(key), seen.get(key) ?? ""]);
}

/** @param {string} slug */
export function markAccepted(slug) {
  save("accepted", slug, { at: now() });
}

/**
 * @param {string} slug
 * @param {Rating | null} rating
 */
export function assess(slug, rating) {
  save("assessments", slug, { rating, at: now() });
}

/**
 * The start of the reader's day on which an assessment comes back, if it does.
 * @param {Records["assessments"] | null} assessment
 */
function dueTime(assessment) {
  const days = assessment?.rating && DAYS_TO_REVIEW[assessment.rating];
  if (!days) return null;
  const made = new Date(assessment.at);
  return new Date(made.getFullYear(), made.getMonth(), made.getDate() + days).getTime();
}

/**
 * Where the reader stands with a problem, or a chapter (`learn:NAME`). It is done once it is assessed or accepted.
 * @param {string} slug
 */
export function standing(slug) {
  const assessment = get("assessments", slug);
  const [rating, dueAt] = [assessment?.rating ?? null, dueTime(assessment)];
  const acceptedAt = get("accepted", slug)?.at ?? null;
  return {
    rating,
    acceptedAt,
    dueAt,
    isDone: Boolean(rating ?? acceptedAt),
    isDue: dueAt !== null && dueAt <= Date.now(),
  };
}

/** Every readable record, and the raw text of every other. */
export function snapshot() {
  const unreadable = namesAfter(SET_ASIDE).map((name) => [name, read(SET_ASIDE + name)]);
  const progress = KINDS.map((kind) => {
    const keys = namesAfter(`${kind}:`);
    for (const key of keys) unreadable.push([`${kind}:${key}`, unreadableAt(kind, key)]);
    return [kind, Object.fromEntries(keys.map((key) => [key, get(kind, key)]).filter(([, record]) => record))];
  });
  return {
    progress: /** @type {Progress} */ (Object.fromEntries(progress)),
    unreadable: Object.fromEntries(unreadable.filter(([, text]) => text !== null)),
  };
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
