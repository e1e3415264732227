// Play: the drawing as a game, against the computer or a friend.

import { enable, fill, find, html, onClick, typed } from "../dom.js";
import { complain } from "../messages.js";
import { describeEdge } from "../picture/board.js";
import { viewOf } from "../state/checks.js";
import { other } from "../words.js";
import { Match } from "./match.js";
import { Review } from "./review.js";

/** @import {Game} from "../engine/protocol.js" */
/** @import {Stage} from "../picture/stage.js" */
/** @import {Store} from "../state/store.js" */
/** @import {Mode} from "./mode.js" */

/** @param {string} id */
const select = (id) => typed(id, HTMLSelectElement);

/** @implements {Mode} */
export class Play {
  #store;
  #match;
  #review;

  /**
   * @param {Store} store
   * @param {Stage} stage
   */
  constructor(store, stage) {
    this.#store = store;
    this.#match = new Match(
      stage,
      (game) => store.set({ game }),
      () => this.#paint(),
    );
    this.hands = this.#match.board;
    this.#review = new Review(this.hands);
    onClick("hint", () => this.#match.hint());
    onClick("take-back", () => this.undo());
    onClick("restart", () => this.#change({ cuts: [] }));
    onClick("open-review", () => this.#review.open(store.state.game).catch(complain));
    for (const id of ["opponent", "side"]) {
      select(id).addEventListener("change", () => store.set(viewOf({ ...store.state, [id]: select(id).value })));
    }
    select("first").addEventListener("change", () => this.#change({ first: other(store.state.game.first), cuts: [] }));
  }

  update() {
    const { game, opponent, side } = this.#store.state;
    [select("opponent").value, select("side").value, select("first").value] = [opponent, side, game.first];
    select("side").disabled = opponent === "friend";
    this.#review.close();
    enable("take-back", this.#kept() >= 0);
    enable("restart", game.cuts.length);
    this.#match.show(game, opponent === "friend" ? {} : { [other(side)]: opponent }).catch(complain);
  }

  leave() {
    this.#match.stop();
    this.#review.close();
  }

  undo() {
    if (this.#kept() >= 0) this.#change({ cuts: this.#store.state.game.cuts.slice(0, this.#kept()) });
  }

  /** How many cuts were made before a person's last one; less than 0 if there was none. */
  #kept() {
    const { game, opponent, side } = this.#store.state;
    const last = game.cuts.length - 1;
    return opponent === "friend" || (last % 2 === 0) === (game.first === side) ? last : last - 1;
  }

  /** @param {Partial<Game>} change */
  #change(change) {
    this.#store.set({ game: { ...this.#store.state.game, ...change } });
  }

  #paint() {
    const [match, { game, hidden }] = [this.#match, this.#store.state];
    find("game-status").textContent = game.drawing.edges.length > 0 ? match.status : "Draw or open a picture first.";
    find("game").dataset.outcome = match.winner ?? match.ruling?.turn;
    find("game-remark").textContent =
      match.remark || (game.cuts.length > 0 ? "" : "Tap an edge to cut it. Whoever cannot cut loses.");
    enable("hint", match.choices.length > 0 && !hidden);
    find("open-review").hidden = !match.winner || game.cuts.length === 0;
    enable("open-review", !hidden);
    const button = (/** @type {number} */ number) =>
      html(
        "button",
        {
          type: "button",
          "data-key": number,
          "aria-label": `Cut: ${describeEdge(game.drawing, number)}`,
          click: () => match.cut(number),
        },
        `${number}`,
      );
    if (match.choices.length > 0 || match.winner) fill(find("cut-buttons"), ...match.choices.map(button));
  }
}
