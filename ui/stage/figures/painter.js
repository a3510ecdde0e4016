/** Paints Plotly scatter traces on a canvas that lies over the figure. */

import { el } from "../common/dom.js";
import { equal } from "../state/store.js";

/** @typedef {import("./axes.js").Axes} Axes */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ pixel(value: number): number, from: number, to: number }} Scale */

/** @type {Record<string, number[]>} */
const DASHES = { dot: [1, 2], dash: [3, 2], dashdot: [4, 2, 1, 2] };
const CACHED_FROM = 300;
const SQUARE = 0.85; // Half the side of a square that looks as large as a circle of radius 1.
const FAR = 1e6; // Pixels. Canvases draw nothing, or nonsense, for much larger coordinates.

/** Outlines of radius 1, as x, y, x, y, … @type {Record<string, number[]>} */
const SHAPES = {
  square: [-1, -1, 1, -1, 1, 1, -1, 1].map((v) => SQUARE * v),
  diamond: [0, -1.2, 1.2, 0, 0, 1.2, -1.2, 0],
  "triangle-up": [0, -1.15, 1.1, 0.75, -1.1, 0.75],
  cross: [-1, -5, 1, -5, 1, -1, 5, -1, 5, 1, 1, 1, 1, 5, -1, 5, -1, 1, -5, 1, -5, -1, -1, -1].map(
    (v) => v / 5,
  ),
};
SHAPES.x = SHAPES.cross.map(
  (v, i, all) => (i % 2 ? v + all[i - 1] : v - all[i + 1]) * Math.SQRT1_2,
);

/** @typedef {{ axes: Axes, width: number, height: number, theme: import("./theme.js").Theme }} View */

export class Painter {
  /** Holds the lowest traces for as long as they stay as they are. */
  backdrop = el("canvas", { class: "sl-backdrop", "aria-hidden": "true" });
  element = el("canvas", { class: "sl-overlay", "aria-hidden": "true" });
  /** The traces of the last painting, and how many of them the backdrop holds. */
  last = { key: "", traces: /** @type {Trace[]} */ ([]), resting: 0 };
  /** A crowd of markers, painted once. @type {{ trace: Trace, key: string, image: HTMLCanvasElement } | null} */
  crowd = null;

  /** @param {Trace[]} traces @param {View} view @param {boolean} moving whether more will follow */
  paint(traces, view, moving) {
    const { axes, width, height, theme } = view;
    const key = JSON.stringify([axes, width, height, devicePixelRatio, theme.key]);
    const { last } = this;
    const changed = traces.findIndex((trace, k) => !isSame(trace, last.traces[k]));
    const resting = moving && key === last.key ? Math.max(0, changed) : 0;
    if (resting !== last.resting) this.paintOn(this.backdrop, traces.slice(0, resting), view, key);
    this.backdrop.toggleAttribute("hidden", !resting);
    this.paintOn(this.element, traces.slice(resting), view, key);
    this.last = { key, traces, resting };
  }

  /** @param {HTMLCanvasElement} canvas @param {Trace[]} traces @param {View} view @param {string} key */
  paintOn(canvas, traces, view, key) {
    const { axes, width, height, theme } = view;
    const pen = prepare(canvas, width, height, axes);
    for (const trace of traces) {
      pen.globalAlpha = trace.opacity ?? 1;
      if (!trace.marker || trace.x.length < CACHED_FROM) paintTrace(pen, trace, axes, theme);
      else pen.drawImage(this.crowdImage(trace, view, key), 0, 0, width, height);
    }
    pen.restore();
  }

  /** @param {Trace} trace @param {View} view @param {string} key */
  crowdImage(trace, { axes, width, height, theme }, key) {
    if (this.crowd?.key === key && isSame(this.crowd.trace, trace)) return this.crowd.image;
    const image = this.crowd?.image ?? el("canvas");
    const pen = prepare(image, width, height, axes);
    paintTrace(pen, trace, axes, theme);
    pen.restore();
    this.crowd = { trace, key, image };
    return image;
  }
}

/** @param {Trace} trace @param {Trace | undefined} other */
function isSame(trace, other) {
  const style = (/** @type {Trace} */ { x, y, ...rest }) => JSON.stringify(rest);
  return (
    other && equal(trace.x, other.x) && equal(trace.y, other.y) && style(trace) === style(other)
  );
}

/** A cleared canvas, clipped to the plot. The caller restores it. */
function prepare(
  /** @type {HTMLCanvasElement} */ canvas,
  /** @type {number} */ width,
  /** @type {number} */ height,
  /** @type {Axes} */ { x, y },
) {
  const [across, down] = [width, height].map((size) =>
    Math.max(1, Math.round(size * devicePixelRatio)),
  );
  if (canvas.width !== across || canvas.height !== down) {
    Object.assign(canvas, { width: across, height: down });
  }
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.clearRect(0, 0, across, down);
  pen.save();
  pen.scale(across / width, down / height);
  pen.beginPath();
  pen.rect(x.from, y.from, x.to - x.from, y.to - y.from);
  pen.clip();
  return pen;
}

