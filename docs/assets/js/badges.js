// The marks of a reader's progress that lists show.
import { make } from "./dom.js";
import { standing } from "./store.js";

/** @param {string} key */
export function marksOf(key) {
  const { rating, acceptedAt, isDue } = standing(key);
  return [...(acceptedAt ? ["accepted"] : []), ...(rating ? [rating] : []), ...(isDue ? ["due"] : [])];
}

/**
 * @param {string[]} marks
 * @param {Record<string, string>} labels
 */
export const badges = (marks, labels) =>
  marks.flatMap((mark) => [make("span", { className: `badge is-${mark}` }, labels[mark]), " "]);
