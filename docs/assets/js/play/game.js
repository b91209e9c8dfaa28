// A walk through a solved graph. The rules are in Python: this only follows the edges that were exported.

/**
 * @typedef {[to: number, label: number, points: number, picks: number[]]} Move
 * `label` is an index into the strings, and `picks` are indices into the position's targets.
 *
 * @typedef {object} Position
 * @property {[number, number]} at Where its drawing stands in the frame.
 * @property {number[]} shapes SVG elements, as indices into the strings.
 * @property {number[]} targets The outlines of the pieces that can be picked, likewise.
 * @property {number} text The text alternative, likewise.
 * @property {number | null} value For the player to move: 1, 0 or -1, or the lead in points. In a game of costs, the
 *   cost to come, or null if play never ends.
 * @property {number} reply Which of the moves the computer makes.
 * @property {Move[]} moves
 *
 * @typedef {object} Start
 * @property {string} title
 * @property {string} how
 * @property {[string, string]} sides
 * @property {"outcome" | "score" | "cost"} kind
 * @property {[number, number]} size
 * @property {Position[]} nodes The first is where play begins.
 *
 * @typedef {{from: Position, move: Move, mine: boolean}} Turn
 */

export class Game {
  /**
   * @param {Start} start
   * @param {boolean} readerStarts
   */
  constructor(start, readerStarts) {
    this.start = start;
    /** @type {Turn[]} */
    this.turns = [];
    if (!readerStarts) this.#reply();
  }

  /** @param {Move} [move] The position after this move; without one, the start. */
  after(move) {
    return /** @type {Position} */ (this.start.nodes[move?.[0] ?? 0]);
  }

  get position() {
    return this.after(this.turns.at(-1)?.move);
  }

  /** Whether best play from here never ends, and the same player has already been here. */
  get repeated() {
    const { position, turns, start } = this;
    const endless = position.value === null || (start.kind === "outcome" && position.value === 0);
    return endless && turns.some((turn, i) => turn.from === position && (turns.length - i) % 2 === 0);
  }

  get over() {
    return this.position.moves.length === 0 || this.repeated;
  }

  /** The moves that the reader can make now. */
  get moves() {
    return this.over ? [] : this.position.moves;
  }

  /** How a finished game of wins and losses ended for the reader: 1, 0 or -1. */
  get outcome() {
    return (this.position.value ?? 0) * (this.turns.at(-1)?.mine ? -1 : 1);
  }

  /** @param {boolean} mine The points that the reader, or else the computer, has made. */
  points(mine) {
    return this.turns.reduce((sum, turn) => sum + (turn.mine === mine ? turn.move[2] : 0), 0);
  }

  /**
   * How much worse than the best a move is: 0 for a best move.
   * @param {Position} from
   * @param {Move} move
   */
  regret(from, move) {
    const [best, rest] = [from.value ?? Infinity, this.after(move).value ?? Infinity];
    const result = this.start.kind === "cost" ? move[2] + rest : move[2] - rest;
    return result === best ? 0 : Math.abs(best - result);
  }

  /** The reader's moves that were not the best, in order. `count` numbers the reader's own moves from 1. */
  get slips() {
    return this.turns
      .map((turn, index) => ({ ...turn, index, count: (index >> 1) + 1, regret: this.regret(turn.from, turn.move) }))
      .filter((turn) => turn.mine && turn.regret > 0);
  }

  /** @param {Move} move Make the reader's move, and answer it. */
  play(move) {
    this.turns.push({ from: this.position, move, mine: true });
    this.#reply();
  }

  #reply() {
    const move = this.moves[this.position.reply];
    if (move) this.turns.push({ from: this.position, move, mine: false });
  }

  /** The index of the reader's last turn, or -1. */
  get lastOwnTurn() {
    return this.turns.map((turn) => turn.mine).lastIndexOf(true);
  }

  /** @param {number} index Go back to just before this turn. */
  rewind(index) {
    if (index >= 0) this.turns.length = index;
  }
}
