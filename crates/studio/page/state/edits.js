// Changes to a drawing. Each gives a new drawing, and leaves the old one for undoing.

import { angle, bendThrough, clamp, distance, shapesOf, turnBetween } from "../picture/geometry.js";

/** @import {Colour, Drawing, Edge} from "../engine/protocol.js" */
/** @import {Point} from "../picture/geometry.js" */

/**
 * A vertex, or a place for a new one.
 * @typedef {Point & {vertex?: number}} Spot
 */

/** The engine has the same limits. */
export const MOST_EDGES = 1000;
export const REACH = 10_000;
export const MOST_BEND = 3;
const LOWEST = 0.12;

/** @type {Drawing} */
export const EMPTY = { vertices: [], edges: [] };

/** @param {number} number */
const rounded = (number) => Math.round(number * 1000) / 1000 + 0;

/**
 * The nearest vertex within reach, or else the place itself, on the ground if it is near or below that.
 * @param {Drawing} drawing
 * @param {Point} at
 * @param {number} reach
 * @param {number} [except] A vertex to overlook.
 * @returns {Spot}
 */
export function spotAt({ vertices }, at, reach, except) {
  const place = {
    x: rounded(clamp(at.x, -REACH, REACH)),
    y: at.y < Math.max(reach, LOWEST) ? 0 : rounded(Math.min(at.y, REACH)),
  };
  for (const point of [at, place]) {
    const gaps = vertices.map((vertex, index) => (index === except ? Infinity : distance(vertex, point)));
    const vertex = gaps.indexOf(Math.min(...gaps));
    if (gaps[vertex] <= reach) return { x: vertices[vertex].x, y: vertices[vertex].y, vertex };
  }
  return place;
}

/**
 * Drops the vertices that have no edge, and arches the edges that would lie along the ground.
 * @param {Drawing} drawing
 * @returns {Drawing}
 */
function settled({ vertices, edges }) {
  const used = [...new Set(edges.flatMap(({ from, to }) => [from, to]))].sort((a, b) => a - b);
  const places = new Map(used.map((old, index) => [old, index]));
  /** @param {Edge} edge */
  const settle = (edge) => {
    const [from, to] = [vertices[edge.from], vertices[edge.to]];
    const up = from.y === 0 && to.y === 0 ? Math.sign(to.x - from.x) : 0;
    const bend = up && edge.bend * up < 0.1 ? 0.4 * up : clamp(rounded(edge.bend), -MOST_BEND, MOST_BEND);
    return { ...edge, bend, from: places.get(edge.from) ?? 0, to: places.get(edge.to) ?? 0 };
  };
  return { vertices: used.map((index) => vertices[index]), edges: edges.map(settle) };
}

/**
 * The direction with most room for a loop, with a liking for upright.
 * @param {Drawing} drawing
 * @param {Point} at
 */
function loopBend(drawing, at) {
  const taken = shapesOf(drawing).flatMap(({ curve: [from, out, back, to] }) => [
    ...(distance(from, at) === 0 ? [angle(at, out)] : []),
    ...(distance(to, at) === 0 ? [angle(at, back)] : []),
    ...(distance(from, at) + distance(to, at) === 0
      ? [angle(at, { x: (out.x + back.x) / 2, y: (out.y + back.y) / 2 })]
      : []),
  ]);
  const bends = Array.from({ length: 48 }, (_, index) => (index - 23) / 24).filter(
    (bend) => at.y > 0.7 || Math.abs(bend) < 0.4,
  );
  const appeal = bends.map(
    (bend) => Math.min(2, ...taken.map((way) => turnBetween(way, Math.PI * (bend + 0.5)))) - 0.2 * Math.abs(bend),
  );
  return bends[appeal.indexOf(Math.max(...appeal))];
}

/**
 * Spreads the edges that join the same two vertices as this one.
 * @param {Drawing} drawing
 * @param {Edge} edge
 * @returns {Drawing}
 */
