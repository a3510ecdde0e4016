/** A gallery of labelings. It scrolls, and only the tiles in view are painted or have a button. */

import { el, PartList, setAttribute, setText } from "../common/dom.js";
import { fixedTrace, labeledDots } from "../figures/marks.js";
import { paintTrace } from "../figures/painter.js";

const [GAP, CAPTION, FLAT, WIDEST] = [6, 22, 40, 240]; // Pixels, where the type has its usual size.

export class Tiles {
  canvas = el("canvas", { "aria-hidden": "true" });
  title = el("h3");
  empty = el("p");
  layout = { columns: 1, width: 0, height: 0 };
  /** The index of the tile that Tab reaches. */
  current = 0;
  repaint = 0;
  size = { width: 0, height: 0 };
  theme = "";
  /** The tile that was chosen, or that the reader's answer in a class belongs to. @type {string | undefined} */
  chosen = undefined;

  /** @param {import("../stage.js").Stage} stage @param {Py.Gallery} spec */
  constructor(stage, spec) {
    this.stage = stage;
    this.spec = spec;
    /** @type {PartList<number>} */
    this.buttons = new PartList(el("div"), String, (index) => this.button(index));
    this.scroll = el("div", { class: "sl-gallery" }, this.canvas, this.buttons.element, this.empty);
    const attributes = { class: "sl-tiles", "data-testid": `tiles-${spec.id}` };
    this.element = el("div", attributes, this.title, this.scroll);
    this.scroll.onscroll = () => this.draw();
    this.observer = new ResizeObserver(() => {
      this.size = { width: this.scroll.clientWidth, height: this.scroll.clientHeight };
      this.draw();
      this.reveal(this.spec.tiles.findIndex(({ id }) => id === this.chosen));
    });
    this.observer.observe(this.scroll);
  }

  /** @param {Py.Panel} spec */
  update(spec) {
    const { stale, theme } = this.stage;
    this.element.classList.toggle("sl-stale", stale);
    if (spec.kind !== "Gallery" || (spec === this.spec && theme.key === this.theme)) return;
    const newlyChosen = spec.chosen !== this.spec.chosen;
    this.spec = spec;
    this.theme = theme.key;
    const yours = Number(this.stage.values.yours ?? -1);
    this.chosen = spec.chosen ?? spec.tiles.find(({ owners }) => owners.includes(yours))?.id;
    setText(this.title, spec.heading);
    setText(this.empty, spec.tiles.length ? "" : spec.empty);
    this.draw();
    if (newlyChosen) this.reveal(spec.tiles.findIndex(({ id }) => id === spec.chosen));
  }

  /** The height under each tile for its text. */
  get caption() {
    return this.spec.tiles.some(({ text }) => text) ? CAPTION * this.stage.theme.scale : 0;
  }

  /** The largest tiles that all fit, but never so small that their points merge. */
  arrange() {
    const { tiles, on_a_line: flat, points } = this.spec;
    const { size, caption, stage } = this;
    const { scale } = stage.theme;
    const narrowest = flat ? 90 + 6 * points[0].length : Math.max(40, 10 * points[0].length);
    const flatHeight = FLAT * scale + GAP + caption;
    const layouts = [];
    for (let columns = 1; columns === 1 || size.width / columns >= narrowest; columns++) {
      const across = Math.min((flat ? 2 : 1) * WIDEST * scale, size.width / columns);
      const down = size.height / Math.ceil(tiles.length / columns);
      const fitting = flat ? (flatHeight <= down ? across : 0) : Math.min(across, down - caption);
      layouts.push({ columns, across, fitting });
    }
    const best = layouts.reduce((a, b) => (b.fitting > a.fitting ? b : a));
    const fits = best.fitting >= narrowest;
    const { columns, across, fitting } = fits ? best : layouts[layouts.length - 1];
    const width = Math.floor(fits ? fitting : across);
    return { columns, width, height: flat ? flatHeight : width + caption };
  }

  /** @param {number} index */
  corner(index) {
    const { columns, width, height } = this.layout;
    return { x: (index % columns) * width, y: Math.floor(index / columns) * height };
  }

  draw() {
    if (!this.size.width) return;
    const count = this.spec.tiles.length;
    this.layout = this.arrange();
    const { columns, height } = this.layout;
    const top = count * height > columns * this.size.height ? this.scroll.scrollTop : 0;
    const first = Math.floor(top / height) * columns;
    const last = Math.min(count, Math.ceil((top + this.size.height) / height) * columns);
    const seen = Array.from({ length: Math.max(0, last - first) }, (_, k) => first + k);
    this.current = Math.min(this.current, count - 1);
    const kept = new Set([...seen, Math.max(0, this.current)].filter((index) => index < count));
    this.buttons.update([...kept].sort((a, b) => a - b));
    this.buttons.element.style.height = `${Math.ceil(count / columns) * height}px`;
    cancelAnimationFrame(this.repaint);
    this.repaint = requestAnimationFrame(() => this.paint(seen, top));
  }

