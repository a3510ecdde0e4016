/** Mouse, touch, pen and keys on a figure. Each drag, or run of a held key, is one gesture. */

import { setText } from "../common/dom.js";
import { stride } from "./grips.js";

/** @typedef {import("./grips.js").Grip} Grip */

const REACH = { mouse: 14, finger: 26 };
const CLICK_SLOP = 5;
/** @type {Record<string, ["x" | "y", number]>} */
const ARROWS = {
  ArrowLeft: ["x", -1],
  ArrowRight: ["x", 1],
  ArrowUp: ["y", 1],
  ArrowDown: ["y", -1],
};

export class Gestures {
  /** The key of the grip that is held. @type {string | null} */
  holding = null;
  /** @type {{ id: number, grip: Grip, from: Point, last: Point, moved: boolean } | null} */
  drag = null;
  /** Where the pointer went down on empty space. @type {Point | null} */
  pressed = null;
  early = false;
  lifetime = new AbortController();

  /** @param {import("./handles.js").Handles} handles @param {HTMLElement} area */
  constructor(handles, area) {
    this.handles = handles;
    this.store = handles.stage.store;
    this.area = area;
    area.addEventListener("pointerdown", (event) => this.onDown(event), true);
    area.addEventListener("pointermove", (event) => this.onMove(event));
    area.addEventListener("pointerrawupdate", (event) => this.onEarlyMove(event));
    // While a button is down, Plotly covers the whole page with an element of its own.
    addEventListener("pointerup", (event) => this.onUp(event), { signal: this.lifetime.signal });
    area.addEventListener("pointerleave", () => this.hover(null));
    for (const lost of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
      area.addEventListener(lost, (event) => {
        if (event.target === area && event.pointerId === this.drag?.id) this.release();
      });
    }
    // A finger on a grip must neither scroll the page nor reach Plotly.
    const claim = (/** @type {Event} */ event) => {
      if (!this.drag) return;
      event.preventDefault();
      event.stopPropagation();
    };
    area.addEventListener("touchstart", claim, { capture: true, passive: false });
    area.addEventListener("keydown", (event) => this.onKey(event));
    area.addEventListener("keyup", (event) => event.key in ARROWS && !this.drag && this.release());
    area.addEventListener("focusout", () => !this.drag && this.release());
    area.addEventListener("focusin", (event) => {
      const index = this.gripOf(event)?.index;
      if (index !== undefined) this.store.select(index);
    });
  }

  /** @param {Event} event */
  gripOf({ target }) {
    const key = target instanceof HTMLElement ? target.dataset.key : undefined;
    return this.handles.grips.find((grip) => grip.key === key);
  }

