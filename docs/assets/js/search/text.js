// Matching text however it is typed. Japanese has no spaces to split at, so search matches substrings.

const GAP = "[\\s_\\-–・]";
const GAPS = new RegExp(`${GAP}+`, "g");
const PIECES = /[a-z]+|\d+|./gsu;
// Everything but lower-case ASCII, hiragana and kanji, which are folded already.
const UNFOLDED = /[^ -@[-~ぁ-ゖ一-鿿]/g;

/** @type {Map<string, string>} */
const folded = new Map([["’", "'"]]);

/** @param {string} character */
function foldOne(character) {
  const plain = character
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
  folded.set(character, plain.length === 1 ? plain : character);
  return folded.get(character) ?? character;
}

/**
 * Ignore case, width, accents and the kind of kana. The length is kept, so a match has the same place in the original.
 * @param {string} text
 */
export const fold = (text) => text.replace(UNFOLDED, (character) => folded.get(character) ?? foldOne(character));

/**
 * What the spellings of one name share: "Grundy 数" and "grundy数", "nim-sums" and "nim sum".
 * @param {string} name Folded.
 */
export const keyOf = (name) => name.replace(GAPS, "").replace(/(?<=[a-z]{3})s$/, "");

/**
 * A pattern for a word or phrase. Spaces and hyphens are optional, Latin text must start a word, and a number is whole.
 * @param {string} phrase Folded.
 * @param {boolean} whole Whether it must also end a word, a plural aside.
 */
export function patternOf(phrase, whole) {
  const pieces = phrase.replace(GAPS, " ").match(PIECES) ?? [];
  const solid = pieces.filter((piece) => piece !== " ");
  const body = solid.map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/, "\\$&")).join(`${GAP}?`);
  const start = /^[a-z]/.test(body) ? "(?<![a-z])" : /^\d/.test(body) ? "(?<!\\d)" : "";
  const end = /\d$/.test(body) ? "(?!\\d)" : whole && /[a-z]$/.test(body) ? "s?(?![a-z])" : "";
  return start + body + end;
}
