/** The key above the figures, drawn by the same painter as the marks that it explains. */

import { el, PartList } from "./dom.js";
import { paintTrace } from "./painter.js";

const [WIDTH, HEIGHT] = [28, 16];
const PIXELS = { pixel: (/** @type {number} */ value) => value, from: 0, to: WIDTH };

/** @param {import("./stage.js").Stage} stage @returns {PartList<Mark>} */
export function legend(stage) {
  return new PartList(
    el("div", { class: "sl-legend" }),
    (mark) => JSON.stringify([mark.name, mark.line, mark.marker, mark.fill, stage.theme.key]),
    (mark) => {
      const swatch = el("canvas", { width: `${2 * WIDTH}`, height: `${2 * HEIGHT}` });
      const pen = /** @type {CanvasRenderingContext2D} */ (swatch.getContext("2d"));
      pen.scale(2, 2);
      paintTrace(pen, sample(mark), { x: PIXELS, y: PIXELS }, stage.theme);
      return { element: el("span", {}, swatch, mark.name ?? ""), update() {} };
    },
  );
}

/** @param {Mark} mark @returns {Trace} */
function sample({ type, line, marker, fillcolor }) {
  const trace = { type: /** @type {const} */ ("scatter"), mode: "", line, fillcolor };
  if (marker || !line) {
    const dot = { color: "$point", symbol: "circle-open", ...marker, size: 12 };
    return { ...trace, x: [20], y: [8], marker: dot };
  }
  if (fillcolor) return { ...trace, x: [13, 27, 27, 13, 13], y: [1, 1, 15, 15, 1], fill: "toself" };
  return type === "residuals"
    ? { ...trace, x: [24, 24], y: [0, 16] }
    : { ...trace, x: [0, 28], y: [8, 8] };
}
