// One result: the page, its best section, and the words around the match.
import { make } from "../dom.js";
import { tr } from "../language.js";
import { fold } from "./text.js";

/** @import { Hit } from "./engine.js" */

// In characters, of which a Japanese line holds half as many.
const PREVIEW = Number(tr("160", "80"));

/**
 * @param {string} text
 * @param {RegExp} marks
 */
function highlighted(text, marks) {
  const nodes = [];
  let done = 0;
  for (const { index, 0: match } of fold(text).matchAll(marks)) {
    nodes.push(text.slice(done, index), make("mark", {}, text.slice(index, index + match.length)));
    done = index + match.length;
  }
  return [...nodes, text.slice(done)];
}

/**
 * @param {string} text
 * @param {RegExp} marks
 */
function excerpt(text, marks) {
  const found = fold(text).search(marks);
  let start = found < PREVIEW / 2 ? 0 : found - PREVIEW / 4;
  let end = start + PREVIEW;
  while (start > 0 && /\w/.test(text[start - 1])) start--;
  while (end < text.length && /\w/.test(text[end])) end++;
  return (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}

/**
 * @param {Hit} hit
 * @param {RegExp} marks
 * @param {string} root
 */
export function result({ page, section }, marks, root) {
  const place = [page.title, ...(section.heading && section.heading !== page.title ? [section.heading] : [])];
  const link = make(
    "a",
    { href: root + page.url + (section.anchor && `#${section.anchor}`) },
    make("b", {}, ...highlighted(place.join(" › "), marks)),
    " ",
    make("small", {}, page.kind, ...highlighted(page.problem?.called ? ` · ${page.problem.called}` : "", marks)),
    make("p", {}, ...highlighted(section.names ? section.text : excerpt(section.text, marks), marks)),
  );
  return make("li", {}, link);
}
