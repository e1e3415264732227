// The pictures between two frames of a derivation.

import { along, between, clamp, distance, mapped } from "./geometry.js";

/** @import {Curve, Point, Shape} from "./geometry.js" */

/** @param {number} time */
const eased = (time) => (1 - Math.cos(Math.PI * clamp(time, 0, 1))) / 2;

/** @type {(a: Curve, b: Curve) => number} */
const apart = (a, b) => a.reduce((sum, point, index) => sum + distance(point, b[index]), 0);

/**
 * Edges of the same number move into each other. One without a partner shrinks to its foot and fades.
 * @param {Shape[]} from
 * @param {Shape[]} to
 * @param {number} time
 * @returns {Shape[]}
 */
export function morph(from, to, time) {
  if (time <= 0 || time >= 1) return time <= 0 ? from : to;
  const share = eased(time);
  const [starts, ends] = [from, to].map((shapes) => new Map(shapes.map((shape) => [shape.number, shape])));
  /** @type {(shape: Shape, size: number) => Shape} */
  const shrunk = (shape, size) => {
    const foot = shape.curve[0].y <= shape.curve[3].y ? shape.curve[0] : shape.curve[3];
    return { ...shape, curve: mapped(shape.curve, (point) => between(foot, point, size)), opacity: size };
  };
  const moved = from.map((start) => {
    const end = ends.get(start.number);
    if (!end) return shrunk(start, 1 - share);
    const reversed = mapped(end.curve, (_, index) => end.curve[3 - index]);
    const target = apart(start.curve, reversed) < apart(start.curve, end.curve) ? reversed : end.curve;
    return {
      ...(share < 0.5 ? start : end),
      curve: mapped(start.curve, (point, index) => between(point, target[index], share)),
    };
  });
  return [...moved, ...to.filter(({ number }) => !starts.has(number)).map((shape) => shrunk(shape, share))];
}

/**
 * As `morph`, but these edges first shrink to one point, and take with them whatever they carry.
 * @param {Shape[]} from
 * @param {Shape[]} to
 * @param {number[]} edges
 * @param {number} time
 */
export function fuse(from, to, edges, time) {
  /** @param {Shape[]} shapes */
  const joints = (shapes) =>
    shapes.filter(({ number }) => edges.includes(number)).flatMap(({ curve }) => [curve[0], curve[3]]);
  const point = joints(to).reduce((mean, joint, index) => between(mean, joint, 1 / (index + 1)), { x: 0, y: 0 });
  const merged = joints(from);
  /** @param {Point} end */
  const isMerged = (end) => merged.some((joint) => distance(joint, end) === 0);
  const pinched = from.map((shape) => {
    const [start, , , end] = shape.curve;
    if (edges.includes(shape.number)) {
      const middle = along(shape.curve, 0.5);
      return { ...shape, curve: mapped(shape.curve, (_, index) => (index % 3 ? between(point, middle, 0.12) : point)) };
    }
    /** @type {(control: Point, own: Point) => Point} */
    const carried = (control, own) =>
      isMerged(own) ? { x: control.x + point.x - own.x, y: control.y + point.y - own.y } : control;
    return { ...shape, curve: mapped(shape.curve, (control, index) => carried(control, index < 2 ? start : end)) };
  });
  return time < 0.5 ? morph(from, pinched, 2 * time) : morph(pinched, to, 2 * time - 1);
}
