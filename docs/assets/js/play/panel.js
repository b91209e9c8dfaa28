// Ties a game to its board, its list of moves and its controls. solutions/site/templates/play.html writes the markup.

import { rove } from "../arrows.js";
import { make } from "../dom.js";
import { Board } from "./board.js";
import { Commentary } from "./commentary.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { Game } from "./game.js";

/** @import { Move, Start } from "./game.js" */

const { compare } = new Intl.Collator("en", { numeric: true });

/**
 * @param {HTMLElement} root
 * @param {{starts: Start[], strings: string[], words: Record<string, string>}} data
 */
export function run(root, { starts, strings, words }) {
  /** @param {string} name */
  const part = (name) => /** @type {HTMLElement} */ (root.querySelector(`.play-${name}`));
  const startMenu = /** @type {HTMLSelectElement} */ (part("start"));
  const sideMenu = /** @type {HTMLSelectElement} */ (part("side"));
  const commentary = new Commentary(words, strings);
  const board = new Board(part("stage"), strings, pick);
  let game = newGame();
  let revealing = false;
  /** @type {number[]} The targets that the reader has picked towards a move. */
  let picked = [];

  function newGame() {
    return new Game(/** @type {Start} */ (starts[startMenu.selectedIndex]), sideMenu.selectedIndex === 0);
  }

  /** @param {number[]} targets The moves that pick all of these. */
  const movesWith = (targets) => game.moves.filter((move) => targets.every((target) => move[3].includes(target)));
  /** @param {Move} move */
  const isComplete = (move) => picked.length > 0 && move[3].length === picked.length;
  /** @param {Move} move Where every move loses, none is worth a star. */
  const isStarred = (move) =>
    revealing &&
    game.regret(game.position, move) === 0 &&
    (game.start.kind !== "outcome" || game.position.value !== -1);

  /** @param {number} target */
  function pick(target) {
    const adding = !picked.includes(target);
    picked = adding ? [...picked, target] : picked.filter((other) => other !== target);
    if (movesWith(picked).length === 0) picked = [target];
    const [move, ...others] = movesWith(picked);
    if (adding && move && others.length === 0 && isComplete(move)) return play(move);
    board.settle();
    showChoices();
  }

  /** @param {Move} move */
  function play(move) {
    game.play(move);
    showPosition(true);
  }

  /** @param {number} turn */
  function rewind(turn) {
    game.rewind(turn);
    showPosition(false);
  }

  function restart() {
    game = newGame();
    revealing = false;
    part("how").textContent = game.start.how;
    part("reveal").textContent = commentary.say(game.start.kind === "outcome" ? "revealWins" : "revealBest");
    for (const [index, option] of [...sideMenu.options].entries()) option.text = game.start.sides[index] ?? "";
    showPosition(true);
  }

  /** @param {boolean} answered Whether the computer's last move is news. */
  function showPosition(answered) {
    const focus = document.activeElement;
    const onBoard = part("stage").contains(focus);
    const losesFocus = onBoard || part("choices").contains(focus);
    const last = game.turns.at(-1);
    picked = [];
    board.show(game.start, game.position, !game.over, answered && last && !last.mine ? last : undefined);
    showChoices();
    root.dataset.state = game.over ? "over" : "playing";
    part("undo").ariaDisabled = String(game.lastOwnTurn < 0);
    const review = game.over ? commentary.review(game) : { text: "" };
    part("review").textContent = review.text;
    part("back").hidden = review.turn === undefined;
    if (!losesFocus) return;
    const ending = review.turn === undefined ? part("restart") : part("back");
    ((onBoard && board.targets[0]) || part("move") || ending).focus({ preventScroll: true });
  }

  /** The moves that fit what has been picked: a finished one first, then the starred ones. */
  function showChoices() {
    /** @param {Move} move */
    const rank = (move) => 2 * Number(isComplete(move)) + Number(isStarred(move));
    const moves = movesWith(picked).sort(
      (a, b) => rank(b) - rank(a) || compare(commentary.label(a), commentary.label(b)),
    );
    part("moves").replaceChildren(...moves.map(moveButton));
    part("choices").scrollTop = 0;
    part("reveal").ariaPressed = String(revealing);
    board.mark("is-picked", picked);
    board.mark("is-next", picked.length > 0 ? moves.flatMap((move) => move[3]) : []);
    board.mark(
      "is-best",
      moves.filter(isStarred).flatMap((move) => move[3]),
    );
    board.mark("is-previewed", []);

    let now = commentary.standing(game);
    if (picked.length > 0) now = commentary.say(moves.some(isComplete) ? "confirm" : "pickMore");
    else if (revealing && !game.over) now += commentary.revealed(game, moves.filter(isStarred).length);
    const lines = [commentary.lastMoves(game).join(commentary.say("separator")), now];
    part("status").replaceChildren(...lines.map((line) => make("span", {}, `${line} `)));
  }

  /**
   * @param {Move} move
   * @param {number} index
   */
  function moveButton(move, index) {
    const button = make("button", {
      type: "button",
      className: "play-move",
      textContent: commentary.label(move),
      tabIndex: index === 0 ? 0 : -1,
    });
    button.classList.toggle("is-ready", isComplete(move));
    if (isStarred(move)) {
      button.classList.add("is-best");
      button.prepend("★ ");
    }
    button.addEventListener("click", () => play(move));
    const preview = () => board.mark("is-previewed", move[3]);
    button.addEventListener("pointermove", preview);
    button.addEventListener("focus", () => button.matches(":focus-visible") && preview());
    for (const type of ["pointerleave", "blur"]) button.addEventListener(type, () => board.mark("is-previewed", []));
    return button;
  }

  ignoreDoubleTaps(root, () => game.turns.length);
  rove(part("moves"), ".play-move");
  for (const menu of [startMenu, sideMenu]) menu.addEventListener("change", restart);
  part("restart").addEventListener("click", restart);
  part("undo").addEventListener("click", () => rewind(game.lastOwnTurn));
  part("back").addEventListener("click", () => rewind(commentary.review(game).turn ?? -1));
  part("reveal").addEventListener("click", () => {
    revealing = !revealing;
    picked = [];
    board.settle();
    showChoices();
  });
  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && picked.length > 0) showPosition(false);
  });
  restart();
}