/**
 * @param {Pen} pen @param {Trace} trace
 * @param {{ x: Scale, y: Scale }} axes
 * @param {import("./theme.js").Theme} theme
 */
export function paintTrace(pen, trace, axes, theme) {
  const { fillcolor } = trace;
  const line = trace.line && { ...trace.line, width: trace.line.width * theme.scale ** 1.5 };
  const { marker } = trace;
  /** Each unbroken run of the trace, in pixels. @type {number[][]} */
  const runs = [[]];
  trace.x.forEach((x, i) => {
    const y = trace.y[i];
    if (x === null || y === null) runs.push([]);
    else runs[runs.length - 1].push(near(axes.x.pixel(x)), near(axes.y.pixel(y)));
  });

  if (line) {
    pen.lineWidth = line.width;
    pen.lineJoin = "round";
    pen.strokeStyle = theme.color(line.color);
    pen.fillStyle = theme.color(fillcolor ?? line.color);
    pen.setLineDash((DASHES[line.dash ?? ""] ?? []).map((part) => part * Math.max(2, line.width)));
    const solid = !DASHES[line.dash ?? ""];
    for (const run of runs) {
      if (solid && run.length === 4 && run[0] === run[2]) {
        pen.fillRect(run[0] - line.width / 2, run[1], line.width, run[3] - run[1]); // Far quicker.
      } else if (run.length) {
        outline(pen, run);
        if (trace.fill) pen.fill();
        if (line.width) pen.stroke();
      }
    }
  }
  if (trace.text) paintTexts(pen, trace, axes, theme);
  if (marker) paintMarkers(pen, runs.flat(), marker, theme.color(marker.color), theme.scale);
}

const near = (/** @type {number} */ pixel) => Math.max(-FAR, Math.min(FAR, pixel));

/** @param {Pen} pen @param {number[]} corners */
function outline(pen, corners) {
  pen.beginPath();
  for (let k = 0; k < corners.length; k += 2) pen.lineTo(corners[k], corners[k + 1]);
}

/** @param {Pen} pen @param {number[]} centres @param {NonNullable<Trace["marker"]>} marker @param {string} color @param {number} scale */
function paintMarkers(pen, centres, { symbol, size }, color, scale) {
  const shape = SHAPES[symbol.replace("-open", "")];
  Object.assign(pen, { fillStyle: color, strokeStyle: color, lineWidth: 2 * scale });
  pen.setLineDash([]);
  for (let k = 0; k < centres.length; k += 2) {
    const radius = (Array.isArray(size) ? size[k / 2] : size) * (scale / 2);
    if (symbol === "square") {
      const half = radius * SQUARE;
      pen.fillRect(centres[k] - half, centres[k + 1] - half, 2 * half, 2 * half); // Far quicker.
      continue;
    }
    outline(pen, shape?.map((v, i) => centres[k + (i % 2)] + v * radius) ?? []);
    if (!shape) pen.arc(centres[k], centres[k + 1], radius, 0, 2 * Math.PI);
    pen.closePath();
    if (symbol.endsWith("-open")) pen.stroke();
    else pen.fill();
  }
}

/** @type {typeof paintTrace} */
function paintTexts(pen, { x, y, text = [], textfont, lettersAcross: bare }, axes, theme) {
  if (!textfont) return;
  const usual = textfont.size * theme.scale;
  const size = bare ? Math.min(usual, (axes.x.to - axes.x.from) / bare) : usual;
  const font = `${size}px ${theme.font}`;
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle" });
  /** @type {{ x: number, y: number, width: number }[]} */
  const taken = [];
  text.forEach((label, i) => {
    if (x[i] === null || y[i] === null) return;
    const box = {
      x: axes.x.pixel(x[i]),
      y: axes.y.pixel(y[i]),
      width: 0.55 * size * label.length,
    };
    const overlaps = (/** @type {typeof box} */ other) =>
      Math.abs(other.x - box.x) < (other.width + box.width) / 2 && Math.abs(other.y - box.y) < size;
    // A number cut off by the edge would read as another number.
    const whole = inside(box.x, box.width, axes.x) && inside(box.y, size, axes.y);
    if (!whole || (!bare && taken.some(overlaps))) return;
    taken.push(box);
    pen.fillStyle = theme.color("$paper/0.85");
    if (!bare) pen.fillRect(box.x - box.width / 2, box.y - size / 2, box.width, size);
    pen.fillStyle = theme.color(textfont.color);
    pen.fillText(label, box.x, box.y);
  });
}

/** @param {number} centre @param {number} size @param {Scale} scale */
function inside(centre, size, { from, to }) {
  return from <= centre - size / 2 && centre + size / 2 <= to;
}
