// Starting points: the gallery, notation, a file, and chance.

import { fill, find, html, onClick, onSubmit, svg, typed } from "../dom.js";
import { Lane, newSeed } from "../engine/lane.js";
import { announce, described, notify } from "../messages.js";
import { boxOf, mapped, shapesOf } from "../picture/geometry.js";
import { edgeElement } from "../picture/paint.js";
import { toBase64 } from "../state/base64.js";
import { capital, clipped, count, sentence } from "../words.js";

/** @import {Drawing, Opened} from "../engine/protocol.js" */

const MOST_BYTES = 2_000_000;

/** @param {Drawing} drawing */
function thumbnail(drawing) {
  const shapes = shapesOf(drawing);
  const { left, right, top } = boxOf(shapes);
  const scale = Math.min(108 / (right - left), 74 / top);
  /** @param {import("../picture/geometry.js").Point} point */
  const place = ({ x, y }) => ({ x: 60 + (x - (left + right) / 2) * scale, y: 80 - y * scale });
  const edges = shapes.map((shape) => edgeElement({ ...shape, curve: mapped(shape.curve, place) }, "piece"));
  return svg(
    "svg",
    { viewBox: "0 0 120 84", "aria-hidden": "true" },
    svg("line", { class: "ground", x1: 2, x2: 118, y1: 80, y2: 80 }),
    ...edges,
  );
}

/** @param {(drawing: Drawing) => void} use */
export function setUpOpening(use) {
  const [dialog, lane, chooser] = [
    typed("open-dialog", HTMLDialogElement),
    new Lane(),
    typed("file", HTMLInputElement),
  ];

  /**
   * @param {Promise<Opened>} opening
   * @param {string} source
   */
  const take = async (opening, source) => {
    fill(find("open-problem"));
    try {
      const { drawing, warnings } = await opening;
      dialog.close();
      announce(`Opened ${source}, with ${count(drawing.edges.length, "edge")}.`);
      use(drawing);
      if (warnings.length > 0) notify("opening", ...warnings.map((warning) => html("p", {}, sentence(warning))));
    } catch (error) {
      const content = [
        html("p", {}, html("strong", {}, `${capital(source)} could not be opened.`)),
        ...described(error),
      ];
      if (!dialog.open) return notify("opening", ...content);
      fill(find("open-problem"), ...content);
      find("open-problem").scrollIntoView({ block: "nearest" });
    }
  };

  /** @param {File} file */
  const read = async (file) => {
    if (file.size > MOST_BYTES) throw new Error("the studio opens files of up to 2 MB");
    return lane.ask("file", { name: file.name, base64: toBase64(new Uint8Array(await file.arrayBuffer())) });
  };
  /** @param {FileList | null | undefined} files */
  const takeFile = (files) => {
    if (!files?.length) return;
    const several = () => Promise.reject(new Error("drop one file at a time"));
    take(files.length > 1 ? several() : read(files[0]), `the file “${clipped(files[0].name, 60)}”`);
  };

  onClick("open", async () => {
    fill(find("open-problem"));
    dialog.showModal();
    if (find("gallery").childElementCount > 0) return;
    try {
      const { pictures } = await new Lane().ask("gallery", {});
      const buttons = pictures.map(({ name, about, drawing }) => {
        const click = () => take(Promise.resolve({ drawing, warnings: [] }), `the ${name}`);
        return html("button", { type: "button", title: about, click }, thumbnail(drawing), capital(name));
      });
      fill(find("gallery"), ...buttons);
    } catch (error) {
      fill(find("open-problem"), ...described(error));
    }
  });

  onSubmit("notation-form", () => {
    take(lane.ask("open", { text: typed("notation", HTMLTextAreaElement).value.toWellFormed() }), "the notation");
  });
  find("notation").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    typed("notation-form", HTMLFormElement).requestSubmit();
  });
  onSubmit("random-form", () => {
    const [topic, edges] = [typed("topic", HTMLSelectElement).value, typed("size", HTMLInputElement).valueAsNumber];
    take(lane.ask("random", { topic, edges, seed: newSeed() }), "a random picture");
  });
  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    takeFile(chooser.files);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    takeFile(event.dataTransfer?.files);
  });
}