  /** @param {PointerEvent} event @returns {Point} */
  pixel(event) {
    const { left, top } = this.area.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {PointerEvent} event */
  under(event) {
    if (event.target instanceof Element && event.target.closest(".modebar")) return null;
    const reach = event.pointerType === "touch" ? REACH.finger : REACH.mouse;
    const [{ handles }, at] = [this, this.pixel(event)];
    return handles.nearest(at, reach, this.gripOf(event)?.key) ?? handles.lineNear(at, reach / 2);
  }

  /** @param {PointerEvent} event */
  onDown(event) {
    if (event.button !== 0 || (this.drag && !event.isPrimary)) return;
    this.release();
    const grip = this.under(event);
    const from = this.pixel(event);
    const zooming = this.handles.plot.graph._fullLayout?.dragmode;
    this.pressed = grip || zooming || !event.isPrimary ? null : from;
    if (!grip) return;
    event.preventDefault(); // Keeps the mouse events, and so the drag, from Plotly.
    this.area.setPointerCapture(event.pointerId);
    const start = { x: event.pageX, y: event.pageY };
    this.drag = { id: event.pointerId, grip, from: start, last: start, moved: false };
    this.hold(grip);
    if (grip.index !== undefined) this.store.select(grip.index);
    this.area.dataset.pointer = "held";
    this.handles.focus(grip.key);
    this.handles.showTip();
  }

  /**
   * A pointermove waits for the next frame. Where the browser tells of it sooner, starting then
   * often brings Python's answer into that same frame. Once a frame is enough.
   * @param {Event} event
   */
  onEarlyMove(event) {
    if (!this.drag || this.early || !(event instanceof PointerEvent) || !event.buttons) return;
    this.early = true;
    requestAnimationFrame(() => {
      this.early = false;
    });
    this.onMove(event);
  }

  /** @param {PointerEvent} event */
  onMove(event) {
    const { drag, handles } = this;
    const { axes } = handles.plot;
    if (!drag) return this.hover(event.buttons ? null : this.under(event));
    if (event.pointerId !== drag.id || !axes) return;
    // The release was never seen, as when it happened in another window.
    if (!event.buttons && event.pointerType === "mouse") return this.release();

    const { grip, from } = drag;
    const now = { x: event.pageX, y: event.pageY }; // Measuring the figure would force a layout.
    if (now.x === drag.last.x && now.y === drag.last.y) return;
    drag.last = now;
    // A tap only selects, although no finger keeps perfectly still.
    const slop = event.pointerType === "mouse" && !grip.tap ? 0 : grip.free ? 3 : 2 * CLICK_SLOP;
    drag.moved ||= Math.hypot(now.x - from.x, now.y - from.y) > slop;
    if (!drag.moved) return;
    const moved = (/** @type {"x" | "y"} */ name) =>
      grip.free.includes(name) && now[name] !== from[name]
        ? axes[name].landing(
            axes[name].pixel(grip[name]) + now[name] - from[name],
            stride(grip, axes[name]),
          )
        : grip[name];
    this.store.edit(grip.move({ x: moved("x"), y: moved("y") }, true));
  }

  /** @param {PointerEvent} event */
  onUp(event) {
    const { pressed, handles } = this;
    const { axes } = handles.plot;
    this.pressed = null;
    if (event.pointerId === this.drag?.id) {
      const { grip, moved } = this.drag;
      if (grip.tap && !moved) this.store.edit(grip.tap);
      return this.release();
    }
    if (!pressed || !axes) return;
    const at = this.pixel(event);
    const still = Math.hypot(at.x - pressed.x, at.y - pressed.y) <= CLICK_SLOP;
    if (still && axes.x.shows(axes.x.value(at.x)) && axes.y.shows(axes.y.value(at.y))) {
      handles.add(at);
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { handles } = this;
    const { axes } = handles.plot;
    const grip = this.gripOf(event);
    if (!grip || !axes || event.ctrlKey || event.metaKey || event.altKey) return;
    const turn = { n: 1, p: -1 }[event.key.toLowerCase()];
    if (event.key === "Escape") {
      this.store.cancel();
      this.release();
    } else if (this.drag) {
      return;
    } else if (grip.tap && ["Enter", " "].includes(event.key)) {
      this.store.edit(grip.tap);
    } else if (event.key in ARROWS && !grip.free) {
      handles.focus(handles.pickBeside(grip, ...ARROWS[event.key]).key);
    } else if (event.key in ARROWS) {
      const [name, sign] = ARROWS[event.key];
      const value = axes[name].nudged(
        grip[name],
        sign * (event.shiftKey ? 10 : 1),
        stride(grip, axes[name]),
      );
      const to = grip.whole && Math.abs(value - grip[name]) < 1 ? grip[name] + sign : value;
      this.area.dataset.pointer = "";
      this.hold(grip);
      if (grip.free.includes(name)) this.store.edit(grip.move({ ...grip, [name]: to }));
    } else if (grip.index !== undefined && turn) {
      handles.chooseNeighbour(turn);
    } else if (grip.index !== undefined && ["Delete", "Backspace"].includes(event.key)) {
      handles.removeSelected();
      handles.focus(`point ${handles.selected}`);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Grip | null} grip */
  hover(grip) {
    if (this.drag || grip?.key === this.handles.hovered?.key) return;
    this.handles.hovered = grip;
    this.area.dataset.pointer = grip ? (grip.free ? "over" : "pick") : "";
    this.handles.showTip();
  }

  /** @param {Grip} grip */
  hold(grip) {
    this.holding = grip.key;
    this.store.begin();
  }

  dispose() {
    this.lifetime.abort();
    this.release();
  }

  release() {
    const { handles, holding } = this;
    if (holding === null) return;
    this.holding = this.drag = handles.hovered = null;
    this.area.dataset.pointer = "";
    this.store.end();
    const grip = handles.grips.find(({ key }) => key === holding);
    if (grip) setText(handles.stage.announcer, handles.describe(grip));
  }
}
