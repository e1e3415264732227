// Turns a scene into SVG. Everything here is in pixels, so that lines and text keep their size at any zoom.

import { svg } from "../dom.js";
import { along, angle, distance, mapped, samples } from "./geometry.js";

/** @import {Curve, Point, Shape} from "./geometry.js" */

/** @typedef {"floating" | "pointed" | "falling" | "winning" | "concerned" | "mistake" | "idle"} Mark */
/**
 * An edge's label stands beside it. With a `value` it is a badge on the edge.
 * @typedef {{name: string, value?: string}} Label
 */
/**
 * @typedef {object} Scene
 * @property {Shape[]} shapes
 * @property {Partial<Record<Mark, number[]>>} [marks]
 * @property {Map<number, Label>} [labels]
 * @property {{edges: number[], text: string}[]} [captions] Written beneath their edges.
 * @property {Shape[]} [ghosts] Faint edges, which are not part of the picture.
 * @property {{at: Point, kind: "ring" | "cursor"}[]} [pins]
 */

/** Past this many edges, labels do not look for a free place. */
const CAREFUL = 80;
/** Pixels of an edge that is too short to label, and of a letter. */
const TOO_SHORT = 22;
const LETTER = 8;
/** @type {Mark[]} */
const HALOS = ["mistake", "pointed", "winning", "concerned"];

/**
 * About how many pixels a badge's value takes. Signs and one-letter fractions are wide.
 * @param {string} text
 */
const widthOf = (text) => [...text].reduce((width, letter) => width + (letter > "~" ? 13.5 : 9), 0);

/** @param {Curve} curve */
const pathOf = ([from, ...rest]) => `M${from.x} ${from.y}C${rest.map(({ x, y }) => `${x} ${y}`).join(" ")}`;

/**
 * Blue is solid, red dashed and green double.
 * @param {Shape} shape
 * @param {string} classes
 */
export function edgeElement({ number, colour, curve, opacity }, classes) {
  const d = pathOf(curve);
  const core = colour === "green" && svg("path", { class: "core", d });
  return svg("g", { class: `${classes} ${colour}`, "data-edge": number, opacity }, svg("path", { d }), core);
}

/**
 * @param {Scene} scene
 * @param {(point: Point) => Point} toScreen
 */
export function paint({ shapes, marks = {}, labels = new Map(), captions = [], ghosts = [], pins = [] }, toScreen) {
  /** @param {Shape} shape */
  const placed = (shape) => ({ ...shape, curve: mapped(shape.curve, toScreen) });
  const drawn = shapes.map(placed);
  const sets = Object.entries(marks).map(([mark, numbers]) => ({ mark, numbers: new Set(numbers) }));
  /** @param {number} number */
  const marksOf = (number) => sets.filter(({ numbers }) => numbers.has(number)).map(({ mark }) => mark);
  const halos = drawn.flatMap(({ number, curve }) => {
    const halo = HALOS.find((mark) => marksOf(number).includes(mark));
    return halo ? [svg("path", { class: `halo ${halo}`, d: pathOf(curve) })] : [];
  });
  const solid = drawn.filter(({ opacity = 1 }) => opacity > 0.5);
  const ends = new Map(solid.flatMap(({ curve }) => [curve[0], curve[3]]).map((end) => [`${end.x} ${end.y}`, end]));
  const ground = toScreen({ x: 0, y: 0 }).y;
  return [
    svg("rect", { class: "soil", y: ground, width: "100%", height: Math.max(0, 8000 - ground) }),
    svg("line", { class: "ground", x1: 0, x2: "100%", y1: ground, y2: ground }),
    svg("g", {}, ...halos),
    svg("g", {}, ...ghosts.map((shape) => edgeElement(placed(shape), "ghost"))),
    svg("g", {}, ...drawn.map((shape) => edgeElement(shape, ["edge", ...marksOf(shape.number)].join(" ")))),
    svg("g", {}, ...[...ends.values()].map(({ x, y }) => svg("circle", { class: "vertex", cx: x, cy: y, r: 5 }))),
    svg("g", {}, ...labelElements(drawn, labels, marksOf, ground)),
    svg("g", {}, ...captionElements(drawn, captions, ground)),
    ...pins.map(({ at, kind }) => svg("circle", { class: kind, cx: toScreen(at).x, cy: toScreen(at).y, r: 13 })),
  ];
}

