/** A 2-D figure: Plotly's axes, under an overlay of marks and handles. */

import { setAttribute } from "../common/dom.js";
import { Handles } from "../gestures/handles.js";
import { equal } from "../state/store.js";
import { Axis } from "./axes.js";
import { ownerAt } from "./crowd.js";
import { Figure } from "./figure.js";
import { namesIn, tracesOf } from "./marks.js";
import { Motion } from "./motion.js";
import { Names } from "./naming.js";
import { Painter } from "./painter.js";
import {
  axisLayout,
  baseLayout,
  config,
  handleTrace,
  savePicture,
  tooltipTrace,
} from "./plotly.js";
import { keyAt } from "./touching.js";

export class Plot extends Figure {
  painter = new Painter();
  motion = new Motion();
  names = new Names();
  /** Null until Plotly has drawn. @type {import("./axes.js").Axes | null} */
  axes = null;
  /** @type {unknown[]} */
  inputs = [];
  repaint = 0;

  /** @param {import("../stage.js").Stage} stage @param {Py.Plot} spec */
  constructor(stage, spec) {
    super(stage, spec.id);
    this.spec = spec;
    this.frame = spec.frame;
    const actions = { fit: () => this.fit(), save: () => this.save() };
    this.config = config(stage, actions, ["zoom2d", "pan2d", "zoomOut2d"]);
    this.area.append(this.painter.backdrop, this.painter.element);
    this.handles = new Handles(this);
    this.area.addEventListener("pointermove", (event) => event.buttons || this.pointAt(event));
    this.area.addEventListener("pointerleave", () => this.pointAt(null));
    // Plotly keeps a click to itself.
    this.area.addEventListener("pointerdown", (event) => this.pickAt(event), true);
  }

  get crowd() {
    return this.spec.marks.find((mark) => mark.kind === "Crowd");
  }

  /** A lecturer points out one of a class's answers. @param {PointerEvent} event */
  pickAt(event) {
    const [{ crowd }, { hall }] = [this, this.stage];
    if (crowd && this.axes && hall?.role === "host")
      hall.pick(ownerAt(crowd, this.handles.gestures.pixel(event), this.axes));
  }

  /** In a story, the words for the mark under the pointer light up. @param {PointerEvent | null} event */
  pointAt(event) {
    const { shown } = this.motion;
    if (!this.spec.keys.length || !shown) return;
    const at = event && this.handles.gestures.pixel(event);
    this.stage.story.beats.live.light(at ? keyAt(shown.traces, at, shown.axes) : "");
  }

  resized() {
    this.update(this.spec, true);
  }

  /** @param {Py.Panel} spec */
  update(spec, resized = false) {
    if (spec.kind !== "Plot") return;
    const { store, theme } = this.stage;
    this.spec = spec;
    this.frame = store.frames[spec.id] ?? (this.axes ? this.frame : spec.frame);
    this.name(spec);
    if (!this.size.width) return;

    // Plotly is too slow to follow a hand, and the axes must hold still under it anyway.
    const { frame, size } = this;
    const ruling = [spec.titles, spec.x_axis, spec.y_axis, spec.equal_scales, spec.tooltips];
    const resting = [frame.x, frame.y, ruling, size, theme.key];
    if ((!store.moving || resized) && this.changed(resting)) this.drawAxes();
    this.handles.update();
    // Paint only if a mark, or a value that one refers to, has changed.
    const inputs = [
      spec.marks, // What a reply leaves unchanged stays the same object.
      store.selected,
      this.stage.stale,
      this.stage.lit,
      ...spec.marks.flatMap(namesIn).map((name) => this.stage.values[name]),
    ];
    if (equal(inputs, this.inputs)) return;
    this.inputs = inputs;
    this.motion.begin(spec.keys.length > 0 && !store.moving);
    this.repaint ||= requestAnimationFrame(() => this.paint());
  }

  drawAxes() {
    const { stage, spec, frame, graph } = this;
    const [first, { scale }] = [!graph.data, stage.theme];
    const [constrain, scaleanchor] = spec.equal_scales ? ["domain", "x"] : [];
    const isBare = !spec.titles[0] && !spec.x_axis.numbered;
    const layout = {
      ...baseLayout(stage),
      ...this.size,
      margin: { l: 50 * scale, r: 4, t: 26 * scale, b: isBare ? 8 : 42 * scale },
      dragmode: graph._fullLayout?.dragmode ?? false,
      xaxis: { ...axisLayout(spec.titles[0], frame.x, spec.x_axis), constrain },
      yaxis: { ...axisLayout(spec.titles[1], frame.y, spec.y_axis), constrain, scaleanchor },
    };
    const [traces, dressed] = stage.theme.colored([spec.tooltips.map(tooltipTrace), layout]);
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

  /** The marks as traces, faint if they are out of date or if another is lit. */
  traces(selected = this.stage.store.selected) {
    const { axes, stage } = this;
    if (!axes) return [];
    const view = { axes, values: stage.values, selected, scale: stage.theme.scale };
    const { marks, keys } = this.spec;
    const byMark = marks.map((mark, k) => {
      const isUnlit = keys.includes(stage.lit) && keys[k] !== stage.lit;
      const opacity = isUnlit || (stage.stale && !namesIn(mark).length) ? 0.25 : 1;
      return tracesOf(mark, view).map((trace) => ({ ...trace, key: keys[k], opacity }));
    });
    const traces = byMark.flat().sort((a, b) => Number(a.isOnTop ?? 0) - Number(b.isOnTop ?? 0));
    if (!keys.length) return traces;
    const named = marks.flatMap((mark, k) => {
      const trace = byMark[k].at(-1);
      const isEverywhere = mark.kind === "Residuals" || mark.kind === "Squares";
      return trace?.name && !isEverywhere ? [{ mark, trace }] : [];
    });
    const obstacles = [...traces, ...this.knobTraces()];
    return [...traces, ...this.names.of(named, obstacles, { ...view, moving: stage.store.moving })];
  }

  /** Points are drawn by their marks. A handle that waits at the edge is not where it seems. */
  knobTraces() {
    const knobs = this.handles.grips.filter(({ color, waiting }) => color && !waiting);
    return /** @type {Trace[]} */ (/** @type {unknown} */ (knobs.map(handleTrace)));
  }

  paint() {
    cancelAnimationFrame(this.repaint);
    this.repaint = 0;
    const { axes, size, stage } = this;
    if (!axes) return;
    const traces = this.motion.towards(this.traces(), axes);
    this.painter.paint(traces, { axes, ...size, theme: stage.theme }, stage.store.moving);
    if (this.crowd) setAttribute(this.element, "data-answers", this.crowd.rows.length);
    if (this.motion.from) this.repaint = requestAnimationFrame(() => this.paint());
  }

  save(format = "png") {
    const traces = [...this.traces(), ...this.knobTraces()];
    savePicture(this.stage, this.spec.id, this.graph, traces, format);
  }

  dispose() {
    super.dispose();
    cancelAnimationFrame(this.repaint);
    this.handles.gestures.dispose();
  }
}
