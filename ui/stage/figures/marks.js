/** Turns a scene's marks into Plotly traces for the axes on screen. The overlay paints these. */

import { listOf, resolve, resolveList } from "../state/store.js";
import { crowdTraces } from "./crowd.js";

/** @typedef {import("./axes.js").Axes} Axes */
/** @typedef {{ values: Values, axes: Axes, selected: number, scale: number }} View */

const CROWD = 400;

/** @param {Py.Mark} mark @param {View} view @returns {Trace[]} */
export function tracesOf(mark, view) {
  const { values, axes, selected } = view;
  if (mark.kind === "DataPoints") return dataPoints(mark, view);
  if (mark.kind === "Crowd") return crowdTraces(mark, values);
  const style = styleOf(mark);
  switch (mark.kind) {
    case "Curve":
    case "Area":
    case "Dots":
    case "Labels":
      return [{ ...style, x: resolveList(mark.x, values), y: resolveList(mark.y, values) }];
    case "Band": {
      const x = resolve(mark.x, values);
      return [{ ...style, x: [x, x], y: [axes.y.low, axes.y.high] }];
    }
    case "Ellipses":
      return mark.centre.includes(null) ? [] : [{ ...style, ...ellipses(mark) }];
    case "Arrow":
      return mark.tail.includes(null) ? [] : [{ ...style, ...arrow(mark, axes) }];
  }

  const [x0, y0, slope] = [mark.line.x, mark.line.y, mark.line.slope].map((each) =>
    resolve(each, values),
  );
  if (x0 === null || y0 === null || slope === null) return [];
  const line = (/** @type {number} */ at) => y0 + slope * (at - x0);
  const [xs, ys] = [listOf("x", values), listOf("y", values)];
  if (mark.kind === "Stamps") {
    // The selected one is a trace of its own, so that the others need no repainting as it moves.
    const others = xs.slice(0, mark.limit).filter((_, i) => i !== selected);
    const held = selected < 0 ? [] : [xs.slice(selected, selected + 1)];
    return [others, ...held].map((places) => ({ ...style, ...stamps(places, line, mark) }));
  }
  if (mark.kind === "Residuals") return [{ ...style, ...residuals(xs, ys, line, axes) }];
  if (mark.kind === "Squares") return [{ ...style, ...squares(xs, ys, line, mark.limit, view) }];
  const ends = visibleSpan(x0, y0, slope, axes);
  return ends ? [{ ...style, x: ends, y: ends.map(line) }] : [];
}

/** A curve or dots that refer to no value, and so need no figure. @param {Py.Mark} mark @returns {Trace[]} */
export function fixedTrace(mark) {
  if (mark.kind !== "Curve" && mark.kind !== "Dots") return [];
  return [{ ...styleOf(mark), x: resolveList(mark.x, {}), y: resolveList(mark.y, {}) }];
}

const WIDTHS = { Area: 0, Band: 14, Residuals: 1.5, Squares: 1.5, Stamps: 1.5, Arrow: 2.5 };

/**
 * How a mark is painted, wherever it is.
 * @param {Exclude<Py.Mark, Py.DataPoints | Py.Crowd>} mark @returns {Omit<Trace, "x" | "y">}
 */
export function styleOf(mark) {
  const { color } = mark;
  const named = { type: /** @type {const} */ ("scatter"), name: "name" in mark ? mark.name : "" };
  if (mark.kind === "Dots") {
    const size = /** @type {number | number[]} */ (mark.size);
    return { ...named, mode: "markers", marker: { color, symbol: mark.symbol, size } };
  }
  if (mark.kind === "Labels") {
    const lettersAcross = mark.letters_across;
    const textfont = { color, size: lettersAcross ? 15 : 14 };
    return { ...named, mode: "text", text: mark.texts, textfont, lettersAcross };
  }
  const line =
    "width" in mark
      ? { color, width: mark.width, dash: mark.dash }
      : { color, width: WIDTHS[mark.kind], dash: "solid" };
  const fillcolor = mark.kind === "Area" ? color : "fill" in mark ? mark.fill : null;
  return { ...named, mode: "lines", line, ...(fillcolor && { fill: "toself", fillcolor }) };
}

/** The names of the values that a mark follows without waiting for Python. @param {Py.Mark} mark */
export function namesIn(mark) {
  if (mark.kind === "Crowd") return ["yours"];
  /** @type {(Py.Live | Py.LiveNumbers)[]} */
  const given = [];
  if ("line" in mark) given.push(mark.line.x, mark.line.y, mark.line.slope);
  if ("line" in mark && mark.kind !== "StraightLine") given.push("x", "y");
  if ("x" in mark) given.push(mark.x);
  if ("y" in mark) given.push(mark.y);
  if ("labels" in mark) given.push(mark.labels);
  return given.flatMap((each) =>
    (Array.isArray(each) ? each : [each]).filter((name) => typeof name === "string"),
  );
}

