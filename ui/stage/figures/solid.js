/** A 3-D figure. The overlay paints it flat, so it follows a hand as the others do. */

import { el, setAttribute, setText } from "../common/dom.js";
import { equal } from "../state/store.js";
import { Axis } from "./axes.js";
import { piecesOf, placeOf, pointsOf, rangesOf } from "./bodies.js";
import { boxTraces } from "./box.js";
import { angleOf, Camera } from "./camera.js";
import { Figure } from "./figure.js";
import { Painter } from "./painter.js";
import { baseLayout, config, savePicture } from "./plotly.js";

const DEGREES_PER_PIXEL = 0.4;
const NEAR = 12; // Pixels from a point, within which the pointer reads it.
/** How far each key turns it, as a drag of so many pixels would. @type {Record<string, Interval>} */
const KEYS = { ArrowLeft: [-15, 0], ArrowRight: [15, 0], ArrowUp: [0, -15], ArrowDown: [0, 15] };

export class Solid extends Figure {
  painter = new Painter();
  tip = el("div", { class: "sl-tip", hidden: "" });
  /** @type {unknown[]} */
  inputs = [];
  repaint = 0;

  /** @param {import("../stage.js").Stage} stage @param {Py.Solid} spec */
  constructor(stage, spec) {
    super(stage, spec.id);
    this.spec = spec;
    this.ranges = rangesOf(spec);
    const actions = { camera: () => stage.store.turn(spec.id, null), save: () => this.save() };
    this.config = config(stage, actions, []);
    this.area.append(this.painter.backdrop, this.painter.element, this.tip);
    this.area.classList.add("sl-turnable");
    this.area.tabIndex = 0;
    setAttribute(this.area, "aria-description", stage.words.say("keys.solid"));
    this.listen();
  }

  get angle() {
    return this.stage.store.angles[this.spec.id] ?? angleOf(this.spec.eye);
  }

  listen() {
    const { area } = this;
    let last = { x: 0, y: 0 };
    area.onpointerdown = (event) => {
      if (event.button || /** @type {Element} */ (event.target).closest(".modebar")) return;
      area.setPointerCapture(event.pointerId);
      last = event;
      this.tip.hidden = true;
    };
    area.onpointermove = (event) => {
      if (!area.hasPointerCapture(event.pointerId)) return this.readAt(event);
      this.turnBy([event.x - last.x, event.y - last.y]);
      last = event;
    };
    area.onlostpointercapture = () => this.stage.store.turn(this.spec.id, this.angle);
    area.onpointerleave = () => this.tip.toggleAttribute("hidden", true);
    area.onkeydown = (event) => {
      if (!KEYS[event.key]) return;
      event.preventDefault();
      this.turnBy(KEYS[event.key]);
      this.stage.store.turn(this.spec.id, this.angle);
    };
  }

  /** @param {Interval} pixels */
  turnBy([right, down]) {
    const [turn, tilt] = this.angle;
    this.stage.store.angles[this.spec.id] = [
      (turn - DEGREES_PER_PIXEL * right) % 360,
      Math.max(-89, Math.min(89, tilt + DEGREES_PER_PIXEL * down)),
    ];
    this.update(this.spec);
  }

  /** Tell the coordinates of the point under the pointer. @param {PointerEvent} event */
  readAt(event) {
    const { camera, ranges, words } = this.view();
    const box = this.area.getBoundingClientRect();
    const at = { x: event.x - box.left, y: event.y - box.top };
    const readable = this.spec.bodies.filter((body) => !("backdrop" in body && body.backdrop));
    const [nearest] = readable
      .flatMap(pointsOf)
      .map((point) => {
        const { x, y } = camera.see(placeOf(point, ranges));
        return { point, away: Math.hypot(x - at.x, y - at.y) };
      })
      .filter(({ away }) => away < NEAR)
      .sort((a, b) => a.away - b.away);
    this.tip.hidden = !nearest;
    if (!nearest) return;
    setText(this.tip, `(${nearest.point.map((value) => words.number(value, 4)).join("; ")})`);
    const left = Math.min(at.x + NEAR, box.width - this.tip.offsetWidth);
    this.tip.style.transform = `translate(${left}px, ${at.y + NEAR}px)`;
  }

  resized() {
    this.update(this.spec);
  }

  /** @param {Py.Panel} spec */
  update(spec) {
    if (spec.kind !== "Solid") return;
    const { stage, size } = this;
    const { store, theme } = stage;
    this.spec = spec;
    this.name(spec);
    if (!size.width) return;
    if (this.changed([size, theme.key])) this.drawFrame();
    const looks = [store.moving, stage.lit, stage.stale, size, theme];
    const inputs = [spec.bodies, spec.ranges, spec.titles, ...this.angle, ...looks];
    if (equal(inputs, this.inputs)) return;
    this.inputs = inputs;
    if (!store.moving) this.ranges = rangesOf(spec); // The axes hold still under a hand.
    this.repaint ||= requestAnimationFrame(() => this.paint());
  }

  /** Plotly lends its toolbar, and axes in pixels on which a picture can be saved. */
  drawFrame() {
    const { stage, size } = this;
    const [xaxis, yaxis] = [
      [0, size.width],
      [size.height, 0],
    ].map((range) => ({ range, visible: false, fixedrange: true }));
    const margin = { l: 0, r: 0, t: 0, b: 0 };
    const layout = { ...baseLayout(stage), ...size, margin, xaxis, yaxis, dragmode: false };
    this.drawn = Plotly.react(this.graph, [], stage.theme.colored(layout), this.config);
  }

  view() {
    const { spec, size, ranges, stage } = this;
    const { scale } = stage.theme;
    const camera = new Camera(spec, this.angle, size, scale);
    return { camera, ranges, scale, width: size.width, words: stage.words };
  }

  /** Faint if they are out of date, or if another body is lit. @returns {Trace[]} */
  traces() {
    const { spec, stage } = this;
    const view = this.view();
    const pieces = spec.bodies.flatMap((body, k) => {
      const isUnlit = spec.keys.includes(stage.lit) && spec.keys[k] !== stage.lit;
      const pieces = piecesOf(body, view);
      for (const { trace } of pieces) trace.opacity = isUnlit || stage.stale ? 0.25 : 1;
      return pieces;
    });
    const { walls, texts } = boxTraces(spec.titles, view);
    const bodies = pieces.sort((a, b) => a.depth - b.depth || 0).map(({ trace }) => trace);
    return [...walls, ...bodies, ...texts];
  }

  paint() {
    this.repaint = 0;
    const { size, stage } = this;
    const [x, y] = [size.width, size.height].map(
      (_length) => new Axis({ type: "linear", range: [0, _length], _offset: 0, _length }, false),
    );
    const view = { axes: { x, y }, ...size, theme: stage.theme };
    this.painter.paint(this.traces(), view, stage.store.moving);
  }

  save(format = "png") {
    savePicture(this.stage, this.spec.id, this.graph, this.traces(), format);
  }

  dispose() {
    super.dispose();
    cancelAnimationFrame(this.repaint);
  }
}
