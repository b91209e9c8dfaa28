// Shows the drawings that Python made, with an outline to pick over each piece that a move names.

import { rove } from "../arrows.js";

/** @import { Position, Start, Turn } from "./game.js" */

export class Board {
  /** @type {SVGElement[]} */
  targets = [];

  /**
   * @param {HTMLElement} stage
   * @param {string[]} strings
   * @param {(target: number) => void} pick
   */
  constructor(stage, strings, pick) {
    this.stage = stage;
    this.strings = strings;
    this.svg = /** @type {SVGSVGElement} */ (stage.querySelector("svg"));
    this.svg.setAttribute("role", "group");
    rove(stage, ".play-target");
    /** @param {Event} event */
    const choose = (event) => {
      const index = this.targets.indexOf(/** @type {SVGElement} */ (event.target));
      if (index < 0) return;
      event.preventDefault();
      pick(index);
    };
    stage.addEventListener("click", choose);
    stage.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && !event.repeat && choose(event));
  }

  /**
   * Only markup from the site's own build goes through here, and Python has escaped the text in it.
   * @param {Position} position
   * @param {number[]} shapes
   * @param {string} attributes
   */
  #layer(position, shapes, attributes) {
    const markup = shapes.map((shape) => this.strings[shape]).join("");
    return `<g ${attributes} transform="translate(${position.at.join(" ")})">${markup}</g>`;
  }

  /**
   * The computer answers at once. So that its move can be seen, the board that it moved on lingers and fades.
   * @param {Turn} turn
   */
  #afterimage({ from, move }) {
    const picked = from.targets.filter((_, index) => move[3].includes(index));
    const layers = this.#layer(from, from.shapes, "") + this.#layer(from, picked, 'class="play-reply"');
    return `<g class="play-afterimage" aria-hidden="true"><rect width="100%" height="100%"/>${layers}</g>`;
  }

  /**
   * @param {Start} start
   * @param {Position} position
   * @param {boolean} open Whether the reader is to move.
   * @param {Turn} [reply] The move that the computer has just made.
   */
  show({ size: [width, height] }, position, open, reply) {
    const { svg } = this;
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.setAttribute("aria-label", this.strings[position.text] ?? "");
    this.stage.style.setProperty("--width", String(width));
    svg.innerHTML =
      this.#layer(position, position.shapes, 'aria-hidden="true"') +
      this.#layer(position, open ? position.targets : [], 'class="play-targets"') +
      (reply ? this.#afterimage(reply) : "");
    this.targets = /** @type {SVGElement[]} */ ([...svg.querySelectorAll(".play-targets > *")]);
    for (const [index, target] of this.targets.entries()) {
      target.classList.add("play-target");
      target.setAttribute("role", "button");
      target.tabIndex = index === 0 ? 0 : -1;
    }
  }

  /** Drop the afterimage: the reader is acting on the real board. */
  settle() {
    this.svg.querySelector(".play-afterimage")?.remove();
  }

  /**
   * @param {"is-picked" | "is-next" | "is-best" | "is-previewed"} state
   * @param {number[]} indices The targets that are in this state; no others are.
   */
  mark(state, indices) {
    for (const [index, target] of this.targets.entries()) {
      target.classList.toggle(state, indices.includes(index));
      if (state === "is-picked") target.setAttribute("aria-pressed", String(indices.includes(index)));
    }
  }
}
