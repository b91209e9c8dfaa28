// The Lab's menu of starting points: the presets, and whatever came from a link. Each has drafts of its own.

import { make } from "../dom.js";
import { tr } from "../language.js";
import { namesAfter, read, writeAll } from "../storage.js";
import { getDraft } from "../store.js";

/** @typedef {{name: string, title: string, code: string, program?: string, language?: import("./protocol.js").Language}} Start */

const CHOSEN = "lab-start";
const LINK = "link-";

/** The numbers of the links that the reader has worked on. */
const keptLinks = () =>
  namesAfter(`drafts:lab:${LINK}`)
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => a - b);

/**
 * @param {number} number
 * @param {string} code
 * @returns {Start}
 */
const fromLink = (number, code) => ({
  name: LINK + number,
  title: tr(`From a link (${number})`, `リンクから開いたコード（${number}）`),
  code,
});

/**
 * @param {Start[]} presets
 * @param {() => void} onChange
 */
export function startMenu(presets, onChange) {
  const kept = keptLinks().map((number) => fromLink(number, getDraft(`lab:${LINK}${number}`) ?? ""));
  const starts = [...presets, ...kept.filter(({ code }) => code.trim())];
  const option = (/** @type {Start} */ { name, title }) => make("option", { value: name }, title);
  const select = make("select", {}, ...starts.map(option));
  const remembered = starts.findIndex(({ name }) => name === read(CHOSEN));
  select.selectedIndex = Math.max(remembered, 0);
  let lastLink = 0;

  const remember = () => read(CHOSEN) === select.value || writeAll([[CHOSEN, select.value]]);
  select.addEventListener("change", () => {
    remember();
    onChange();
  });

  return {
    element: make("label", { className: "py-field" }, tr("Start from", "ひな形"), select),
    chosen: () => starts[select.selectedIndex],
    isFromLink: () => select.value.startsWith(LINK),
    remember,
    /** Choose a link's code, under a name that no draft has. */
    addLink(/** @type {import("./link.js").Work} */ { rules, program, language }) {
      lastLink = Math.max(lastLink, ...keptLinks()) + 1;
      const start = { ...fromLink(lastLink, rules), program, language };
      starts.push(start);
      select.append(option(start));
      select.value = start.name;
    },
  };
}
