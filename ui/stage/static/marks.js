/** Turns a scene's marks into Plotly traces for the axes on screen. The overlay paints these. */

import { listOf, resolve } from "./store.js";

/** @typedef {import("./axes.js").Axes} Axes */
/** @typedef {{ values: Values, axes: Axes, selected: number, scale: number }} View */

const CROWD = 400;

/** @param {Mark} mark @param {View} view @returns {Trace[]} */
export function tracesOf(mark, view) {
  const [x, y] = [mark.x, mark.y].map((list = []) =>
    typeof list === "string"
      ? listOf(list.slice(1), view.values)
      : list.map((ref) => resolve(ref, view.values)),
  );
  if (mark.type === "scatter") return [{ ...mark, type: "scatter", x, y }];
  if (mark.type === "column") {
    const { low, high } = view.axes.y;
    return [{ ...mark, type: "scatter", x: [x[0], x[0]], y: [low, high] }];
  }
  const [xs, ys] = /** @type {number[][]} */ ([x, y]);
  if (mark.type === "points") {
    const heights = mark.flat ? xs.map(() => 0) : ys;
    return [
      ...points(xs, heights, mark, view),
      ...(mark.numbered ? [numbers(xs, heights, view)] : []),
    ];
  }

  const [x0, y0, slope] = [...mark.through, mark.slope].map((ref) => resolve(ref, view.values));
  if (x0 === null || y0 === null) return [];
  const { name, fillcolor } = mark;
  const style = { type: /** @type {const} */ ("scatter"), mode: "lines", line: mark.line, name };
  if (mark.type === "ellipses") return [{ ...style, ...ellipses(x0, y0, mark) }];
  if (mark.type === "arrow") return [{ ...style, ...arrow(x0, y0, mark, view.axes) }];

  if (slope === null) return [];
  const line = (/** @type {number} */ at) => y0 + slope * (at - x0);
  if (mark.type === "stamps")
    return [{ ...style, fill: mark.fill, fillcolor, ...stamps(xs, line, mark, view.selected) }];
  if (mark.type === "residuals") return [{ ...style, ...residuals(xs, ys, line, view.axes) }];
  if (mark.type === "squares") {
    return [{ ...style, fill: "toself", fillcolor, ...squares(xs, ys, line, mark.limit, view) }];
  }
  const ends = visibleSpan(x0, y0, slope, view.axes);
  return ends ? [{ ...style, x: ends, y: ends.map(line) }] : [];
}

/**
 * The x from which and to which a line is inside the plot, or null if it misses the plot.
 * @param {number} x0 @param {number} y0 @param {number} slope @param {Axes} axes
 */
export function visibleSpan(x0, y0, slope, { x, y }) {
  if (slope === 0) return y.shows(y0) ? [x.low, x.high] : null;
  const crossings = [y.low, y.high].map((edge) => x0 + (edge - y0) / slope);
  const span = [Math.max(x.low, Math.min(...crossings)), Math.min(x.high, Math.max(...crossings))];
  return span[0] <= span[1] ? span : null;
}

/**
 * The selected point is a trace of its own, so that the others need no repainting as it moves.
 * @param {number[]} x @param {number[]} y @param {Mark} mark @param {View} view
 * @returns {Trace[]}
 */
function points(x, y, { name, labels, still }, view) {
  if (!x.length) return [];
  const i = Math.min(view.selected, x.length - 1);
  const size = x.length > CROWD ? 5 : x.length > 80 ? 8 : 12;
  /** @type {(x: number[], y: number[], color: string, symbol: string, size: number) => Trace} */
  const dots = (x, y, color, symbol, size) => ({
    type: "scatter",
    mode: "markers",
    x,
    y,
    marker: { color, symbol, size },
  });
  if (i < 0 && !labels) return [{ ...dots(x, y, "$point", "circle", size), name: "data" }];
  const ring = { ...dots([x[i]], [y[i]], "$point/0.55", "circle-open", labels ? 24 : 20), name };
  if (labels) {
    const given = typeof labels === "string" ? listOf(labels.slice(1), view.values) : labels;
    return [
      ...labeledDots(x, y, (k) => Boolean(given[k]), size + 2),
      ...(still || i < 0 ? [] : [ring]),
    ];
  }
  const color = x.length > CROWD ? "$point/0.45" : "$point";
  return [
    dots(x.toSpliced(i, 1), y.toSpliced(i, 1), color, "circle", size),
    dots([x[i]], [y[i]], "$point", "circle", 12),
    ring,
  ];
}

/**
 * Positive points are filled, and negative ones hollow.
 * @param {number[]} x @param {number[]} y @param {(index: number) => boolean} isPositive @param {number} size
 * @returns {Trace[]}
 */
export function labeledDots(x, y, isPositive, size) {
  /** @type {(positive: boolean, color: string, size: number) => Trace} */
  const dots = (positive, color, size) => ({
    type: "scatter",
    mode: "markers",
    x: x.filter((_, k) => isPositive(k) === positive),
    y: y.filter((_, k) => isPositive(k) === positive),
    marker: { color, symbol: "circle", size },
  });
  // A positive point in the place of a negative one shows inside its ring.
  const hole = size - Math.min(4, size / 3);
  return [
    { ...dots(false, "$point", size + 1), meta: "label 0" },
    { ...dots(false, "$paper", hole + 1), meta: null },
    { ...dots(true, "$point", size - 2), meta: "label 1" },
  ];
}

