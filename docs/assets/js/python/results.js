// A reply from Python, as elements.

import { make } from "../dom.js";
import { tr } from "../language.js";
import { button } from "./button.js";
import { drawing } from "./drawing.js";

/** @import { Report, Piece, Reply } from "./protocol.js" */

/** @type {Record<string, string>} */
const BADGES = { AC: "verdict-ac", "?": "verdict-slow" };

/**
 * @param {string} text
 * @param {string} className
 */
const printed = (text, className) => make("pre", { className, tabIndex: 0 }, make("samp", {}, text));

/** @param {string} sentence Python marks code in its messages with backticks. */
const withCode = (sentence) =>
  sentence.split(/`([^`]+)`/).map((part, index) => (index % 2 ? make("code", {}, part) : part));

/** @param {Report} report */
function verdict({ verdict, title, sentences, blocks }) {
  const badge = make("span", { className: `verdict ${BADGES[verdict] ?? ""}` }, verdict);
  const labelled = blocks.map(([label, text]) => make("div", {}, make("b", {}, label), printed(text, "py-text")));
  return [
    make("p", { className: "py-verdict" }, badge, " ", title),
    ...sentences.map((sentence) => make("p", {}, ...withCode(sentence))),
    make("div", { className: "py-blocks" }, ...labelled),
  ];
}

/** @param {string} markup */
const framed = (markup) => make("div", { className: "shown", tabIndex: 0 }, ...drawing(markup));

/**
 * The build writes the same markup for the Lab's first result, in templates/findings.html.
 * @param {Piece} piece
 * @returns {Element}
 */
function shown(piece) {
  const [kind, content] = piece;
  switch (piece[0]) {
    case "drawing":
      return framed(content);
    case "heading":
      return make("h3", { className: "py-heading" }, content);
    case "note":
    case "holds":
    case "fails":
      return make("p", { className: `py-${kind}` }, ...withCode(content));
    case "fold":
      return make("details", { className: "py-fold" }, make("summary", {}, content), framed(piece[2]));
    case "rule":
      return make(
        "div",
        { className: "py-rule" },
        make("p", {}, make("b", {}, content), make("br"), piece[2]),
        printed(piece[3], "py-text"),
      );
    default:
      return printed(content, kind === "error" ? "printed py-error" : "printed");
  }
}

/**
 * A function that shows a reply in `output`.
 * @param {Element} output
 * @param {(code: string) => void} [adopt] Takes the code of a suggested rule that the reader picks.
 */
export function display(output, adopt) {
  function offerRules() {
    for (const rule of output.querySelectorAll(".py-rule:not(:has(button))")) {
      const code = rule.querySelector("samp")?.textContent ?? "";
      if (adopt) rule.append(button(tr("Use as my guess", "予想として使う"), () => adopt(code)));
    }
  }

  /**
   * A large table is slow to draw, and the reader may be scrolling it, so what is already there stays.
   * @type {WeakMap<Element, string>}
   */
  const sources = new WeakMap();

  /** @param {Piece[]} pieces */
  function update(pieces) {
    const wanted = pieces.map((piece) => JSON.stringify(piece));
    for (const child of [...output.children]) if (!wanted.includes(sources.get(child) ?? "")) child.remove();
    pieces.forEach((piece, index) => {
      const there = output.children.item(index);
      if (there && sources.get(there) === wanted[index]) return;
      sources.set(output.insertBefore(shown(piece), there), wanted[index]);
    });
    for (const extra of [...output.children].slice(pieces.length)) extra.remove();
    offerRules();
  }

  offerRules();
  return (/** @type {Reply} */ { report, pieces = [] }) =>
    report ? output.replaceChildren(...verdict(report)) : update(pieces);
}
