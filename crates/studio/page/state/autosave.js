// Keeps the state in the browser's storage. What cannot be read is set aside, and never overwritten.

import { download, html } from "../dom.js";
import { notify } from "../messages.js";
import { gameOf, list, personalOf, record, viewOf } from "./checks.js";

/** @import {Game} from "../engine/protocol.js" */
/** @import {State} from "./store.js" */

const KEY = "hackenbush-studio";
const VERSION = 1;
/** The edges of each of the two histories that are saved, in all. */
const HISTORY_EDGES = 3000;

let mayWrite = true;

/**
 * @param {string} text
 * @returns {State}
 */
function read(text) {
  const stored = record(JSON.parse(text), "content");
  if (Number(stored.version) > VERSION) throw new Error("it was saved by a newer version of the studio");
  if (stored.version !== VERSION) throw new Error("its version cannot be read");
  const [past, future] = [stored.past, stored.future].map((games) => list(games, "history", Infinity).map(gameOf));
  return { game: gameOf(stored.game), past, future, ...viewOf(stored), ...personalOf(stored) };
}

/**
 * @param {string} text
 * @param {unknown} error
 */
function setAside(text, error) {
  try {
    localStorage.setItem(`${KEY}-unread-${Date.now()}`, text);
    localStorage.removeItem(KEY);
  } catch {
    mayWrite = false;
  }
  const cause = error instanceof Error && !(error instanceof SyntaxError) ? error.message : "it is damaged";
  const fate = mayWrite ? "A copy stays in this browser." : "It stays as it is, so new work is not saved.";
  const button = html(
    "button",
    { type: "button", click: () => download("hackenbush-autosave.json", text) },
    "Download it",
  );
  notify("autosave", html("p", {}, `The autosave could not be opened: ${cause}. ${fate}`), button);
}

export function load() {
  let text = null;
  try {
    text = localStorage.getItem(KEY);
    return text === null ? undefined : read(text);
  } catch (error) {
    if (text !== null) setAside(text, error);
    return undefined;
  }
}

/**
 * The latest of these games.
 * @param {Game[]} games
 */
function latest(games) {
  let room = HISTORY_EDGES;
  const tooOld = games.findLastIndex(({ drawing }) => {
    room -= drawing.edges.length + 1;
    return room < 0;
  });
  return games.slice(tooOld + 1);
}

/** @param {State} state */
export function save(state) {
  if (!mayWrite) return;
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ version: VERSION, ...state, past: latest(state.past), future: latest(state.future) }),
    );
  } catch {
    mayWrite = false;
    notify("autosave", html("p", {}, "This browser does not let the page save. Use Share to keep your picture."));
  }
}
