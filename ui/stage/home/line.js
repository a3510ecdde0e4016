/** The home page's points, with their least-squares line and its squares. It needs no server. */

import { el, setAttribute, svg } from "../common/dom.js";
import { fitLine } from "../state/linefit.js";

const [WIDTH, HEIGHT] = [600, 320];
const MARGIN = 14;
const STEP = 8; // How far an arrow key moves a point.
/** @type {Record<string, Interval>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number[]} values @param {number} from @param {number} to */
function spread(values, from, to) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => from + ((to - from) * (value - low)) / (high - low));
}

/** @param {Py.Home} home @param {import("../common/format.js").Words} words */
export function lineToDrag(home, words) {
  // A change of units takes the best line along, so it can be fitted in the picture's own.
  const x = spread(home.x, 0.1 * WIDTH, 0.9 * WIDTH);
  const y = spread(home.y, 0.85 * HEIGHT, 0.15 * HEIGHT);
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}` });
  const squares = svg("path", { class: "sl-squares" });
  const line = svg("path", { class: "sl-line", "data-testid": "home-line" });
  const points = x.map((_, i) => handle(i));
  picture.append(squares, line, ...points);

  /** @param {number} i */
  function handle(i) {
    const point = svg("circle", {
      r: 9,
      tabindex: 0,
      role: "button",
      "aria-label": words.say("point", { i: i + 1 }),
      "aria-description": words.say("arrows"),
      "data-testid": "home-point",
    });
    point.onpointerdown = (event) => point.setPointerCapture(event.pointerId);
    point.onpointermove = (event) => {
      if (!point.hasPointerCapture(event.pointerId)) return;
      const { left, top, width } = picture.getBoundingClientRect();
      move(i, ((event.x - left) * WIDTH) / width, ((event.y - top) * WIDTH) / width);
    };
    point.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    point.onkeydown = (event) => {
      if (!KEYS[event.key]) return;
      event.preventDefault();
      const [right, down] = KEYS[event.key];
      move(i, x[i] + STEP * right, y[i] + STEP * down);
    };
    return point;
  }

  /** @param {number} i @param {number} across @param {number} down */
  function move(i, across, down) {
    x[i] = Math.max(MARGIN, Math.min(WIDTH - MARGIN, across));
    y[i] = Math.max(MARGIN, Math.min(HEIGHT - MARGIN, down));
    draw();
  }

  function draw() {
    for (const [i, point] of points.entries()) {
      setAttribute(point, "cx", x[i]);
      setAttribute(point, "cy", y[i]);
    }
    const { best_w0: w0, best_w1: w1 } = fitLine({ x, y }, false);
    if (w0 === null || w1 === null) {
      for (const path of [line, squares]) path.removeAttribute("d");
      return;
    }
    const square = (/** @type {number} */ at, /** @type {number} */ i) => {
      const miss = w0 + w1 * at - y[i];
      return `M${at} ${y[i]}v${miss}h${w1 < 0 ? -miss : miss}v${-miss}z`;
    };
    setAttribute(line, "d", `M0 ${w0}L${WIDTH} ${w0 + w1 * WIDTH}`);
    setAttribute(squares, "d", x.map(square).join(""));
  }

  draw();
  return el("figure", {}, picture, el("figcaption", {}, words.say("drag")));
}
