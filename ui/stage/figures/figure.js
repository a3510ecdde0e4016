/** What 2-D and 3-D figures share: a Plotly graph that fills a panel and knows its size. */

import { el, setAttribute, setText, watcher } from "../common/dom.js";

export class Figure {
  graph = /** @type {PlotlyElement} */ (
    /** @type {HTMLElement} */ (el("div", { class: "sl-graph" }))
  );
  area = el("div", { class: "sl-area", role: "group" }, this.graph);
  heading = el("figcaption");
  size = { width: 0, height: 0 };
  /** Settles when Plotly has drawn all that it was given. @type {Promise<unknown>} */
  drawn = Promise.resolve();
  changed = watcher();
  observer = new ResizeObserver(() => this.measure());

  /** @param {import("../stage.js").Stage} stage @param {string} id */
  constructor(stage, id) {
    this.stage = stage;
    const attributes = { class: "sl-plot", "data-testid": `figure-${id}` };
    this.element = el("figure", attributes, this.area, this.heading);
    this.observer.observe(this.area);
  }

  /** @param {{ heading?: string, description: string }} spec */
  name({ heading = "", description }) {
    setAttribute(this.area, "aria-label", description);
    setText(this.heading, heading);
  }

  measure() {
    const size = { width: this.area.clientWidth, height: this.area.clientHeight };
    if (size.width === this.size.width && size.height === this.size.height) return;
    this.size = size;
    this.resized();
  }

  /** Subclasses draw again here. */
  resized() {}

  dispose() {
    this.observer.disconnect();
    this.drawn.then(() => Plotly.purge(this.graph));
  }
}
