// In a table made by tabulate(..., moves=...), selecting a cell shows the cells that it can move to.

import { follow } from "./arrows.js";
import { make } from "./dom.js";
import { tr } from "./language.js";

const CELL = "g[data-cell][data-moves]";
const HOW = tr(
  "Select a cell, or use the arrow keys, to see where it can move.",
  "マスを選ぶと（矢印キーでも選べます）、そこから 1 手で移れるマスを示します。",
);

/** @type {HTMLElement | undefined} */
let announcer;

/** @param {SVGElement} cell The nearest heading in its column, and in its row. */
function headings(cell) {
  const box = cell.getBoundingClientRect();
  const labels = [...(cell.ownerSVGElement?.querySelectorAll(`text:not(${CELL} *)`) ?? [])].map((label) => {
    const { x, y, width, height } = label.getBoundingClientRect();
    const across = Math.abs(x + width / 2 - box.x - box.width / 2) / box.width;
    const down = Math.abs(y + height / 2 - box.y - box.height / 2) / box.height;
    return { text: label.textContent, across, down };
  });
  labels.sort((a, b) => a.across + a.down - b.across - b.down);
  const nearest = [labels.find(({ across }) => across < 0.4), labels.find(({ down }) => down < 0.4)];
  return nearest.flatMap((label) => label?.text ?? []);
}

/**
 * @param {SVGElement} cell
 * @param {SVGElement[]} targets
 */
function announce(cell, targets) {
  if (!announcer) return;
  const here = `${headings(cell).join(", ")}: ${cell.textContent}`;
  const values = targets.map((target) => target.textContent).join(", ");
  announcer.textContent = tr(
    `${here}. Moves within the table: ${targets.length}. ${values}`,
    `${here}。表の中の移動先は ${targets.length} マスです。${values}`,
  );
}

/**
 * A frame around a cell. It is drawn last, so that the neighbours do not cover its edges.
 * @param {SVGElement} cell
 * @param {string} kind
 */
function ring(cell, kind) {
  const frame = /** @type {SVGElement | undefined} */ (cell.querySelector("rect")?.cloneNode());
  if (!frame) return;
  frame.removeAttribute("style");
  frame.setAttribute("class", `table-ring table-ring-${kind}`);
  cell.parentElement?.append(frame);
}

/** @param {SVGSVGElement} table */
function enhance(table) {
  const cells = /** @type {SVGElement[]} */ ([...table.querySelectorAll(CELL)]);
  /** @type {SVGElement | undefined} */
  let selected;

  /** @param {SVGElement | undefined} cell */
  function select(cell) {
    selected = cell;
    for (const frame of table.querySelectorAll(".table-ring")) frame.remove();
    const ids = new Set(cell?.dataset.moves?.split(" "));
    const targets = cells.filter((other) => ids.has(other.dataset.cell ?? ""));
    for (const other of cells) {
      other.classList.toggle("is-selected", other === cell);
      other.classList.toggle("is-target", ids.has(other.dataset.cell ?? ""));
    }
    if (!cell) return;
    for (const target of targets) ring(target, "target");
    ring(cell, "selected");
    announce(cell, targets);
  }

  table.classList.add("table-moves");
  table.tabIndex = 0;
  // A screen reader hands the arrow keys to an application, but not to an image. The label still holds the table.
  table.setAttribute("role", "application");
  table.setAttribute("aria-description", HOW);
  table.addEventListener("click", (event) => {
    const cell = cells.find((other) => other.contains(/** @type {Node} */ (event.target)));
    select(cell === selected ? undefined : cell);
  });
  table.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return select(undefined);
    const from = selected ?? cells[0];
    const next = from && follow(event, from, cells);
    if (!next) return;
    event.preventDefault();
    select(selected ? next : from);
    selected?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });

  if (!announcer) {
    announcer = make("div", { className: "play-unseen", ariaLive: "polite" });
    (document.querySelector("main") ?? document.body).append(announcer);
  }
}

/** @type {WeakSet<SVGSVGElement>} */
const enhanced = new WeakSet();

/** @param {Element} root */
function enhanceAll(root) {
  for (const cell of /** @type {NodeListOf<SVGElement>} */ (root.querySelectorAll(CELL))) {
    const table = cell.ownerSVGElement;
    if (!table || enhanced.has(table)) continue;
    enhanced.add(table);
    enhance(table);
  }
}

enhanceAll(document.body);
// The lab and "Edit and run" add tables later.
new MutationObserver((changes) => {
  for (const { addedNodes } of changes) for (const node of addedNodes) if (node instanceof Element) enhanceAll(node);
}).observe(document.body, { childList: true, subtree: true });
