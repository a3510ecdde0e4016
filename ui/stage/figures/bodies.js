/** Turns the bodies of a 3-D figure into flat pieces, which are painted from the back to the front. */

import { clipped, pathOf } from "./camera.js";

/** @typedef {import("./camera.js").Place} Place */
/** @typedef {{ camera: import("./camera.js").Camera, ranges: Interval[], scale: number }} View */
/** @typedef {{ trace: Trace, depth: number }} Piece */

const LEAST_CELLS = 6; // Along each side of a surface, so that things can be in front of a part of it.
const CROWD = 300; // So many beads are one piece.
const IN_FRONT = 0.25; // What lies on a surface is moved this much nearer, and so painted over it.

/** A body's points, with NaN for what is undefined. @param {Py.Body} body @returns {number[][]} */
export function pointsOf(body) {
  const rows = body.kind === "Surface" ? gridOf(body).flat() : body.points;
  return rows.map((row) => row.map((value) => value ?? Number.NaN));
}

/** @param {Py.Surface} surface */
const gridOf = ({ x, y, z }) => x.map((row, i) => row.map((each, j) => [each, y[i][j], z[i][j]]));

/** The ranges that the figure gives, and for its other axes those of its bodies. @param {Py.Solid} solid @returns {Interval[]} */
export function rangesOf({ ranges, bodies }) {
  const points = ranges.length < 3 ? bodies.flatMap(pointsOf) : [];
  return [0, 1, 2].map((axis) => {
    if (ranges[axis]) return ranges[axis];
    const values = points.map((point) => point[axis]).filter(Number.isFinite);
    const [low, high] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 0];
    const room = 0.03 * (high - low) || Math.abs(high) || 1;
    return [low - room, high + room];
  });
}

/** @param {Py.Numbers} point @param {Interval[]} ranges @returns {Place} */
export function placeOf(point, ranges) {
  return ranges.map(([low, high], k) => (2 * ((point[k] ?? Number.NaN) - low)) / (high - low) - 1);
}

/** @param {Py.Body} body @param {View} view @returns {Piece[]} */
export function piecesOf(body, view) {
  if (body.kind === "Surface") return cells(body, view);
  const places = body.points.map((point) => placeOf(point, view.ranges));
  if (body.kind === "Beads") return beads(body, places, view);
  if (body.kind === "Polygon") return piece(places, filled(body.color, body.opacity), view);
  const line = { color: body.color, width: 0.6 * body.width, dash: body.dash };
  return places.slice(1).flatMap((to, i) => piece([places[i], to], { line }, view, IN_FRONT));
}

/** @param {Py.Color} color @param {number} opacity @returns {Partial<Trace>} */
function filled(color, opacity) {
  const fillcolor = /** @type {Py.Paint} */ (`${color}/${opacity.toFixed(2)}`);
  return { fill: "toself", fillcolor, line: { color: fillcolor, width: 0.6 } };
}

/** @param {Place[]} corners @param {Partial<Trace>} style @param {View} view @returns {Piece[]} */
function piece(corners, style, { camera }, nearer = 0) {
  if (!corners.every((place) => place.every(Number.isFinite))) return [];
  const seen = clipped(corners).map((place) => camera.see(place));
  if (!seen.length) return [];
  const depth = seen.reduce((sum, each) => sum + each.depth, 0) / seen.length + nearer;
  return [{ trace: { ...pathOf(seen), mode: "lines", ...style }, depth }];
}

/** Paler with height, unless it is a backdrop. @param {Py.Surface} surface @param {View} view */
function cells(surface, view) {
  const coarse = gridOf(surface).map((row) => row.map((point) => placeOf(point, view.ranges)));
  const grid = transposed(transposed(coarse.map(divided)).map(divided));
  return grid.slice(1).flatMap((row, i) =>
    row.slice(1).flatMap((corner, j) => {
      const corners = [grid[i][j], grid[i][j + 1], corner, row[j]];
      const shade = surface.backdrop ? 0.8 : 0.42 - 0.2 * Math.max(-1, Math.min(1, corner[2]));
      return piece(corners, filled(surface.color, shade * surface.opacity), view);
    }),
  );
}

/** @param {Place[][]} grid */
const transposed = (grid) => grid[0].map((_, j) => grid.map((row) => row[j]));

/** With more places between these, if they are too few. @param {Place[]} places */
function divided(places) {
  const parts = Math.ceil(LEAST_CELLS / (places.length - 1));
  if (parts === 1) return places;
  const between = (/** @type {Place} */ to, /** @type {number} */ i) =>
    Array.from({ length: parts }, (_, step) =>
      places[i].map((from, k) => from + ((step + 1) / parts) * (to[k] - from)),
    );
  return [places[0], ...places.slice(1).flatMap(between)];
}

/** @param {Py.Beads} body @param {Place[]} places @param {View} view @returns {Piece[]} */
function beads({ color, symbol, size, text }, places, { camera, scale }) {
  const seen = places
    .filter((place) => place.every((value) => Math.abs(value) <= 1.0001))
    .map((place) => camera.see(place));
  const marker = { color, symbol, size: 2.2 * size };
  const markers = (seen.length < CROWD ? seen.map((each) => [each]) : [seen]).map((group) => ({
    trace: { ...pathOf(group), mode: "markers", marker },
    depth: group.length > 1 ? Number.POSITIVE_INFINITY : group[0].depth + IN_FRONT,
  }));
  if (!text) return markers;
  const above = seen.map(({ x, y }) => ({ x, y: y - (size + 14) * scale }));
  const [texts, textfont] = [seen.map(() => text), { color, size: 16 }];
  const names = { ...pathOf(above), mode: "text", text: texts, textfont };
  return [...markers, { trace: names, depth: Number.POSITIVE_INFINITY }];
}
