// What the panel says about a game. The wording comes with the game's data, in the page's language.

/** @import { Game, Move } from "./game.js" */

export class Commentary {
  /**
   * @param {Record<string, string>} words
   * @param {string[]} strings
   */
  constructor(words, strings) {
    this.words = words;
    this.strings = strings;
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  say(key, values = {}) {
    return (this.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  }

  /** @param {Move} move */
  label(move) {
    return this.strings[move[1]] ?? "";
  }

  /** @param {Game} game The last move of each side. */
  lastMoves(game) {
    const recent = game.turns.slice(game.turns.at(-1)?.mine ? -1 : -2);
    return recent.map((turn) => this.say(turn.mine ? "you" : "computer", { move: this.label(turn.move) }));
  }

  /** @param {Game} game The points so far, and whose turn it is or how the game has ended. */
  standing(game) {
    const { kind } = game.start;
    const [mine, theirs] = [game.points(true), game.points(false)];
    const tally = {
      outcome: "",
      score: this.say("points", { mine, theirs }),
      cost: this.say("total", { total: mine + theirs }),
    }[kind];
    if (!game.over) return tally + this.say("yourTurn");
    if (game.repeated) return this.say(kind === "cost" ? "endless" : "repeated");
    if (kind === "cost") return tally + this.say("over");
    const lead = kind === "score" ? mine - theirs : game.outcome;
    const [won, level, lost] = kind === "score" ? ["ahead", "level", "behind"] : ["won", "drawn", "lost"];
    return tally + this.say(lead > 0 ? won : lead < 0 ? lost : level, { lead: Math.abs(lead) });
  }

  /**
   * @param {Game} game
   * @param {number} count How many moves are starred.
   */
  revealed(game, count) {
    if (game.start.kind !== "outcome") return this.say("bestMoves", { count });
    const { value } = game.position;
    return this.say(value === 1 ? "winningMoves" : value === 0 ? "drawingMoves" : "noWinningMove", { count });
  }

  /**
   * Where a finished game went wrong, if it did, and the turn to go back to.
   * @param {Game} game
   * @returns {{text: string, turn?: number}}
   */
  review(game) {
    const { slips, start } = game;
    // With points, the costliest slip teaches most. Otherwise the first does.
    const slip = start.kind === "outcome" ? slips[0] : slips.sort((a, b) => b.regret - a.regret)[0];
    if (!slip) return { text: this.say(start.kind === "outcome" && game.outcome < 0 ? "hopeless" : "perfect") };
    const byPoints = slip.regret === Infinity ? (slip.from.value === null ? "letItEnd" : "letItRun") : "threwPoints";
    const key = start.kind !== "outcome" ? byPoints : slip.from.value === 1 ? "threwWin" : "threwDraw";
    const text = this.say(key, { count: slip.count, move: this.label(slip.move), points: slip.regret });
    return { text, turn: slip.index };
  }
}
