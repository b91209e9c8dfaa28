// Finds and ranks the pages for a query.
import { fold, keyOf, patternOf } from "./text.js";

/**
 * @typedef {{anchor: string, heading: string, text: string, names?: string[]}} Section With `names`, a definition.
 * @typedef {{url: string, title: string, kind: string, sections: Section[]}} Page
 * @typedef {{pattern: RegExp, whole: RegExp, term?: Section}} Concept A word of the query, or a term with its synonyms.
 * @typedef {{page: Page, section: Section, score: number}} Hit
 */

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
          if (term === section) score += POINTS.definition / concepts.length ** 2;
          if (!counts[part][i]) continue;
          // While a term is half typed, any of its names counts as its heading.
          const label = section.names ? fold(section.names.join("\n")) : heading;
          if (count(label, pattern)) score += POINTS.heading * (section.names ? 1.5 : 1);
          score += Math.min(counts[part][i], 3) + (count(`${heading}\n${text}`, whole) ? POINTS.wholeWord : 0);
        }
        return score;
      });
      const best = Math.max(...scores);
      const forTitle =
        keyOf(title) === keyOf(query) ? POINTS.exactTitle : POINTS.title * inTitle.filter(Boolean).length;
      const score = best + forTitle + Math.log2(Math.min(...totals));
      return { page, section: parts[scores.indexOf(best)].section, score };
    });
    return hits.sort((a, b) => b.score - a.score);
  }

  /**
   * @param {string} typed
   * @returns {{hits: Hit[], marks: RegExp, instead?: string} | null} Null for a blank query.
   */
  search(typed) {
    const words = fold(typed.normalize("NFKC"))
      .split(/[\s"“”「」『』,、。?]+/)
      .filter(keyOf);
    if (!words.length) return null;
    const query = words.join(" ");
    const concepts = this.concepts(words);
    const hits = this.rank(concepts, query);
    if (hits.length) return { hits, marks: new RegExp(concepts.map(({ pattern }) => pattern.source).join("|"), "g") };

    // A question such as 後退解析とは is on no page, but the term in it is.
    const [name] = [...this.terms.values()]
      .flatMap((term) => term.names ?? [])
      .filter((name) => name.length > 1 && new RegExp(patternOf(fold(name), true)).test(query))
      .sort((a, b) => b.length - a.length);
    const nearest = conceptOf(fold(name ?? query), this.terms.get(keyOf(fold(name ?? ""))));
    return { hits: name ? this.rank([nearest], fold(name)) : [], marks: nearest.pattern, instead: name };
  }
}
