/** A class's answers as dots or polylines, with the reader's own picked out. */

import { runsOf, touches } from "./touching.js";

const [MANY_DOTS, MANY_LINES] = [100, 40];

/** @param {Py.Crowd} mark */
const isDotted = (mark) => mark.x.length === 1;

/** The corners of one answer. @param {Py.Crowd} mark @param {Py.Numbers} row */
function cornersOf(mark, row) {
  const [x, y] = [mark.x, mark.y].map((corners) =>
    corners.map((weights) => {
      let sum = Number(weights[0]);
      for (let k = 1; k < weights.length; k++) sum += Number(weights[k]) * Number(row[k - 1]);
      return sum;
    }),
  );
  return { x, y };
}

/** @param {Py.Crowd} mark @param {Py.Paint} color @param {number} size @param {number} width @returns {Omit<Trace, "x" | "y">} */
const styled = (mark, color, size, width) =>
  isDotted(mark)
    ? { type: "scatter", mode: "markers", marker: { color, symbol: "circle", size } }
    : { type: "scatter", mode: "lines", line: { color, width } };

/** @param {Py.Crowd} mark */
export const ownStyle = (mark) => styled(mark, "$own", 16, 3.5);

/** @param {Py.Crowd} mark @param {Values} values @returns {Trace[]} */
export function crowdTraces(mark, { yours }) {
  const each = mark.rows.map((row) => cornersOf(mark, row));
  const gap = isDotted(mark) ? [] : [null];
  const [x, y] = /** @type {const} */ (["x", "y"]).map((name) =>
    each.flatMap((corners) => [...corners[name], ...gap]),
  );
  // The painter is quickest with lines of one pixel at most.
  const [size, width] = [each.length > MANY_DOTS ? 7 : 10, each.length > MANY_LINES ? 0.6 : 1.2];
  const all = { ...styled(mark, mark.color, size, width), x, y, grows: true };
  const own = each[mark.owners.indexOf(Number(yours ?? -1))];
  return own ? [all, { ...ownStyle(mark), ...own, name: mark.name, isOnTop: true }] : [all];
}

/** The place of the answer that is nearest to a pixel, if one is near. @param {Py.Crowd} mark @param {Point} at @param {import("./axes.js").Axes} axes */
export function ownerAt(mark, at, axes) {
  const traces = mark.rows.map((row) => ({ ...ownStyle(mark), ...cornersOf(mark, row) }));
  for (const reach of [3, 6, 12]) {
    const found = traces.findIndex((trace) => touches(trace, runsOf(trace, axes), at, reach));
    if (found >= 0) return mark.owners[found];
  }
  return null;
}
