/** In a story, a mark has its name beside it, at the first of several places that is clear. */

import { runsOf, touches } from "./touching.js";

/** @typedef {import("./axes.js").Axes} Axes */
/** @typedef {{ mark: Py.Mark, trace: Trace }} Named a mark, and the trace that has its name */

const SIZE = 15;
const GAP = 14; // Pixels between a dot and its name.
const ALONG = [1, 0, 0.85, 0.15, 0.7, 0.3, 0.5]; // Shares of the way along a line.

export class Names {
  /** Which of its places each name took. It keeps that one through a drag. @type {Map<string, number>} */
  taken = new Map();

  /**
   * The traces that write the names.
   * @param {Named[]} named @param {Trace[]} traces all that the names must keep clear of
   * @param {{ axes: Axes, scale: number, moving: boolean }} view
   */
  of(named, traces, { axes, scale, moving }) {
    const obstacles = moving ? [] : traces.map((trace) => ({ trace, runs: runsOf(trace, axes) }));
    return named.flatMap(({ mark, trace }) => {
      const [name, [run]] = [String(trace.name), runsOf(trace, axes)];
      if (!run) return [];
      const half = { x: 0.27 * SIZE * scale * name.length + 4, y: 0.5 * SIZE * scale + 3 };
      const places = placesFor(mark, inSight(run, axes), half, scale);
      if (!moving) {
        const costs = places.map((at) => cost(at, half, obstacles, axes));
        this.taken.set(name, costs.indexOf(Math.min(...costs)));
      }
      const at = within(places[this.taken.get(name) ?? 0] ?? places[0], half, axes);
      const label = written(name, mark.kind === "Crowd" ? "$own" : hueOf(mark), at, axes);
      obstacles.push({ trace: label, runs: [spread(at, half)] });
      return [{ ...label, key: trace.key, opacity: trace.opacity }];
    });
  }
}

/** A straight piece that passes the edges, cut back to them. @param {Point[]} run @param {Axes} axes */
function inSight(run, axes) {
  if (run.length !== 2) return run;
  const [a, b] = run;
  const shares = /** @type {const} */ (["x", "y"]).map((name) =>
    [axes[name].from, axes[name].to].map((edge) => (edge - a[name]) / (b[name] - a[name])),
  );
  const first = Math.max(0, ...shares.map((pair) => Math.min(...pair)));
  const last = Math.min(1, ...shares.map((pair) => Math.max(...pair)));
  if (!(first < last)) return run;
  const cut = [first, last].map((t) => ({ x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) }));
  return cut.sort((p, q) => p.x - q.x);
}

/** In order of preference. @param {Py.Mark} mark @param {Point[]} run @param {Point} half of the name's size @param {number} scale */
function placesFor(mark, run, half, scale) {
  const end = run[run.length - 1];
  const start = run.at(-2) ?? end;
  if (mark.kind === "Area") {
    const [xs, ys] = [run.map(({ x }) => x), run.map(({ y }) => y)];
    return [{ x: (Math.min(...xs) + Math.max(...xs)) / 2, y: Math.min(...ys) + 2 * half.y }];
  }
  if (start.x === end.x) {
    return [0, 1, -1].flatMap((down) =>
      [1, -1].map((side) => ({
        x: end.x + side * (half.x + GAP * scale),
        y: (start.y + end.y) / 2 + down * 2 * half.y,
      })),
    );
  }
  const slope = (end.y - start.y) / (end.x - start.x);
  const away = Math.abs(slope) * half.x + half.y + 4;
  return ALONG.flatMap((share) => {
    const x = start.x + half.x + share * (end.x - start.x - 2 * half.x);
    return [-1, 1].map((side) => ({ x, y: start.y + slope * (x - start.x) + side * away }));
  });
}

/** Points along a name, close enough that nothing passes between them. @param {Point} at @param {Point} half */
function spread(at, half) {
  const count = Math.ceil(half.x / half.y);
  const step = (half.x - half.y / 2) / count;
  return Array.from({ length: 2 * count + 1 }, (_, k) => ({
    x: at.x + (k - count) * step,
    y: at.y,
  }));
}

/**
 * Covering a dot or a name is worse than covering a line, and leaving the plot is worst.
 * @param {Point} at @param {Point} half @param {{ trace: Trace, runs: Point[][] }[]} obstacles @param {Axes} axes
 */
function cost(at, half, obstacles, axes) {
  const inside = within(at, half, axes);
  let total = Math.hypot(inside.x - at.x, inside.y - at.y) > 1 ? 100 : 0;
  for (const { trace, runs } of obstacles) {
    const reach = trace.line ? half.y : 1.6 * half.y;
    if (spread(at, half).some((each) => touches(trace, runs, each, reach))) {
      total += trace.line ? trace.line.width : 10;
    }
  }
  return total;
}

/** @param {Point} at @param {Point} half @param {Axes} axes */
function within(at, half, axes) {
  const [x, y] = /** @type {const} */ (["x", "y"]).map((name) => {
    const { from, to } = axes[name];
    return Math.max(from + half[name], Math.min(to - half[name], at[name]));
  });
  return { x, y };
}

/** @param {string} name @param {Py.Color} color @param {Point} at @param {Axes} axes @returns {Trace} */
function written(name, color, at, axes) {
  const [x, y] = [[axes.x.value(at.x)], [axes.y.value(at.y)]];
  const textfont = { color, size: SIZE };
  return { type: "scatter", mode: "text", x, y, text: [name], textfont };
}

/** A mark's colour at full strength. @param {Py.Mark | Py.Body | undefined} mark */
export const hueOf = (mark) =>
  /** @type {Py.Color} */ (mark && "color" in mark ? mark.color.split("/")[0] : "$point");