  /** @param {number} index @returns {Part<number>} */
  button(index) {
    const element = el("button", { type: "button", "data-testid": "tile" });
    element.onclick = () => {
      const { tiles, writes_to: field, also } = this.spec;
      this.stage.store.edit({
        ...also,
        ...tiles[index].also,
        [field]: [...tiles[index].id].map(Number),
      });
    };
    element.onfocus = () => {
      this.current = index;
    };
    element.onkeydown = (event) => this.walk(event, index);
    return {
      element,
      update: () => {
        const { id, verdict, crossed } = this.spec.tiles[index];
        const [{ x, y }, { width, height }] = [this.corner(index), this.layout];
        const box = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
        setAttribute(element, "style", box);
        setAttribute(element, "aria-label", `${id}: ${verdict}`);
        setAttribute(element, "aria-current", id === this.chosen);
        setAttribute(element, "data-labeling", id);
        setAttribute(element, "data-crossed", crossed);
        setAttribute(element, "tabindex", index === Math.max(0, this.current) ? 0 : -1);
      },
    };
  }

  /** @param {KeyboardEvent} event @param {number} index */
  walk(event, index) {
    const [{ columns }, count] = [this.layout, this.spec.tiles.length];
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const by = { ...steps, Home: -count, End: count }[event.key];
    if (!by) return;
    event.preventDefault();
    this.current = Math.max(0, Math.min(count - 1, index + by));
    this.reveal(this.current);
    this.draw();
    this.buttons.parts.get(String(this.current))?.element.focus({ preventScroll: true });
  }

  /** Scroll no further than it takes to show a tile. @param {number} index */
  reveal(index) {
    if (index < 0) return;
    const { y } = this.corner(index);
    const lowest = y + this.layout.height - this.size.height;
    this.scroll.scrollTop = Math.min(y, Math.max(lowest, this.scroll.scrollTop));
  }

  /** @param {number[]} seen @param {number} top */
  paint(seen, top) {
    const { canvas, size } = this;
    const answers = this.spec.tiles.reduce((count, { owners }) => count + owners.length, 0);
    if (answers || this.element.dataset.answers)
      setAttribute(this.element, "data-answers", answers);
    const [width, height] = [size.width, size.height].map((v) => Math.round(v * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      canvas.style.cssText = `width:${size.width}px;height:${size.height}px;margin-bottom:-${size.height}px`;
    }
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, size.width, size.height);
    const font = `${14 * this.stage.theme.scale}px ${this.stage.theme.font}`;
    Object.assign(pen, { font, textAlign: "center", textBaseline: "middle" });
    for (const index of seen) {
      const { x, y } = this.corner(index);
      this.paintTile(pen, this.spec.tiles[index], x + GAP / 2, y - top + GAP / 2);
    }
  }

  /** @param {CanvasRenderingContext2D} pen @param {Py.Tile} tile @param {number} left @param {number} top */
  paintTile(pen, { id, area, edges, text, crossed }, left, top) {
    const { theme } = this.stage;
    const [{ frame, points, under }, { chosen }] = [this.spec, this];
    const [width, height] = [this.layout.width - GAP, this.layout.height - GAP - this.caption];
    const axes = { x: scale(frame.x, left, width), y: scale(frame.y, top + height, -height) };
    /** @type {NonNullable<Trace["line"]>} */
    const line = { color: "$best", width: 1.2 };
    /** @type {(xy: [Py.Numbers, Py.Numbers], style: Partial<Trace>) => Trace} */
    const trace = ([x, y], style) => ({ type: "scatter", mode: "lines", x, y, line, ...style });
    /** @type {Partial<Trace>} */
    const tint = {
      fill: "toself",
      fillcolor: "$best/0.22",
      line: edges ? { ...line, width: 0 } : line,
    };
    const size = Math.max(6, Math.min(12, width / (7 + points[0].length / 2)));
    const traces = [
      ...under.flatMap(fixedTrace),
      ...(area ? [trace(area, tint)] : []),
      ...(edges ? [trace(edges, {})] : []),
      ...labeledDots(...points, (k) => id[k] === "1", size),
    ];

    pen.fillStyle = theme.color(crossed ? "$wrong/0.12" : "$guide/0.06");
    pen.fillRect(left, top, width, height);
    pen.save();
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    for (const each of traces) paintTrace(pen, each, axes, theme);
    pen.restore();
    const color = id === chosen ? "$own" : crossed ? "$wrong" : "$guide/0.5";
    Object.assign(pen, { strokeStyle: theme.color(color), lineWidth: id === chosen ? 4 : 1 });
    pen.setLineDash(crossed && id !== chosen ? [4, 3] : []);
    pen.strokeRect(left + 0.5, top + 0.5, width - 1, height - 1);
    pen.setLineDash([]);
    if (crossed) {
      Object.assign(pen, { strokeStyle: theme.color("$wrong/0.55"), lineWidth: 2 });
      pen.stroke(new Path2D(`M${left} ${top}l${width} ${height}m0 ${-height}l${-width} ${height}`));
    }
    pen.fillStyle = theme.color("$point");
    if (text) pen.fillText(text, left + width / 2, top + height + this.caption / 2 + 2, width);
  }

  dispose() {
    this.observer.disconnect();
    cancelAnimationFrame(this.repaint);
  }
}

/** @param {Interval} range @param {number} start @param {number} length */
function scale([low, high], start, length) {
  const pixel = (/** @type {number} */ value) => start + ((value - low) / (high - low)) * length;
  return { pixel, from: Math.min(start, start + length), to: Math.max(start, start + length) };
}
