/** How the stage dresses Plotly: its layout, its toolbar and its words. */

/** @typedef {import("../stage.js").Stage} Stage */

/** @type {Record<string, string>} */
const ICONS = { fit: "autoscale", camera: "home", save: "camera" };
const BUTTONS = { zoom: "Zoom", pan: "Pan", zoom_out: "Zoom out" };

/** @param {Stage} stage */
export function baseLayout({ theme, words }) {
  return {
    paper_bgcolor: "$paper/0",
    plot_bgcolor: "$paper/0",
    font: { family: theme.font, size: 14 * theme.scale, color: "$point" },
    separators: `${words.mark}\u202f`,
    showlegend: false,
    modebar: { bgcolor: "$paper/0", color: "$guide", activecolor: "$best" },
  };
}

/** Text that Plotly shows as it is, rather than as markup, a template or a colour. @param {string} text */
export function literal(text) {
  return text.replace(/[&<>%]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/^\$/, "\u200b$$");
}

/** @param {string} title @param {Interval} range @param {Py.Axis} axis */
export function axisLayout(title, range, axis) {
  const size = Math.max(Math.abs(range[0]), Math.abs(range[1]));
  const byDecades = axis.log && !axis.ticks && !axis.step;
  const isShort = size > 1e-4 && size < 1e12 && range[1] - range[0] < 1e8;
  const inFull = axis.in_full || (!byDecades && isShort);
  return {
    type: axis.log ? "log" : "linear",
    title: { text: literal(title), standoff: 6 },
    range: [...range],
    automargin: true,
    exponentformat: inFull ? "none" : "power",
    ...(byDecades && { nticks: 7, minorloglabels: "none" }),
    tickvals: axis.ticks ?? undefined,
    ticktext: axis.tick_labels?.map((label) => literal(label).replaceAll("\n", "<br>")),
    dtick: axis.step ?? undefined,
    tickangle: axis.upright ? 0 : undefined,
    showticklabels: axis.numbered,
    showgrid: axis.grid,
    gridcolor: "$guide/0.16",
    zeroline: axis.zero === "none" ? false : undefined,
    zerolinecolor: axis.zero === "strong" ? "$point" : "$guide/0.55",
    linecolor: "$guide/0.55",
    showline: true,
    mirror: true,
  };
}

/** Unseen markers, over which Plotly tells the value. @param {Py.Tooltips} tooltips */
export function tooltipTrace({ x, y, unit }) {
  const hovertemplate = `%{y} ${literal(unit)}<extra></extra>`;
  const marker = { color: "$guide/0", size: 10 };
  return { type: "scatter", mode: "markers", x, y, marker, hovertemplate };
}

/** A handle as a picture shows it. @param {import("../gestures/grips.js").Grip} grip */
export function handleTrace({ x, y, color, free }) {
  const symbol = free === "xy" ? "circle-dot" : "square";
  return {
    type: "scatter",
    mode: "markers+text",
    x: [x],
    y: [y],
    marker: { symbol, size: 20, color: "$paper/0.9", line: { color, width: 3 } },
    text: [{ x: "↔\ufe0e", y: "↕\ufe0e", xy: "", "": "" }[free]],
    textfont: { color },
    cliponaxis: false,
  };
}

/**
 * @param {Stage} stage
 * @param {Record<string, () => void>} actions our own buttons, by their names in ICONS
 * @param {string[]} builtIn the names of Plotly's own buttons to show
 */
export function config({ words }, actions, builtIn) {
  const own = Object.entries(actions).map(([name, click]) => ({
    name,
    title: words.say(`figure.${name}`),
    icon: Plotly.Icons[ICONS[name]],
    click,
  }));
  const titles = Object.entries(BUTTONS).map(([key, text]) => [text, words.say(`figure.${key}`)]);
  return {
    displaylogo: false,
    showSendToCloud: false,
    showTips: false,
    doubleClick: false,
    showAxisDragHandles: false,
    displayModeBar: true,
    modeBarButtons: [[...builtIn, ...own]],
    locale: "stage",
    locales: { stage: { dictionary: Object.fromEntries(titles), format: {} } },
  };
}

/**
 * Download a figure as a picture. It cannot take the page's font along, so it gets a common one.
 * @param {Stage} stage @param {string} id @param {PlotlyElement} graph @param {Trace[]} marks
 */
export function savePicture({ theme, setup }, id, graph, marks, format = "png") {
  const names = marks.map(({ name }) => name);
  const listed = marks.map((mark, k) => ({
    ...mark,
    text: mark.text?.map(literal),
    showlegend: Boolean(mark.name) && names.indexOf(mark.name) === k,
  }));
  const font = { family: "Arial, sans-serif", size: 14, color: theme.color("$point") };
  // The legend has a margin of its own, so the axes keep their shape and squares stay square.
  const longest = Math.max(0, ...names.map((name) => name?.length ?? 0));
  const margin = { l: 100, r: longest ? 80 + 7.5 * longest : 20, t: 20, b: 60 };
  const { w, h } = graph._fullLayout._size;
  const zoom = Math.max(1, 420 / Math.min(w, h));
  const [width, height] = [zoom * w + margin.l + margin.r, zoom * h + margin.t + margin.b].map(
    Math.round,
  );
  return Plotly.downloadImage(
    {
      data: [
        ...graph.data.map((trace) => ({ ...trace, showlegend: false })),
        ...theme.colored(listed),
      ],
      layout: {
        ...graph.layout,
        paper_bgcolor: theme.color("$paper"),
        font,
        margin,
        showlegend: true,
      },
    },
    {
      format,
      filename: `shatterline-${setup.slug}-${id}`,
      width,
      height,
      scale: format === "png" ? 2 : 1,
    },
  );
}
