// Finds and ranks the pages for a query.
import { Names } from "./names.js";
import { nearest, vocabulary } from "./spelling.js";
import { fold, keyOf, patternOf } from "./text.js";

/** @import { Identity } from "./names.js" */

/**
 * @typedef {{anchor: string, heading: string, text: string, names?: string[]}} Section With `names`, a definition.
 * @typedef {{url: string, title: string, kind: string, sections: Section[], titles?: string[], problem?: Identity}} Page
 *   A problem of the site has `titles`, one for each language. A practice problem has only `problem`.
 * @typedef {{pattern: RegExp, whole: RegExp, term?: Section}} Concept A word of the query, or a term with its synonyms.
 * @typedef {{page: Page, section: Section, score: number}} Hit
 * @typedef {object} Found
 * @property {Hit[]} hits
 * @property {RegExp} marks
 * @property {Hit[]} [withheld] Pages that share words with the problem that was asked for, and may give it away.
 * @property {string} [instead] What was searched for, if not the query.
 * @property {boolean} [isName] Whether the query is a problem's name or address on a judge.
 */

// What people add to a problem's name when they look for its solution.
const ASKING = /\b(?:editorial|solution|problem)\b|の?(?:解説|解法|解答|問題)/g;
// Fewer letters than this start too many words to be taken for a title.
const TITLE_START = 4;

const POINTS = {
  exactTitle: 200,
  definition: 100,
  title: 30,
  phrase: 15,
  everyWord: 10,
  heading: 10,
  wholeWord: 3,
  opening: 1,
};

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

/**
 * @param {string} typed
 * @param {Section} [term]
 * @returns {Concept}
 */
function conceptOf(typed, term) {
  // Longest first, so that all of "Grundy number" is highlighted.
  const synonyms = (term?.names ?? [])
    .toSorted((a, b) => b.length - a.length)
    .map((name) => patternOf(fold(name), true));
  const either = (/** @type {boolean} */ whole) => new RegExp([...synonyms, patternOf(typed, whole)].join("|"), "g");
  return { pattern: either(false), whole: either(true), term };
}

