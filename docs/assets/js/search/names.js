// Finds problems by what contestants call them: a contest, then the task's label. No near miss counts here,
// since a name that is one letter off is another problem's.
import { addressIn, nameAt } from "./addresses.js";
import { fold } from "./text.js";

/**
 * @typedef {{id: string, url: string, called: string, names: [contest: string, label: string][]}} Identity
 *   `called` is its usual name, where the ID is not that.
 */

const WORDS = /[a-z]+|\d+|[^\P{L}a-z]+/gu;
const FILLER = /\b(?:problem|task|of|no(?=\W*\d))\b|no\.(?=\d)|問題|[第回]|(?<=[a-z\d] ?)の/g;
const TASK_ID = /\b[a-z\d]+(?:_[a-z\d]+)+\b/;
const ARITHMETIC = /[\^+*=<>]/;

/** @param {string} word */
const isNumber = (word) => /^\d/.test(word);
/** @param {string} word */
const isLetter = (word) => /^(?:[a-z]|ex)$/.test(word);
/** @param {string} text Folded. */
const wordsOf = (text) => (text.replace(FILLER, " ").match(WORDS) ?? []).map((word) => word.replace(/^0+\B/, ""));
/** @param {string} text Folded. */
const squeezed = (text) => (text.replace(FILLER, "").match(WORDS) ?? []).join("");
/** @param {string} id */
const contestOf = (id) => id.replace(/_[a-z\d]{1,2}$/, "_");

/**
 * How many of the first words typed are in the contest's name, in order. Japanese may be any part of a word.
 * @param {string[]} typed
 * @param {string[]} contest
 */
function shared(typed, contest) {
  let count = 0;
  for (const word of contest) {
    const next = typed[count] ?? "";
    if (word === next || (next.length > 1 && /^\W/.test(next) && word.includes(next))) count++;
  }
  // Codeforces numbers its rounds and its contests differently.
  return contest.includes("round") && !typed.includes("round") ? 0 : count;
}

/** @param {string[]} words What follows a contest's name: D, Ex, 31, or B2 as two words. */
function labelIn([first = "", second = ""]) {
  if (isLetter(first)) return isNumber(second) ? first + second : first;
  return isNumber(first) ? first : "";
}

/** @template {{problem?: Identity}} Entry */
export class Names {
  /** @param {Entry[]} entries */
  constructor(entries) {
    this.problems = entries.flatMap((entry) =>
      entry.problem ? { entry, id: fold(entry.problem.id), address: addressIn(fold(entry.problem.url)) } : [],
    );
    this.names = entries.flatMap((entry) =>
      (entry.problem?.names ?? []).map(([contest, label]) => ({
        entry,
        contest: wordsOf(fold(contest)),
        label: wordsOf(fold(label)).join(""),
        // With and without the judge, for a name typed with no spaces, such as EDPCK.
        solid: [contest, contest.replace(/^\S+/, "")].map((start) => label && squeezed(fold(start + label))),
      })),
    );
  }

  /**
   * @param {string} query Folded.
   * @returns {{entries: Entry[], isCertain: boolean}} Certain when the query can only be a problem's or a contest's
   *   name. Then nothing else is a match, even if there are no entries.
   */
  find(query) {
    const address = addressIn(query);
    if (!address) return this.#byId(query) ?? this.#byName(query);
    const stated = this.problems.filter((problem) => problem.address === address);
    return stated.length ? answer(stated) : { ...this.find(nameAt(address)), isCertain: true };
  }

  /** @param {string} query An ID need not end in the task's label: arc072_d is not ARC072 D. */
  #byId(query) {
    const [id] = query.match(TASK_ID) ?? [];
    if (!id || !this.problems.some((problem) => contestOf(problem.id) === contestOf(id))) return null;
    return answer(this.problems.filter((problem) => problem.id === id));
  }

  /** @param {string} query */
  #byName(query) {
    const words = ARITHMETIC.test(query) ? [] : wordsOf(query);
    // "Problem D of ABC368"
    if (words.length > 2 && isLetter(words[0])) words.push(...words.splice(0, 1));
    const counts = this.names.map(({ contest }) => shared(words, contest));
    const length = Math.max(0, ...counts);
    const inContest = this.names.filter((_, index) => length && counts[index] === length);
    const [contest, rest] = [words.slice(0, length), words.slice(length)];
    const [label, isBare] = [labelIn(rest), contest.every(isNumber)];

    const solid = squeezed(query);
    const exact = words.length ? this.names.filter((name) => name.solid.includes(solid) && !/^\d+$/.test(solid)) : [];
    if (exact.length) return answer(exact);
    if (length && label && !(isBare && isNumber(label))) {
      // 1527B stands for both B1 and B2.
      const found = inContest.filter((name) => [name.label, name.label.replace(/(?<=^\D)\d$/, "")].includes(label));
      // "2 n" is more likely a formula than a task of AGC002.
      if (found.length || !isBare || contest[0].length > 2) return answer(found);
    }
    return { ...answer(rest.length ? [] : inContest), isCertain: !rest.length && !isBare && contest.some(isNumber) };
  }
}

/**
 * @template Entry
 * @param {{entry: Entry}[]} found
 */
const answer = (found) => ({ entries: [...new Set(found.map(({ entry }) => entry))], isCertain: true });
