// Forgives one slip: a letter added, dropped, changed, or swapped with its neighbour.
import { fold, keyOf } from "./text.js";

// Not IDs or abbreviations: TDPC is no slip for EDPC.
const PLAIN_WORD = /\b[A-Za-z][a-z]{3,}\b/g;
const NUMERALS = /\d+|\b[ivx]{1,3}$/g;
const JAPANESE = /[ぁ-鿿]/;
const SHORTEST = 3;

/**
 * @param {string} typed
 * @param {string} meant
 */
function isOneSlipFrom(typed, meant) {
  if (typed === meant || Math.abs(typed.length - meant.length) > 1) return false;
  let same = 0;
  while (typed[same] === meant[same]) same++;
  const [a, b] = [typed.slice(same), meant.slice(same)];
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || a[1] + a[0] + a.slice(2) === b;
}

/**
 * The first of the names that is one slip away. A numeral is never a slip: Nim Game II is not Nim Game I.
 * @param {string} typed Folded.
 * @param {string[]} names
 */
export function nearest(typed, names) {
  const key = keyOf(typed);
  if (key.length < SHORTEST) return undefined;
  const numerals = String(typed.match(NUMERALS));
  return names.find(
    (name) =>
      name.length >= SHORTEST &&
      JAPANESE.test(name) === JAPANESE.test(typed) &&
      isOneSlipFrom(key, keyOf(fold(name))) &&
      String(fold(name).match(NUMERALS)) === numerals,
  );
}

/**
 * The Latin words of a text, the most frequent first.
 * @param {string} text
 */
export function vocabulary(text) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const word of (text.match(PLAIN_WORD) ?? []).map(fold)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
}