/** @param {Py.DataPoints} mark @param {View} view @returns {Trace[]} */
function dataPoints(mark, view) {
  const x = known(resolveList(mark.x, view.values));
  const y = mark.on_a_line ? x.map(() => 0) : known(resolveList(mark.y, view.values));
  return [...points(x, y, mark, view), ...(mark.numbered ? [numbers(x, y, view)] : [])];
}

/** Numbers that Python never leaves undefined. @param {Py.Numbers} list */
const known = (list) => /** @type {number[]} */ (list);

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
 * @param {number[]} x @param {number[]} y @param {Py.DataPoints} mark @param {View} view
 * @returns {Trace[]}
 */
function points(x, y, { name, labels, selectable }, view) {
  if (!x.length) return [];
  const i = Math.min(view.selected, x.length - 1);
  const size = x.length > CROWD ? 5 : x.length > 80 ? 8 : 12;
  /** @type {(x: number[], y: number[], color: Py.Paint, symbol: string, size: number) => Trace} */
  const dots = (x, y, color, symbol, size) => ({
    type: "scatter",
    mode: "markers",
    x,
    y,
    marker: { color, symbol, size },
  });
  if (i < 0 && !labels) return [{ ...dots(x, y, "$point", "circle", size), meta: "data" }];
  const ring = { ...dots([x[i]], [y[i]], "$point/0.55", "circle-open", labels ? 24 : 20), name };
  if (labels) {
    const given = resolveList(labels, view.values);
    return [
      ...labeledDots(x, y, (k) => Boolean(given[k]), size + 2),
      ...(selectable && i >= 0 ? [ring] : []),
    ];
  }
  const color = x.length > CROWD ? "$point/0.45" : "$point";
  return [
    dots(x.toSpliced(i, 1), y.toSpliced(i, 1), color, "circle", size),
    dots([x[i]], [y[i]], "$point", "circle", selectable ? 12 : size),
    ...(selectable ? [ring] : []),
  ];
}

/**
 * Positive points are filled, and negative ones hollow.
 * @param {number[]} x @param {number[]} y @param {(index: number) => boolean} isPositive @param {number} size
 * @returns {Trace[]}
 */
export function labeledDots(x, y, isPositive, size) {
  /** @type {(positive: boolean, color: Py.Paint, size: number) => Trace} */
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
    { ...dots(false, "$point", size + 1), meta: "label_0" },
    { ...dots(false, "$paper", hole + 1), meta: null },
    { ...dots(true, "$point", size - 2), meta: "label_1" },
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
    textfont: { color: "$point", size: 14 },
  };
}

/**
 * In a crowd, the residuals within one column of pixels are drawn as the one segment they cover.
 * @param {number[]} xs @param {number[]} ys @param {(x: number) => number} line @param {Axes} axes
 */
function residuals(xs, ys, line, axes) {
  const isCrowd = xs.length > CROWD;
  const count = isCrowd ? Math.ceil(axes.x.to) + 1 : xs.length;
  const places = new Float64Array(count);
  const bottoms = new Float64Array(count).fill(Infinity);
  const tops = new Float64Array(count).fill(-Infinity);
  for (let i = 0; i < xs.length; i++) {
    const column = isCrowd ? Math.round(axes.x.pixel(xs[i])) : i;
    if (!(column >= 0 && column < count)) continue;
    const fitted = line(xs[i]);
    if (tops[column] === -Infinity) places[column] = xs[i];
    bottoms[column] = Math.min(bottoms[column], fitted, ys[i]);
    tops[column] = Math.max(tops[column], fitted, ys[i]);
  }
  const { low, high } = axes.y;
  /** @type {Pick<Trace, "x" | "y">} */
  const segments = { x: [], y: [] };
  for (let k = 0; k < count; k++) {
    if (bottoms[k] > high || tops[k] < low) continue;
    segments.x.push(places[k], places[k], null);
    segments.y.push(Math.max(bottoms[k], low), Math.min(tops[k], high), null);
  }
  return segments;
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

/** @param {number[]} places @param {(x: number) => number} line @param {Py.Stamps} mark */
function stamps(places, line, { dx, dy }) {
  return {
    x: places.flatMap((x) => [...known(dx).map((offset) => x + offset), null]),
    y: places.flatMap((x) => [...known(dy).map((offset) => line(x) + offset), null]),
  };
}

const CIRCLE = Array.from({ length: 73 }, (_, k) =>
  [Math.cos, Math.sin].map((f) => f((k * Math.PI) / 36)),
);

/** @param {Py.Ellipses} mark */
function ellipses(mark) {
  const [u, v] = mark.axes.map(known);
  const [x, y] = known(mark.centre).map((centre, k) =>
    known(mark.radii).flatMap((radius) => [
      ...CIRCLE.map(([cos, sin]) => centre + radius * (u[k] * cos + v[k] * sin)),
      null,
    ]),
  );
  return { x, y };
}

/** @param {Py.Arrow} mark @param {Axes} axes */
function arrow(mark, { x, y }) {
  const { pixels } = mark;
  const [[x0, y0], direction] = [mark.tail, mark.direction].map(known);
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