/**
 * Each label takes the least crowded of a few places along its edge.
 * @param {Shape[]} shapes
 * @param {Map<number, Label>} labels
 * @param {(number: number) => string[]} marksOf
 * @param {number} ground
 */
function labelElements(shapes, labels, marksOf, ground) {
  const careful = shapes.length <= CAREFUL && labels.size > 0;
  const lines = careful ? shapes.flatMap(({ number, curve }) => samples(curve, 8).map((at) => ({ number, at }))) : [];
  /** @type {{at: Point, half: number}[]} */
  const taken = [];
  return shapes.flatMap(({ number, colour, curve }) => {
    const [label, marks] = [labels.get(number), marksOf(number)];
    if (!label || (2 * distance(curve[0], along(curve, 0.5)) < TOO_SHORT && !marks.includes("pointed"))) return [];
    const { name, value } = label;
    const tab = name.length * 7 + 9;
    const half = (value === undefined ? name.length * LETTER : tab + widthOf(value) + 10) / 2;
    const places = [0.5, 0.62, 0.38, 0.72, 0.28].flatMap((t) => {
      const [at, way] = [along(curve, t), angle(along(curve, t - 0.01), along(curve, t + 0.01))];
      const sides = value === undefined ? [1, -1] : [0];
      return sides.map((side) => ({
        x: at.x + side * (half + 10) * Math.sin(way),
        y: at.y - side * 16 * Math.cos(way),
      }));
    });
    /** @type {(at: Point, other: Point, width: number, height: number) => number} */
    const overlap = (at, other, width, height) =>
      Math.max(0, 1 - Math.abs(at.x - other.x) / width) * Math.max(0, 1 - Math.abs(at.y - other.y) / height);
    const costs = places.map((at, rank) => {
      let cost = rank * 0.01 + (at.y > ground - 8 ? 5 : 0);
      for (const line of lines) cost += line.number === number ? 0 : overlap(at, line.at, half + 9, 17);
      for (const other of taken) cost += 12 * overlap(at, other.at, half + other.half + 2, 25);
      return cost;
    });
    const at = places[costs.indexOf(Math.min(...costs))];
    if (careful) taken.push({ at, half });
    const transform = `translate(${at.x} ${at.y})`;
    if (value === undefined) return svg("text", { class: `label ${marks.join(" ")}`, transform }, name);
    return svg(
      "g",
      { class: `badge ${colour} ${marks.join(" ")}`, "data-badge": number, transform },
      svg("rect", { x: -half, y: -11.5, width: 2 * half, height: 23, rx: 6 }),
      svg("path", { d: `M${tab - half} -11.5v23H${6 - half}q-6 0-6-6v-11q0-6 6-6z` }),
      svg("text", { class: "name", x: tab / 2 - half }, name),
      svg("text", { x: tab / 2 }, value),
    );
  });
}

/**
 * A caption that would run into another goes down a row.
 * @param {Shape[]} shapes
 * @param {NonNullable<Scene["captions"]>} captions
 * @param {number} ground
 */
function captionElements(shapes, captions, ground) {
  const curves = new Map(shapes.map(({ number, curve }) => [number, samples(curve, 4)]));
  const spans = captions.map(({ edges, text }) => {
    const xs = edges.flatMap((number) => curves.get(number) ?? []).map(({ x }) => x);
    return { text, left: Math.min(...xs), right: Math.max(...xs) };
  });
  const rows = [-Infinity, -Infinity];
  return spans
    .filter(({ left }) => Number.isFinite(left))
    .sort((a, b) => a.left + a.right - b.left - b.right)
    .flatMap(({ text, left, right }) => {
      const [x, half] = [(left + right) / 2, text.length * 5.5 + 4];
      const row = rows.findIndex((end) => end < x - half);
      if (row < 0) return [];
      rows[row] = x + half;
      return svg("text", { class: "caption", x, y: ground + 30 + 24 * row }, text);
    });
}
