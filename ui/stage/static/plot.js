/** A 2-D figure: Plotly's axes and resting traces, under an overlay of marks and handles. */

import { Axis } from "./axes.js";
import { el, setAttribute, watcher } from "./dom.js";
import { Handles } from "./handles.js";
import { legend } from "./legend.js";
import { tracesOf } from "./marks.js";
import { Painter } from "./painter.js";
import { axisLayout, baseLayout, config, savePicture } from "./plotly.js";

export class Plot {
  graph = /** @type {PlotlyElement} */ (
    /** @type {HTMLElement} */ (el("div", { class: "sl-graph" }))
  );
  painter = new Painter();
  /** Null until Plotly has drawn. @type {import("./axes.js").Axes | null} */
  axes = null;
  size = { width: 0, height: 0 };
  /** Settles when Plotly has drawn all that it was given. @type {Promise<unknown>} */
  drawn = Promise.resolve();
  changed = watcher();
  marksChanged = watcher();
  repaint = 0;

  /** @param {import("./stage.js").Stage} stage @param {PlotPanel} spec */
  constructor(stage, spec) {
    this.stage = stage;
    this.spec = spec;
    this.frame = spec.frame;
    this.legend = legend(stage);
    const actions = { fit: () => this.fit(), save: () => this.save() };
    this.config = config(stage, actions, ["zoom2d", "pan2d", "zoomIn2d", "zoomOut2d"]);
    this.area = el("div", { class: "sl-area", role: "group" }, this.graph, this.painter.element);
    this.handles = new Handles(this);
    const attributes = { class: "sl-plot", "data-testid": `figure-${spec.id}` };
    this.element = el("figure", attributes, this.legend.element, this.area);
    this.observer = new ResizeObserver(() => this.update(this.spec, true));
    this.observer.observe(this.area);
  }

  /** @param {Panel} spec */
  update(spec, resized = false) {
    if (spec.kind !== "plot") return;
    const { store, theme } = this.stage;
    this.spec = spec;
    this.frame = store.frames[spec.id] ?? (this.axes ? this.frame : spec.frame);
    setAttribute(this.area, "aria-label", spec.description);
    this.legend.update(spec.marks.filter((mark) => mark.name));
    if (resized || !this.size.width)
      this.size = { width: this.area.clientWidth, height: this.area.clientHeight };
    if (!this.size.width) return;

    // Plotly is too slow to follow a hand, and the axes must hold still under it anyway.
    const { frame, size } = this;
    const resting = [frame.x, frame.y, spec.titles, spec.traces, spec.layout, size, theme.name];
    if ((!store.moving || resized) && this.changed(resting)) this.drawAxes();
    this.handles.update();
    // Python's answer to a drag often draws just what the browser has drawn already.
    const { edition, selected, moving } = store;
    const fromScene = this.stage.store.scene?.twin ? 0 : store.shown.revision;
    const sight = [
      spec.marks,
      edition,
      selected,
      this.stage.stale,
      moving ? fromScene : store.shown,
    ];
    if (this.marksChanged(sight)) this.repaint ||= requestAnimationFrame(() => this.paint());
  }

  drawAxes() {
    const { stage, spec, frame, graph } = this;
    const first = !graph.data;
    const layout = {
      ...baseLayout(stage),
      ...this.size,
      margin: { l: 56, r: 8, t: 26, b: 44 },
      dragmode: graph._fullLayout?.dragmode ?? false,
      ...spec.layout,
      xaxis: { ...axisLayout(spec.titles[0], frame.x), ...spec.layout.xaxis },
      yaxis: { ...axisLayout(spec.titles[1], frame.y), ...spec.layout.yaxis },
    };
    const [traces, dressed] = stage.theme.colored([spec.traces, layout]);
    const drawing = Plotly.react(graph, /** @type {object[]} */ (traces), dressed, this.config);
    this.drawn = drawing.then(() => this.align());
    if (!first) return;
    graph.on("plotly_relayouting", () => this.align());
    graph.on("plotly_relayout", (change) => this.onRelayout(change));
  }

  /** Line the overlay up with Plotly's axes. */
  align() {
    const layout = this.graph._fullLayout;
    if (!layout) return;
    this.axes = { x: new Axis(layout.xaxis, false), y: new Axis(layout.yaxis, true) };
    this.handles.update();
    this.paint();
  }

  /** Plotly's zoom or pan is used once; then clicks add points and fingers scroll again. */
  onRelayout(/** @type {Record<string, unknown>} */ change) {
    if (!Object.keys(change).some((key) => key.includes("range"))) return;
    const { xaxis, yaxis } = this.graph._fullLayout;
    const [x, y] = /** @type {Interval[]} */ ([[...xaxis.range], [...yaxis.range]]);
    this.align();
    this.graph._fullLayout.dragmode = false;
    this.stage.store.reframe(this.spec.id, { ...this.frame, x, y, zoomed: true });
  }

  fit() {
    Plotly.relayout(this.graph, { dragmode: false });
    this.stage.store.reframe(this.spec.id, null);
  }

  /** The marks as traces, and which of those only Python can bring up to date. */
  traces() {
    const { axes, stage } = this;
    if (!axes) return [];
    const view = { axes, values: stage.values, selected: stage.store.selected };
    return this.spec.marks.flatMap((mark) => {
      const stale = stage.stale && !JSON.stringify(mark).includes('"@');
      return tracesOf(mark, view).map((trace) => (stale ? { ...trace, opacity: 0.25 } : trace));
    });
  }

  paint() {
    cancelAnimationFrame(this.repaint);
    this.repaint = 0;
    const { axes, size, stage } = this;
    if (axes) this.painter.paint(this.traces(), { axes, ...size, theme: stage.theme });
  }

  save() {
    const marks = this.traces().map((trace) => ({ ...trace, showlegend: Boolean(trace.name) }));
    savePicture(this.stage, this.graph, marks);
  }

  dispose() {
    this.observer.disconnect();
    cancelAnimationFrame(this.repaint);
    this.handles.gestures.dispose();
    this.drawn.then(() => Plotly.purge(this.graph));
  }
}
