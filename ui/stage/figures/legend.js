/** The key above the figures, drawn by the same painter as the marks that it explains. */

import { el, PartList } from "../common/dom.js";
import { ownStyle } from "./crowd.js";
import { styleOf } from "./marks.js";
import { paintTrace } from "./painter.js";

/** @typedef {Extract<Py.Mark, { name: string }>} Named */

const [WIDTH, HEIGHT] = [28, 16];
const PIXELS = { pixel: (/** @type {number} */ value) => value, from: 0, to: WIDTH };

/** @param {import("../stage.js").Stage} stage @returns {PartList<Named>} */
export function legend(stage) {
  return new PartList(
    el("div", { class: "sl-legend" }),
    (mark) => JSON.stringify([mark.name, sample(mark), stage.theme.key]),
    (mark) => {
      const swatch = el("canvas", { width: `${2 * WIDTH}`, height: `${2 * HEIGHT}` });
      const pen = /** @type {CanvasRenderingContext2D} */ (swatch.getContext("2d"));
      pen.scale(2, 2);
      paintTrace(pen, sample(mark), { x: PIXELS, y: PIXELS }, stage.theme);
      return { element: el("span", {}, swatch, mark.name), update() {} };
    },
  );
}

/** @param {Named} mark @returns {Trace} */
function sample(mark) {
  if (mark.kind === "Dots" || mark.kind === "DataPoints") {
    /** @type {Pick<Py.Dots, "color" | "symbol">} */
    const { color, symbol } = "color" in mark ? mark : { color: "$point", symbol: "circle-open" };
    return { type: "scatter", mode: "", x: [20], y: [8], marker: { color, symbol, size: 12 } };
  }
  if (mark.kind === "Crowd") return { ...ownStyle(mark), x: [14, 28], y: [8, 8] };
  const style = styleOf(mark);
  if (style.fill) return { ...style, x: [13, 27, 27, 13, 13], y: [1, 1, 15, 15, 1] };
  return mark.kind === "Residuals"
    ? { ...style, x: [24, 24], y: [0, 16] }
    : { ...style, x: [0, 28], y: [8, 8] };
}