function fanned({ vertices, edges }, { from, to }) {
  const bundle = edges.filter(
    (edge) => (edge.from === from && edge.to === to) || (edge.from === to && edge.to === from),
  );
  if (from === to || bundle.length < 2) return { vertices, edges };
  const [start, end] = [vertices[from], vertices[to]];
  const step = Math.min(0.9 / (bundle.length - 1), 0.4 / Math.max(1, distance(start, end)));
  /** @param {number} rank */
  const bendOf = (rank) =>
    start.y + end.y === 0 ? Math.sign(end.x - start.x) * (0.3 + rank * step) : (rank - (bundle.length - 1) / 2) * step;
  const spread = edges.map((edge) =>
    bundle.includes(edge) ? { ...edge, bend: bendOf(bundle.indexOf(edge)) * (edge.from === from ? 1 : -1) } : edge,
  );
  return { vertices, edges: spread };
}

/**
 * @param {Drawing} drawing
 * @param {Spot} start
 * @param {Spot} end The same place as the start makes a loop.
 * @param {Colour} colour
 */
export function addEdge(drawing, start, end, colour) {
  const [vertices, names] = [[...drawing.vertices], new Set(drawing.vertices.map(({ name }) => name))];
  /** @param {Spot} spot */
  const vertexAt = ({ x, y, vertex }) => {
    let name = 1;
    while (names.has(`${name}`)) name += 1;
    if (vertex === undefined) names.add(`${name}`);
    return vertex ?? vertices.push({ name: `${name}`, x, y }) - 1;
  };
  const [from, isLoop] = [vertexAt(start), distance(start, end) === 0];
  const edge = { from, to: isLoop ? from : vertexAt(end), colour, bend: isLoop ? loopBend(drawing, start) : 0 };
  return settled(fanned({ vertices, edges: [...drawing.edges, edge] }, edge));
}

/**
 * A vertex that is put on another becomes that one.
 * @param {Drawing} drawing
 * @param {number} index
 * @param {Spot} spot
 */
export function moveVertex({ vertices, edges }, index, { x, y, vertex = index }) {
  if (vertex === index) return settled({ vertices: vertices.with(index, { ...vertices[index], x, y }), edges });
  /** @param {number} end */
  const merged = (end) => (end === index ? vertex : end);
  const joined = edges.map((edge) => ({ ...edge, from: merged(edge.from), to: merged(edge.to) }));
  let drawing = { vertices, edges: joined };
  for (const [place, { from, to }] of edges.entries()) {
    if (from !== index && to !== index) continue;
    const edge = drawing.edges[place];
    const others = { vertices, edges: drawing.edges.toSpliced(place, 1) };
    drawing =
      edge.from === edge.to
        ? { vertices, edges: drawing.edges.with(place, { ...edge, bend: loopBend(others, { x, y }) }) }
        : fanned(drawing, edge);
  }
  return settled(drawing);
}

/**
 * An edge that is within reach of straight becomes straight.
 * @param {Drawing} drawing
 * @param {number} number
 * @param {Point} through
 * @param {number} reach
 */
export function bendEdge({ vertices, edges }, number, through, reach) {
  const edge = edges[number - 1];
  const [from, to] = [vertices[edge.from], vertices[edge.to]];
  const bend = bendThrough(from, to, { x: through.x, y: Math.max(through.y, LOWEST) });
  const isStraight = from !== to && Math.abs(bend) * distance(from, to) < reach / 2;
  return settled({ vertices, edges: edges.with(number - 1, { ...edge, bend: isStraight ? 0 : bend }) });
}

/** @type {(drawing: Drawing, number: number, colour: Colour) => Drawing} */
export const recolour = ({ vertices, edges }, number, colour) => ({
  vertices,
  edges: edges.with(number - 1, { ...edges[number - 1], colour }),
});

/** @type {(drawing: Drawing, numbers: number[]) => Drawing} */
export const removeEdges = ({ vertices, edges }, numbers) =>
  settled({ vertices, edges: edges.filter((_, index) => !numbers.includes(index + 1)) });

/** @type {(drawing: Drawing, vertex: number) => Drawing} */
export const removeVertex = ({ vertices, edges }, vertex) =>
  settled({ vertices, edges: edges.filter(({ from, to }) => from !== vertex && to !== vertex) });

/**
 * Is the same for drawings that differ only in where their things lie, and so have the same answers.
 * @param {Drawing} drawing
 */
export const structureOf = ({ vertices, edges }) =>
  `${edges.map(({ from, to, colour }) => [from, to, colour])} ${vertices.map(({ y }) => y === 0)}`;
