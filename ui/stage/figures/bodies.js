/** Turns the bodies of a 3-D figure into Plotly's traces. */

import { literalInSpace } from "./plotly.js";

/** @param {Py.Body} body */
export function traceOf(body) {
  if (body.kind === "Surface") return surface(body);
  const [x, y, z] = [0, 1, 2].map((axis) => body.points.map((point) => point[axis]));
  const { color } = body;
  if (body.kind === "Polygon") {
    const fan = x.slice(2).map((_, k) => k + 1);
    const faces = { i: fan.map(() => 0), j: fan, k: fan.map((k) => k + 1) };
    return { type: "mesh3d", x, y, z, ...faces, color, opacity: body.opacity, hoverinfo: "skip" };
  }
  const scatter = { type: "scatter3d", x, y, z, name: "", hoverinfo: "x+y+z" };
  if (body.kind === "Wire") {
    return { ...scatter, mode: "lines", line: { color, width: body.width, dash: body.dash } };
  }
  const marker = { color, symbol: body.symbol, size: body.size };
  if (!body.text) return { ...scatter, mode: "markers", marker };
  const text = literalInSpace(body.text);
  return { ...scatter, mode: "markers+text", marker, text, textfont: { color, size: 16 } };
}

/** @param {Py.Surface} surface */
function surface({ x, y, z, color, opacity, backdrop }) {
  const plain = { highlight: false };
  return {
    type: "surface",
    x,
    y,
    z,
    colorscale: [
      [0, color],
      [1, backdrop ? color : `${color}-pale`],
    ],
    showscale: false,
    opacity,
    hoverinfo: backdrop ? "skip" : "x+y+z",
    contours: { x: plain, y: plain, z: plain },
  };
}

/** The camera and the three axes. @param {Py.Solid} solid */
export function spaceOf({ eye, titles, ranges }) {
  const [xaxis, yaxis, zaxis] = titles.map((title, k) => ({
    title: { text: literalInSpace(title) },
    tickfont: { size: 13 },
    nticks: 6,
    exponentformat: "power",
    gridcolor: "$guide/0.7",
    tickangle: 0,
    zerolinecolor: "$guide",
    showspikes: false,
    range: ranges[k],
  }));
  const [x, y, z] = eye;
  return { camera: { eye: { x, y, z }, center: { x: 0, y: 0, z: -0.12 } }, xaxis, yaxis, zaxis };
}
