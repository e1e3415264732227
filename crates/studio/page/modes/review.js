// The review of a game: who was winning at each turn, and the cuts that changed it.

import { fill, find, html, numberedRow } from "../dom.js";
import { Lane } from "../engine/lane.js";
import { announce } from "../messages.js";
import { numbered } from "../picture/board.js";
import { capital, clipped, edgesNamed, other } from "../words.js";

/** @import {Game, Turn} from "../engine/protocol.js" */
/** @import {Board} from "../picture/board.js" */

/**
 * @param {Turn} turn
 * @param {number} cut
 */
function comment({ player, winner, winning, mistake }, cut) {
  const made = `${capital(player)} cut edge ${cut}`;
  if (mistake && winning)
    return `${made}, and gave the game away. ${winning.length > 1 ? "Any of" : "Cutting"} ${edgesNamed(winning)} would have won.`;
  if (!winner) return `${made}. This position was too hard to solve in time.`;
  return winner === player ? `${made}, and kept the win.` : `${made}. No cut could win against best play.`;
}

/** @param {Turn[]} turns */
function summary(turns) {
  const turned = turns.findLastIndex(({ mistake }) => mistake);
  if (turned >= 0)
    return `The game turned at move ${turned + 1}, which handed it to ${capital(other(turns[turned].player))}.`;
  const { winner } = turns[0];
  return winner
    ? `The game never turned: ${capital(winner)} could win from the start, and made no mistake.`
    : "No mistake was found, but the opening was too hard to solve in time.";
}

export class Review {
  #lane = new Lane();
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  close() {
    this.#lane.stop();
    find("review").hidden = true;
    for (const id of ["review-summary", "review-comment", "review-moves"]) fill(find(id));
  }

  /** @param {Game} game */
  async open(game) {
    find("review").hidden = false;
    find("review-summary").textContent = "Working…";
    const { turns } = await this.#lane.ask("review", { game });
    find("review-summary").textContent = summary(turns);
    announce(summary(turns));
    this.#look(
      game,
      turns,
      Math.max(
        0,
        turns.findLastIndex(({ mistake }) => mistake),
      ),
    );
  }

  /**
   * Shows the picture just before a move.
   * @param {Game} game
   * @param {Turn[]} turns
   * @param {number} shown
   */
  #look(game, turns, shown) {
    const [turn, cut] = [turns[shown], game.cuts[shown]];
    const marks = turn.mistake ? { mistake: [cut], winning: turn.winning ?? [] } : { pointed: [cut] };
    this.#board.show(
      { drawing: game.drawing, standing: turn.standing, falls: {}, marks, labels: numbered(turn.standing) },
      true,
    );
    find("review-comment").textContent = comment(turn, cut);
    announce(comment(turn, cut));
    const row = (/** @type {number} */ edge, /** @type {number} */ index) => {
      const [{ player, mistake }, { value }] = [turns[index], turns[index + 1]];
      const attributes = {
        class: mistake && "mistake",
        "data-key": index,
        "aria-current": index === shown && "step",
        click: () => this.#look(game, turns, index),
      };
      const text = `${capital(player)} cut ${edge}${mistake ? ": a mistake" : ""}`;
      return numberedRow(index + 1, attributes, text, html("span", { class: "worth" }, clipped(value ?? "", 10)));
    };
    fill(find("review-moves"), ...game.cuts.map(row));
  }
}
