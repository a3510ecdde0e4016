/** A whole gallery as one picture, with the tiles that are out of view too. */

import { fixedTrace } from "../figures/marks.js";

const [SIDE, GAP, CAPTION] = [110, 8, 18];

/** @param {Py.Gallery} spec @param {import("../figures/theme.js").Theme} theme */
export function tilesAsSvg({ tiles, frame, points, under, on_a_line: flat }, theme) {
  const [width, height] = flat ? [2 * SIDE, SIDE / 3] : [SIDE, SIDE];
  const columns = Math.ceil(Math.sqrt((tiles.length * (height + CAPTION)) / width)) || 1;
  const across = (/** @type {number} */ x) =>
    ((width * (x - frame.x[0])) / (frame.x[1] - frame.x[0])).toFixed(1);
  const down = (/** @type {number} */ y) =>
    ((height * (frame.y[1] - y)) / (frame.y[1] - frame.y[0])).toFixed(1);
  const [ink, paper] = [theme.color("$point"), theme.color("$paper")];
  /** @param {[Py.Numbers, Py.Numbers]} xy @param {string} stroke */
  const path = ([xs, ys], stroke, fill = "none") => {
    const steps = xs.map((x, i) =>
      x === null ? "" : `${i && xs[i - 1] !== null ? "L" : "M"}${across(x)} ${down(ys[i] ?? 0)}`,
    );
    return `<path d="${steps.join("")}" stroke="${stroke}" fill="${fill}"/>`;
  };
  const pictures = tiles.map(({ id, area, edges, text, crossed }, k) => {
    const [x, y] = [
      GAP + (k % columns) * (width + GAP),
      GAP + Math.floor(k / columns) * (height + GAP + CAPTION),
    ];
    const shapes = [
      ...under.flatMap(fixedTrace).map((trace) => path([trace.x, trace.y], theme.color("$guide"))),
      area ? path(area, edges ? "none" : theme.color("$best"), theme.color("$best/0.22")) : "",
      edges ? path(edges, theme.color("$best")) : "",
      ...points[0].map(
        (px, i) =>
          `<circle cx="${across(px)}" cy="${down(points[1][i])}" r="4" stroke="${ink}" fill="${id[i] === "1" ? ink : paper}"/>`,
      ),
      `<path d="M0 0H${width}V${height}H0Z${crossed ? `L${width} ${height}M${width} 0L0 ${height}` : ""}" fill="none" stroke="${theme.color(crossed ? "$wrong" : "$guide")}"/>`,
    ];
    const caption = (text ?? "").replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    return `<svg x="${x}" y="${y}" width="${width}" height="${height}">${shapes.join("")}</svg><text x="${x + width / 2}" y="${y + height + 14}">${caption}</text>`;
  });
  const size = `width="${GAP + columns * (width + GAP)}" height="${GAP + Math.ceil(tiles.length / columns) * (height + GAP + CAPTION)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" text-anchor="middle" fill="${ink}"><rect ${size} fill="${paper}"/>${pictures.join("")}</svg>`;
}
