/** The axes of a 3-D figure: three ruled walls behind its bodies, with ticks and titles. */

import { pathOf } from "./camera.js";

/** @typedef {import("./camera.js").Place} Place */
/** @typedef {import("./bodies.js").View & { width: number, words: import("../common/format.js").Words }} View */

const SIZE = 14;
const AXES = [0, 1, 2];

/** Round values in a range, about this many. @param {Interval} range @param {number} count */
export function ticksIn([low, high], count) {
  const decade = Math.floor(Math.log10((high - low) / count));
  const factor = [1, 2, 5, 10].find((k) => k * 10 ** decade * count >= high - low) ?? 10;
  const first = Math.ceil(low / (factor * 10 ** decade));
  const ticks = Array.from({ length: count + 1 }, (_, k) =>
    Number(((first + k) * factor * 10 ** decade).toPrecision(15)),
  );
  return ticks.filter((value) => value <= high);
}

/** The walls go under the bodies, and the texts over them. @param {string[]} titles @param {View} view @returns {{ walls: Trace[], texts: Trace[] }} */
export function boxTraces(titles, view) {
  const { camera, ranges, scale, words } = view;
  /** @type {Place} */
  const far = camera.toEye.map((each) => (each > 0 ? -1 : 1));
  const ticks = ranges.map(([low, high]) =>
    ticksIn([low, high], camera.unit < 110 * scale ? 3 : 5).map((value) => ({
      text: words.number(value, 12),
      at: (2 * (value - low)) / (high - low) - 1,
    })),
  );
  /** Across both walls that this axis runs along. @param {number} axis @param {number} at @param {Py.Paint} color @returns {Trace} */
  const rule = (axis, at, color) => {
    const corner = far.with(axis, at);
    const [first, last] = AXES.filter((k) => k !== axis).map((k) => corner.with(k, -far[k]));
    const seen = [first, corner, last].map((place) => camera.see(place));
    return { ...pathOf(seen), mode: "lines", line: { color, width: 1 } };
  };
  const walls = AXES.flatMap((axis) => [
    ...ticks[axis].map(({ at }) => rule(axis, at, "$guide/0.2")),
    ...[-1, 1].map((end) => rule(axis, end, "$guide/0.4")),
  ]);
  const texts = AXES.flatMap((axis) => labels(axis, titles[axis], ticks[axis], far, view));
  const text = texts.map((each) => each.text);
  const textfont = { color: /** @type {const} */ ("$point"), size: SIZE };
  // As one trace, of which a text that would overlap an earlier one is left out.
  return { walls, texts: [{ ...pathOf(texts), mode: "text", text, textfont }] };
}

/**
 * An axis's title and ticks: along the near edges of the floor, or the leftmost upright one.
 * @param {number} axis @param {string} title @param {{ text: string, at: number }[]} ticks
 * @param {Place} far the corner between the walls @param {View} view
 */
function labels(axis, title, ticks, far, { camera, scale, width }) {
  const size = SIZE * scale;
  const half = (/** @type {string} */ text) => 0.28 * size * text.length;
  const written = (/** @type {string} */ text, /** @type {Point} */ { x, y }) => ({
    text,
    x: Math.max(half(text), Math.min(width - half(text), x)),
    y,
  });
  if (axis === 2) {
    const [a, b] = camera.right.map((each) => (each > 0 ? -1 : 1));
    const top = camera.see([a, b, 1]);
    const numbers = ticks.map(({ text, at }) => {
      const { x, y } = camera.see([a, b, at]);
      return written(text, { x: x - half(text) - 5, y });
    });
    return [written(title, { x: top.x, y: top.y - 1.2 * size }), ...numbers];
  }
  const edge = far.with(1 - axis, -far[1 - axis]).with(axis, 0);
  const [middle, floor] = [camera.see(edge), camera.see([0, 0, far[2]])];
  const length = Math.hypot(middle.x - floor.x, middle.y - floor.y);
  const out = { x: (middle.x - floor.x) / length, y: (middle.y - floor.y) / length };
  const beside = (/** @type {string} */ text, /** @type {number} */ at, lines = 0) => {
    const { x, y } = camera.see(edge.with(axis, at));
    const drop = -far[2] * (0.7 + lines) * size;
    return written(text, { x: x + out.x * (half(text) + (0.3 + lines) * size), y: y + drop });
  };
  return [beside(title, 0, 1.7), ...ticks.map(({ text, at }) => beside(text, at))];
}