/** @param {string[]} words */
const anyOf = (words) => new RegExp(words.map((word) => patternOf(word, false)).join("|"), "g");
/** @param {string} text */
const wordsOf = (text) => text.split(/[\s"“”「」『』,、。?]+/).filter(keyOf);
/** @param {Page} page */
const opening = (page) => ({ page, section: page.sections[0], score: 0 });
/** @param {Page} page */
const isPractice = (page) => Boolean(page.problem && !page.titles);

export class Engine {
  /** @param {Page[]} pages */
  constructor(pages) {
    this.pages = pages.map((page) => ({
      page,
      title: fold(page.title),
      parts: page.sections.map((section) => ({ section, heading: fold(section.heading), text: fold(section.text) })),
    }));
    const sections = pages.flatMap((page) => page.sections);
    this.terms = new Map(sections.flatMap((term) => (term.names ?? []).map((name) => [keyOf(fold(name)), term])));
    this.names = new Names(pages);
    this.problems = pages.filter((page) => page.titles);
    this.titles = this.problems.flatMap((page) => page.titles ?? []);
    this.termNames = sections.flatMap((term) => term.names ?? []);
    const prose = sections.map(({ heading, text }) => `${heading} ${text}`);
    const contests = pages.flatMap((page) => page.problem?.names.flat() ?? []);
    this.spellings = [...this.termNames, ...vocabulary([...this.titles, ...contests, ...prose].join(" "))];
  }

  /**
   * Each longest run of words that names a term is one concept, and so is each other word.
   * @param {string[]} words
   * @returns {Concept[]}
   */
  concepts(words) {
    for (let length = words.length; length > 0; length--) {
      const typed = words.slice(0, length).join(" ");
      const term = this.terms.get(keyOf(typed));
      if (term || length === 1) return [conceptOf(typed, term), ...this.concepts(words.slice(length))];
    }
    return [];
  }

  /**
   * The pages that have every concept, best first, each with its best section.
   * @param {Concept[]} concepts
   * @param {string} query
   * @returns {Hit[]}
   */
  rank(concepts, query) {
    const phrase = concepts.length > 1 ? new RegExp(patternOf(query, false)) : null;
    const hits = this.pages.flatMap(({ page, title, parts }) => {
      const counts = parts.map(({ heading, text }) =>
        concepts.map(({ pattern }) => count(`${heading}\n${text}`, pattern)),
      );
      const inTitle = concepts.map(({ pattern }) => count(title, pattern) > 0);
      const totals = concepts.map((_, i) => counts.reduce((sum, row) => sum + row[i], Number(inTitle[i])));
      if (totals.includes(0)) return [];

      const scores = parts.map(({ section, heading, text }, part) => {
        let score = counts[part].every((found, i) => found || inTitle[i]) ? POINTS.everyWord : 0;
        // A page's opening says what it is about: for a problem, that is where its source and ID stand.
        if (!section.anchor && counts[part].some(Boolean)) score += POINTS.opening;
        if (phrase?.test(`${heading}\n${text}`)) score += POINTS.phrase;
        for (const [i, { pattern, whole, term }] of concepts.entries()) {
          if (term && term.names?.[0] === section.names?.[0]) score += POINTS.definition / concepts.length ** 2;
          if (!counts[part][i]) continue;
          // While a term is half typed, any of its names counts as its heading.
          const label = section.names ? fold(section.names.join("\n")) : heading;
          if (count(label, pattern)) score += POINTS.heading * (section.names ? 1.5 : 1);
          score += Math.min(counts[part][i], 3) + (count(`${heading}\n${text}`, whole) ? POINTS.wholeWord : 0);
        }
        return score;
      });
      const best = Math.max(...scores);
      // Whoever types a term wants its meaning more than a practice problem of that name.
      const isExact = keyOf(title) === keyOf(query) && !(isPractice(page) && this.terms.has(keyOf(query)));
      const forTitle = isExact ? POINTS.exactTitle : POINTS.title * inTitle.filter(Boolean).length;
      const score = best + forTitle + Math.log2(Math.min(...totals));
      return { page, section: parts[scores.indexOf(best)].section, score };
    });
    // A practice problem has nothing to read, so it comes last unless the query is its title.
    const isAside = (/** @type {Hit} */ { page }) =>
      Number(isPractice(page) && keyOf(fold(page.title)) !== keyOf(query));
    return hits.sort((a, b) => isAside(a) - isAside(b) || b.score - a.score);
  }

  /**
   * The problems that a query is after: it holds one's title, starts it, or is made of its words.
   * @param {string} query
   */
  titled(query) {
    const words = wordsOf(query.replace(ASKING, " "));
    const key = keyOf(words.join(""));
    /** @param {(title: string) => boolean} fits */
    const having = (fits) => this.problems.filter((page) => page.titles?.map(fold).some(fits));
    const exact = having((title) => keyOf(title) === key);
    const isTopic = this.terms.has(key) || this.pages.some(({ page, title }) => !page.titles && keyOf(title) === key);
    if (isTopic) return exact;
    const holding = having((title) => /\W/.test(title) && new RegExp(patternOf(title, true)).test(query));
    const starting = having((title) => key.length >= TITLE_START && keyOf(title).startsWith(key));
    const sharing = having((title) => words.length > 1 && words.every((word) => anyOf([word]).test(title)));
    return [...new Set([...exact, ...holding, ...starting, ...sharing])];
  }

  /**
   * @param {string} query Folded, and not blank.
   * @returns {Found}
   */
  asTyped(query) {
    const named = this.names.find(query);
    if (named.isCertain) {
      return {
        hits: named.entries.map(opening),
        marks: anyOf(query.match(/[\p{L}\d_]{2,}/gu) ?? [query]),
        isName: true,
      };
    }
    const concepts = this.concepts(wordsOf(query));
    const marks = new RegExp(concepts.map(({ pattern }) => pattern.source).join("|"), "g");
    const ranked = this.rank(concepts, wordsOf(query).join(" "));
    const titled = this.titled(query).map(opening);
    const all = [...titled, ...ranked, ...named.entries.map(opening)];
    const hits = all.filter(({ page }, index) => all.findIndex((hit) => hit.page === page) === index);
    if (!titled.length) return { hits, marks };
    // A title that is also a term, such as Nim Product, ties the problem to that term's page by itself.
    const term = this.terms.get(keyOf(query));
    const isSafe = (/** @type {Hit} */ { page, section }) => page.titles || page.problem || (term && section === term);
    return { hits: hits.filter(isSafe), withheld: hits.filter((hit) => !isSafe(hit)), marks };
  }

  /**
   * The query with one slip put right in each word that is on no page.
   * @param {string} query
   */
  respelled(query) {
    /** @param {string} word */
    const mend = (word) =>
      this.rank(this.concepts([word]), word).length ? word : (nearest(word, this.spellings) ?? word);
    const words = wordsOf(query).map(mend);
    return words.map((word) => word.replace(/[a-z]+/g, mend)).join(" ");
  }

  /**
   * What to try when a query finds nothing, the closest first.
   * @param {string} query
   */
  *alternatives(query) {
    yield nearest(query, [...this.titles, ...this.termNames]);
    yield this.respelled(query);
    // Japanese sets no space before a Latin word.
    yield query.replace(/(?<=[a-z])(?=[^ -~])|(?<=[^ -~])(?=[a-z])/g, " ");
    // A question such as 後退解析とは is on no page, but the term in it is.
    yield this.termNames
      .filter((name) => name.length > 1 && new RegExp(patternOf(fold(name), true)).test(query))
      .sort((a, b) => b.length - a.length)[0];
  }

  /**
   * @param {string} typed
   * @returns {Found | null} Null for a blank query.
   */
  search(typed) {
    const query = fold(typed.normalize("NFKC")).trim();
    if (!wordsOf(query).length) return null;
    const found = this.asTyped(query);
    if (found.isName || found.withheld) return found;
    // "Game in Tree" has hits of its own, but they are the solution of the problem that was meant.
    const phrases = this.titles.filter((title) => title.includes(" "));
    const isKnown = this.terms.has(keyOf(query)) || this.pages.some(({ title }) => title.startsWith(query));
    const meant = isKnown ? undefined : nearest(query, phrases);
    if (found.hits.length && !meant) return found;
    for (const instead of meant ? [meant] : this.alternatives(query)) {
      const other = instead && this.asTyped(fold(instead));
      if (other && (other.hits.length || other.isName)) return { ...other, instead };
    }
    return found;
  }
}
