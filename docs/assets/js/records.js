// The three kinds of record that make up a reader's progress: what a valid one is, and how two are merged.

const RATINGS = /** @type {const} */ (["understood", "mostly", "review"]);

/**
 * @typedef {typeof RATINGS[number]} Rating
 * @typedef {{rating: Rating | null, at: string}} Assessment A null rating was cleared on purpose.
 * @typedef {{at: string}} Accepted
 * @typedef {{text: string, at: string, others: string[]}} Draft `others` are versions that `text` displaced.
 * @typedef {{assessments: Assessment, accepted: Accepted, drafts: Draft}} Records
 * @typedef {keyof Records} Kind
 * @typedef {{[K in Kind]: Record<string, Records[K]>}} Progress
 */

// Without a zone, a time could not be compared with one from another machine.
const TIME = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/;

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isText = (value) => typeof value === "string";

/** @type {Check} */
const isTime = (value) => isText(value) && TIME.test(value) && !Number.isNaN(Date.parse(value));

/**
 * @template {{at: string}} T
 * @param {T} mine
 * @param {T} theirs
 */
function newer(mine, theirs) {
  return Date.parse(theirs.at) > Date.parse(mine.at) ? theirs : mine;
}

/**
 * @param {string} text
 * @param {string} at
 * @param {string[]} versions Kept beside `text`, once each, unless they are blank.
 * @returns {Draft}
 */
export function draftOf(text, at, versions) {
  return { text, at, others: [...new Set(versions)].filter((other) => other !== text && other.trim()) };
}

/** @type {{[K in Kind]: {fields: Record<string, Check>, merge(mine: Records[K], theirs: Records[K]): Records[K]}}} */
export const RULES = {
  assessments: {
    fields: { at: isTime, rating: (value) => value === null || RATINGS.includes(value) },
    merge: newer,
  },
  accepted: {
    fields: { at: isTime },
    merge: newer,
  },
  drafts: {
    fields: { at: isTime, text: isText, others: (value) => Array.isArray(value) && value.every(isText) },
    merge(mine, theirs) {
      const { text, at } = newer(mine, theirs);
      return draftOf(text, at, [...mine.others, ...theirs.others, mine.text, theirs.text]);
    },
  },
};

export const KINDS = /** @type {Kind[]} */ (Object.keys(RULES));

/**
 * @param {Kind} kind
 * @param {any} record
 * @returns {string | undefined} The first field that is missing or wrong, if there is one.
 */
export function badField(kind, record) {
  return Object.entries(RULES[kind].fields).find(([name, holds]) => !holds(record?.[name]))?.[0];
}