/** Each point's number, above it. @param {number[]} x @param {number[]} y @param {View} view @returns {Trace} */
function numbers(x, y, { axes, scale }) {
  const together = (/** @type {number} */ i) =>
    [...x.keys()].filter((k) => x[k] === x[i] && y[k] === y[i]).map((k) => k + 1);
  return {
    type: "scatter",
    mode: "text",
    x,
    y: y.map((value) => axes.y.value(axes.y.pixel(value) - 21 * scale)),
    text: x.map((_, i) => together(i).join(", ")),
    textfont: { color: "$point", size: 13 },
  };
}

/**
 * In a crowd, the residuals within one column of pixels are drawn as the one segment they cover.
 * @param {number[]} xs @param {number[]} ys @param {(x: number) => number} line @param {Axes} axes
 */
function residuals(xs, ys, line, axes) {
  /** @type {Map<number, [number, number, number]>} */
  const columns = new Map();
  const { low, high } = axes.y;
  xs.forEach((x, i) => {
    const key = xs.length > CROWD ? Math.round(axes.x.pixel(x)) : i;
    const fitted = line(x);
    const column = columns.get(key);
    const [bottom, top] = fitted < ys[i] ? [fitted, ys[i]] : [ys[i], fitted];
    if (!column) columns.set(key, [x, bottom, top]);
    else [column[1], column[2]] = [Math.min(column[1], bottom), Math.max(column[2], top)];
  });
  const seen = [...columns.values()].filter(([, bottom, top]) => bottom <= high && top >= low);
  return {
    x: seen.flatMap(([x]) => [x, x, null]),
    y: seen.flatMap(([, bottom, top]) => [Math.max(bottom, low), Math.min(top, high), null]),
  };
}

/**
 * Each square stands on its residual, on the side where the line does not cut through it.
 * @param {number[]} xs @param {number[]} ys @param {(x: number) => number} line
 * @param {number} limit @param {View} view
 */
function squares(xs, ys, line, limit, { axes, selected }) {
  const widthPerHeight = Math.abs(axes.y.scale / axes.x.scale);
  const side = line(axes.x.high) >= line(axes.x.low) ? -1 : 1;
  const corners = firstAndSelected(xs, limit, selected).map((i) => {
    const [x, y, fitted] = [xs[i], ys[i], line(xs[i])];
    const far = x + side * (y - fitted) * widthPerHeight;
    return { x: [x, x, far, far, x, null], y: [fitted, y, y, fitted, fitted, null] };
  });
  return { x: corners.flatMap(({ x }) => x), y: corners.flatMap(({ y }) => y) };
}

/** @param {number[]} xs @param {number} limit @param {number} selected */
function firstAndSelected(xs, limit, selected) {
  return [...xs.keys()].filter((i) => i < limit || i === selected);
}

/** @param {number[]} xs @param {(x: number) => number} line @param {Mark} mark @param {number} selected */
function stamps(xs, line, { dx, dy, limit }, selected) {
  const places = firstAndSelected(xs, limit, selected).map((i) => xs[i]);
  return {
    x: places.flatMap((x) => [...dx.map((offset) => x + offset), null]),
    y: places.flatMap((x) => [...dy.map((offset) => line(x) + offset), null]),
  };
}

const CIRCLE = Array.from({ length: 73 }, (_, k) =>
  [Math.cos, Math.sin].map((f) => f((k * Math.PI) / 36)),
);

/** @param {number} x0 @param {number} y0 @param {Mark} mark */
function ellipses(x0, y0, { axes: [u, v], radii }) {
  const [x, y] = [x0, y0].map((centre, k) =>
    radii.flatMap((radius) => [
      ...CIRCLE.map(([cos, sin]) => centre + radius * (u[k] * cos + v[k] * sin)),
      null,
    ]),
  );
  return { x, y };
}

/** @param {number} x0 @param {number} y0 @param {Mark} mark @param {Axes} axes */
function arrow(x0, y0, { direction, pixels }, { x, y }) {
  if (!pixels) return { x: [], y: [] };
  const angle = Math.atan2(direction[1] * y.scale, direction[0] * x.scale);
  const from = (
    /** @type {number[]} */ at,
    /** @type {number} */ turn,
    /** @type {number} */ length,
  ) => [at[0] + length * Math.cos(angle + turn), at[1] + length * Math.sin(angle + turn)];
  const tail = [x.pixel(x0), y.pixel(y0)];
  const tip = from(tail, 0, pixels);
  const barb = Math.min(10, pixels / 2);
  const corners = [tail, tip, from(tip, 2.7, barb), tip, from(tip, -2.7, barb)];
  return { x: corners.map((at) => x.value(at[0])), y: corners.map((at) => y.value(at[1])) };
}
