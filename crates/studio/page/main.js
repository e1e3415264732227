// Puts the page together.

import { setUpOpening } from "./dialogs/open.js";
import { setUpSharing } from "./dialogs/share.js";
import { enable, find, html, onClick, typed } from "./dom.js";
import { Lane } from "./engine/lane.js";
import { listenToKeys } from "./keys.js";
import { announce, forgetAnnouncements, notify } from "./messages.js";
import { Analyse } from "./modes/analyse.js";
import { Analyser } from "./modes/analyser.js";
import { Draw } from "./modes/draw.js";
import { Explain } from "./modes/explain.js";
import { Learn } from "./modes/learn.js";
import { Play } from "./modes/play.js";
import { shapesOf } from "./picture/geometry.js";
import { listen } from "./picture/gestures.js";
import { Stage } from "./picture/stage.js";
import * as autosave from "./state/autosave.js";
import { viewOf } from "./state/checks.js";
import { readLink } from "./state/link.js";
import { FRESH, Store } from "./state/store.js";

/** @import {Mode} from "./modes/mode.js" */
/** @import {ModeName, State} from "./state/store.js" */

const saved = autosave.load();
const store = new Store(saved ?? FRESH);
const stage = new Stage(typed("stage", SVGSVGElement));
const analyser = new Analyser(store);
/** @type {Record<ModeName, Mode>} */
const modes = {
  draw: new Draw(store, stage, analyser),
  analyse: new Analyse(store, stage, analyser),
  explain: new Explain(store, stage),
  play: new Play(store, stage),
  learn: new Learn(store, stage),
};
const mode = () => modes[store.state.mode];
const fit = () => stage.fit(shapesOf(store.drawing));

/** @param {State} [before] */
function update(before) {
  const { state } = store;
  document.documentElement.dataset.theme = state.theme;
  find("hide").setAttribute("aria-pressed", String(state.hidden));
  enable("undo", state.past.length);
  enable("redo", state.future.length);
  if (before && state.hidden !== before.hidden) {
    forgetAnnouncements();
    announce(state.hidden ? "The answers are hidden." : "The answers are shown.");
  }
  if (state.mode !== before?.mode) {
    if (before) modes[before.mode].leave();
    if (state.mode !== "draw" && state.mode !== "analyse") analyser.rest();
    document.body.dataset.mode = state.mode;
    for (const name of Object.keys(modes))
      find(`mode-${name}`).setAttribute("aria-current", name === state.mode ? "page" : "false");
    for (const element of document.querySelectorAll("[data-modes]")) {
      element.toggleAttribute("hidden", !element.getAttribute("data-modes")?.includes(state.mode));
    }
    stage.show({ shapes: [] });
    fit();
  }
  mode().update();
}

/** @param {"undo" | "redo"} way */
function travel(way) {
  const { edges } = store.drawing;
  store[way]();
  announce(way === "undo" ? "Undone." : "Redone.");
  if (Math.abs(store.drawing.edges.length - edges.length) > 1) fit();
}

/** The picture that a link replaces can be had back by undoing. */
async function followLink() {
  try {
    const content = await readLink(location.hash);
    if (content.game.cuts.length > 0) await new Lane().ask("referee", { game: content.game });
    history.replaceState(null, "", location.href.split("#")[0]);
    store.commit(content);
    fit();
  } catch (error) {
    notify(
      "link",
      html(
        "p",
        {},
        `This link could not be opened: ${error instanceof Error ? error.message : error}. Your own picture is as it was.`,
      ),
    );
  }
}

async function welcome() {
  const { drawing } = await new Lane().ask("open", { text: "dog" });
  if (store.state.game !== FRESH.game) return;
  store.set({ game: { ...FRESH.game, drawing } });
  if (store.state.mode !== "learn") fit();
}

// A button that is off hears no click.
addEventListener(
  "click",
  (event) => event.target instanceof Element && event.target.closest("[aria-disabled=true]") && event.stopPropagation(),
  { capture: true },
);
for (const name of Object.keys(modes)) onClick(`mode-${name}`, () => store.set(viewOf({ ...store.state, mode: name })));
onClick("undo", () => travel("undo"));
onClick("redo", () => travel("redo"));
onClick("hide", () => store.set({ hidden: !store.state.hidden }));
onClick("theme", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (store.state.theme === "auto" ? system : store.state.theme) === "dark" ? "light" : "dark";
  store.set({ theme: next === system ? "auto" : next });
});
onClick("help", () => typed("help-dialog", HTMLDialogElement).showModal());
onClick("zoom-in", () => stage.zoom(1.25));
onClick("zoom-out", () => stage.zoom(0.8));
onClick("zoom-fit", () => stage.fit());
listen(stage, () => mode().hands);
listenToKeys(stage, mode);
setUpSharing(store);
setUpOpening((drawing) => {
  const { game, mode: name } = store.state;
  store.commit({ game: { ...game, drawing, cuts: [] }, mode: name === "learn" ? "draw" : name });
  fit();
});
addEventListener("hashchange", () => location.hash && followLink());

find("unstarted").remove();
store.watch(update);
store.watch(() => autosave.save(store.state));
update();
if (location.hash) followLink();
// If the engine is out of reach, the analysis says so.
else if (!saved) welcome().catch(() => {});
