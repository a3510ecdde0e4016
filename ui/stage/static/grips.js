/** Grips: the places where a figure can be held, and the edit that moving each one makes. */

import { roundTo } from "./axes.js";
import { visibleSpan } from "./marks.js";
import { listOf, resolve } from "./store.js";

/** @typedef {import("./axes.js").Axes} Axes */
/**
 * @typedef {object} Grip
 * @property {string} key
 * @property {string} testid
 * @property {string} label
 * @property {number} x
 * @property {number} y
 * @property {"x" | "y" | "xy"} free the directions in which it moves
 * @property {(to: Point) => Values} move
 * @property {number} [index] of the data point
 * @property {string} [color] of a grip that no mark shows
 */

/**
 * @param {PointsHandle} handle @param {number} index @param {Values} values
 * @param {import("./format.js").Words} words
 * @returns {Grip}
 */
export function pointGrip(handle, index, values, words) {
  const [xs, ys] = [listOf(handle.x, values), listOf(handle.y, values)];
  return {
    key: `point ${index}`,
    testid: "point",
    label: words.say("point", { i: index + 1 }),
    x: xs[index],
    y: ys[index],
    free: "xy",
    index,
    move: ({ x, y }) => ({ [handle.x]: xs.with(index, x), [handle.y]: ys.with(index, y) }),
  };
}

/** @param {DotHandle} handle @param {Values} values @param {Axes} axes @returns {Grip[]} */
export function dotGrips(handle, values, axes) {
  const [x, y] = [resolve(handle.x, values), resolve(handle.y, values)];
  if (x === null || y === null) return [];
  const free = /** @type {const} */ (["x", "y"]).filter((name) => typeof handle[name] === "string");
  return [
    {
      key: handle.id,
      testid: handle.id,
      label: handle.label,
      color: handle.color,
      ...inside({ x, y }, axes),
      free: /** @type {Grip["free"]} */ (free.join("")),
      move: (to) =>
        Object.fromEntries(free.map((name) => [String(handle[name]).slice(1), to[name]])),
    },
  ];
}

/** A handle whose place is off the plot waits at the edge. @param {Point} at @param {Axes} axes */
function inside(at, { x, y }) {
  return {
    x: x.shows(at.x) ? at.x : x.landing(x.pixel(at.x)),
    y: y.shows(at.y) ? at.y : y.landing(y.pixel(at.y)),
  };
}

/**
 * Where along x the line's two handles sit: where they were, for as long as the line is in view
 * there; otherwise on the part of it that is.
 * @param {number[]} before @param {number} w0 @param {number} w1 @param {Axes} axes
 */
export function lineStations(before, w0, w1, axes) {
  const usual = [0.15, 0.85].map((share) => axes.x.along(share));
  const inView = (/** @type {number} */ x) => axes.x.shows(x) && axes.y.shows(w0 + w1 * x);
  const span = visibleSpan(0, w0, w1, axes);
  for (const stations of [usual, before]) {
    if (stations.length && stations.every(inView)) return stations;
  }
  if (!span || axes.x.pixel(span[1]) - axes.x.pixel(span[0]) < 30) return usual;
  return [0.15, 0.85].map((share) => span[0] + share * (span[1] - span[0]));
}

/**
 * Each handle turns the line about the other, or about the origin if the line is pinned there.
 * @param {LineHandle} handle @param {number[]} stations
 * @param {number} w0 @param {number} w1 @param {Axes} axes
 * @returns {Grip[]}
 */
export function lineGrips(handle, stations, w0, w1, axes) {
  const ends = stations.map((x) => inside({ x, y: w0 + w1 * x }, axes));
  return ends.map((end, k) => ({
    key: `line ${k}`,
    testid: "line-handle",
    label: `${handle.label} ${k + 1}`,
    color: "$own",
    ...end,
    free: "y",
    /** @returns {Values} */
    move({ y }) {
      const pivot = handle.pinned ? { x: 0, y: 0 } : ends[1 - k];
      const run = end.x - pivot.x;
      if (run === 0) return {};
      const fine = axes.y.decade(y);
      const slope = roundTo((y - pivot.y) / run, fine - Math.ceil(Math.log10(Math.abs(run))));
      return { w0: roundTo(pivot.y - slope * pivot.x, fine), w1: slope };
    },
  }));
}
