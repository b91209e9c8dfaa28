// The three kinds of record that make up a reader's progress: what a valid one is, and how two are merged.

export const RATINGS = /** @type {const} */ (["understood", "mostly", "review"]);

/**
 * @typedef {typeof RATINGS[number]} Rating
 * @typedef {{rating: Rating | null, at: string}} Assessment A null rating was cleared on purpose.
 * @typedef {{at: string}} Accepted
 * @typedef {{text: string, at: string, others: string[]}} Draft `others` are versions that `text` displaced.
 * @typedef {{assessments: Assessment, accepted: Accepted, drafts: Draft}} Records
 * @typedef {keyof Records} Kind
 * @typedef {{[K in Kind]: Record<string, Records[K]>}} Progress
 */

/** @param {any} record */
function isDated(record) {
  const at = record?.at;
  return (
    typeof at === "string" && /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/.test(at) && !Number.isNaN(Date.parse(at))
  );
}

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

/** @type {{[K in Kind]: {isValid(record: any): boolean, merge(mine: Records[K], theirs: Records[K]): Records[K]}}} */
export const RULES = {
  assessments: {
    isValid: (record) => isDated(record) && (record.rating === null || RATINGS.includes(record.rating)),
    merge: newer,
  },
  accepted: {
    isValid: isDated,
    merge: newer,
  },
  drafts: {
    isValid: (record) =>
      isDated(record) &&
      Array.isArray(record.others) &&
      [record.text, ...record.others].every((text) => typeof text === "string"),
    merge(mine, theirs) {
      const { text, at } = newer(mine, theirs);
      return draftOf(text, at, [...mine.others, ...theirs.others, mine.text, theirs.text]);
    },
  },
};

export const KINDS = /** @type {Kind[]} */ (Object.keys(RULES));
