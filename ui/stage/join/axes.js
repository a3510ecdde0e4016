/**
 * As much of Plotly as a phone in a live class needs: a figure's axes, in SVG. The overlay paints
 * all marks anyway, and Plotly would be ten times all else that the room has to load.
 */

import { svg } from "../common/dom.js";
import { formatNumber, powerOfTen } from "../common/format.js";
import { Axis, roundStep } from "../figures/axes.js";

const SIZE = 12; // Pixels, of a label.
const LETTER = 0.62 * SIZE;
const SPACING = { x: 55, y: 32 }; // The least between ticks.

/** @typedef {ReturnType<typeof import("../figures/plotly.js").axisLayout> & { visible?: boolean, scaleanchor?: string }} Ruling */
/** @typedef {{ width: number, height: number, separators: string, font: { color: string }, margin: { t: number }, xaxis: Ruling, yaxis: Ruling }} Layout */

/** The lines of a text that was made literal for Plotly. @param {string} text */
const linesOf = (text) =>
  text
    .split("<br>")
    .map((line) => line.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)));

/** @param {Ruling} ruling @param {number} most how many there is room for @param {string} mark the decimal mark */
function ticksOf({ range, type, tickvals, ticktext, dtick }, most, mark) {
  const [low, high] = range;
  const isLog = type === "log";
  const least = (high - low) / Math.max(2, most);
  const unit = dtick ?? (isLog ? 1 : 0);
  const step = unit ? unit * Math.ceil(least / unit / (isLog ? 1 : 2)) : roundStep(least);
  const first = Math.ceil(low / step);
  const count = Math.min(50, Math.max(0, Math.floor(high / step) - first + 1));
  const even = Array.from({ length: count }, (_, k) => (first + k) * step);
  const values = tickvals?.map(Number) ?? even.map((each) => (isLog ? 10 ** each : each));
  return values.map((value, k) => {
    const digits = isLog || tickvals ? 4 : Math.log10(Math.abs(value) / step || 1) + 2;
    const isPower = isLog && !tickvals && Math.abs(Math.log10(value)) > 3;
    const number = isPower
      ? powerOfTen(Math.round(Math.log10(value)))
      : formatNumber(value, mark, Math.ceil(digits));
    return { value, lines: linesOf(ticktext?.[k] ?? number) };
  });
}

/** @param {PlotlyElement} graph @param {object[]} data @param {Layout} layout */
async function react(graph, data, layout) {
  Object.assign(graph, { data, layout, on() {} });
  const { width, height, xaxis, yaxis, separators, font } = layout;
  if (xaxis.visible === false) return;
  const across = ticksOf(xaxis, (width - 50) / SPACING.x, separators[0]);
  const up = ticksOf(yaxis, (height - 50) / SPACING.y, separators[0]);
  const longest = Math.max(0, ...up.flatMap(({ lines }) => lines.map((line) => line.length)));
  const tallest = Math.max(1, ...across.map(({ lines }) => lines.length));
  const titled = (/** @type {Ruling} */ { title }) => (title.text ? SIZE + 6 : 2);
  const left = titled(yaxis) + (yaxis.showticklabels ? LETTER * longest + 5 : 0);
  const below = titled(xaxis) + (xaxis.showticklabels ? SIZE * tallest + 4 : 0);
  const top = graph.closest("figure")?.querySelector("figcaption:not(:empty)")
    ? layout.margin.t
    : 6;
  const room = { w: Math.max(1, width - left - 6), h: Math.max(1, height - top - below) };
  const ratio = (xaxis.range[1] - xaxis.range[0]) / (yaxis.range[1] - yaxis.range[0]);
  const w = yaxis.scaleanchor ? Math.min(room.w, room.h * ratio) : room.w;
  const h = yaxis.scaleanchor ? w / ratio : room.h;
  const placed = (/** @type {Ruling} */ { type, range }, _offset = 0, _length = 0) =>
    /** @type {PlotlyAxis} */ ({ type, range, _offset, _length });
  graph._fullLayout = {
    _size: { w, h },
    xaxis: placed(xaxis, left + (room.w - w) / 2, w),
    yaxis: placed(yaxis, top + (room.h - h) / 2, h),
    dragmode: false,
  };
  const [x, y] = [
    new Axis(graph._fullLayout.xaxis, false),
    new Axis(graph._fullLayout.yaxis, true),
  ];

  const picture = svg("svg", {
    width,
    height,
    "font-size": SIZE,
    fill: font.color,
    "aria-hidden": "true",
  });
  /** @type {(d: string, stroke: string) => void} */
  const rule = (d, stroke) => picture.append(svg("path", { d, stroke, fill: "none" }));
  /** @type {(lines: string[], x: number, y: number, anchor?: string, turn?: number) => void} */
  const write = (lines, x, y, anchor = "middle", turn = 0) => {
    for (const [k, line] of lines.entries()) {
      const transform = `translate(${x} ${y + k * SIZE}) rotate(${turn})`;
      picture
        .appendChild(svg("text", { transform, "text-anchor": anchor, dy: "0.35em" }))
        .append(line);
    }
  };
  const upright = (/** @type {number} */ at) => `M${x.pixel(at)} ${y.from}V${y.to}`;
  const level = (/** @type {number} */ at) => `M${x.from} ${y.pixel(at)}H${x.to}`;
  let taken = 0;
  for (const { value, lines } of across.filter(({ value }) => x.shows(value))) {
    if (xaxis.showgrid) rule(upright(value), xaxis.gridcolor);
    // A number that is cut off, or runs into the last, would read as another.
    const half = (LETTER * Math.max(...lines.map((line) => line.length))) / 2;
    const middle = Math.min(x.pixel(value), width - half);
    if (!xaxis.showticklabels || middle - half < taken || x.pixel(value) - middle > SIZE) continue;
    write(lines, middle, y.to + 0.8 * SIZE);
    taken = middle + half + 2;
  }
  for (const { value, lines } of up.filter(({ value }) => y.shows(value))) {
    if (yaxis.showgrid) rule(level(value), yaxis.gridcolor);
    if (yaxis.showticklabels) write(lines, x.from - 4, y.pixel(value), "end");
  }
  if (xaxis.zeroline !== false && x.shows(0)) rule(upright(0), xaxis.zerolinecolor);
  if (yaxis.zeroline !== false && y.shows(0)) rule(level(0), yaxis.zerolinecolor);
  rule(`M${x.from} ${y.from}H${x.to}V${y.to}H${x.from}Z`, xaxis.linecolor);
  write(linesOf(xaxis.title.text), x.from + w / 2, y.to + below - 0.7 * SIZE);
  write(linesOf(yaxis.title.text), x.from - left + 0.7 * SIZE, y.from + h / 2, "middle", -90);
  graph.replaceChildren(picture);
}

export const plainAxes = { react, purge() {}, Icons: {} };
