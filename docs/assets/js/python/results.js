// A reply from Python, as elements.

import { make } from "../dom.js";
import { drawing } from "./drawing.js";

/** @import { Account, Piece, Reply } from "./protocol.js" */

/**
 * @param {string} text
 * @param {string} className
 */
const printed = (text, className) => make("pre", { className, tabIndex: 0 }, make("samp", {}, text));

/** @param {Account} account */
function verdict({ verdict, title, sentences, blocks }) {
  const badge = make("span", { className: verdict === "AC" ? "verdict verdict-ac" : "verdict" }, verdict);
  const labelled = blocks.map(([label, text]) => make("div", {}, make("b", {}, label), printed(text, "py-text")));
  return [
    make("p", { className: "py-verdict" }, badge, " ", title),
    ...sentences.map((sentence) => make("p", {}, sentence)),
    make("div", { className: "py-blocks" }, ...labelled),
  ];
}

/** @param {Piece} piece */
function shown([kind, content]) {
  if (kind === "drawing") return make("div", { className: "shown", tabIndex: 0 }, ...drawing(content));
  return printed(content, kind === "error" ? "printed py-error" : "printed");
}

/** @param {Reply} reply */
export function results({ account, pieces = [] }) {
  return account ? verdict(account) : pieces.map(shown);
}
