// What the page remembers: the game with its history, and the settings.

import { EMPTY, structureOf } from "./edits.js";

/** @import {Drawing, Game, Level, Player} from "../engine/protocol.js" */

/** @typedef {"draw" | "analyse" | "explain" | "play" | "learn"} ModeName */
/**
 * The settings that a link carries.
 * @typedef {{mode: ModeName, hidden: boolean, opponent: Level | "friend", side: Player}} View
 */
/** @typedef {{theme: "auto" | "light" | "dark", solved: string[]}} Personal */
/** @typedef {{game: Game, past: Game[], future: Game[]} & View & Personal} State */

const MOST_UNDOS = 500;

/** @type {State} */
export const FRESH = {
  game: { drawing: EMPTY, first: "blue", cuts: [] },
  past: [],
  future: [],
  mode: "draw",
  hidden: false,
  opponent: "perfect",
  side: "blue",
  theme: "auto",
  solved: [],
};

export class Store {
  /** @type {((before: State) => void)[]} */
  #watchers = [];

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  get drawing() {
    return this.state.game.drawing;
  }

  /** @param {(before: State) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** @param {Partial<State>} change */
  set(change) {
    const before = this.state;
    this.state = { ...before, ...change };
    for (const watcher of this.#watchers) watcher(before);
  }

  /**
   * Makes a change that can be undone.
   * @param {Partial<State> & {game: Game}} change
   */
  commit(change) {
    const { game, past } = this.state;
    const isNew = JSON.stringify(change.game) !== JSON.stringify(game);
    this.set(isNew ? { ...change, past: [...past, game].slice(-MOST_UNDOS), future: [] } : change);
  }

  /**
   * The moves of a game in progress last as long as they mean the same.
   * @param {Drawing} drawing
   */
  edit(drawing) {
    const { game } = this.state;
    this.commit({
      game: { ...game, drawing, cuts: structureOf(drawing) === structureOf(game.drawing) ? game.cuts : [] },
    });
  }

  undo() {
    const { game, past, future } = this.state;
    if (past.length > 0) this.set({ game: past[past.length - 1], past: past.slice(0, -1), future: [...future, game] });
  }

  redo() {
    const { game, past, future } = this.state;
    if (future.length > 0)
      this.set({ game: future[future.length - 1], past: [...past, game], future: future.slice(0, -1) });
  }
}
