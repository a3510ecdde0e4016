/** A 3-D figure. It catches up when a gesture ends, and keeps the angle that it was turned to. */

import { el } from "../common/dom.js";
import { spaceOf, traceOf } from "./bodies.js";
import { Figure } from "./figure.js";
import { baseLayout, config, savePicture } from "./plotly.js";

/** @type {boolean | undefined} */
let webgl;

function hasWebGL() {
  if (webgl === undefined) {
    const context = el("canvas").getContext("webgl");
    webgl = context !== null;
    context?.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return webgl;
}

export class Solid extends Figure {
  /** Plotly keeps the camera for as long as this stays the same. */
  angle = 1;

  /** @param {import("../stage.js").Stage} stage @param {Py.Solid} spec */
  constructor(stage, spec) {
    super(stage, spec.id);
    this.spec = spec;
    const fit = () => {
      this.angle += 1;
      this.update(this.spec);
    };
    const actions = { camera: fit, save: () => savePicture(stage, spec.id, this.graph, []) };
    this.config = { ...config(stage, actions, []), scrollZoom: false, plotGlPixelRatio: 1 };
    if (!hasWebGL()) {
      this.area.replaceWith(el("p", { class: "sl-absent" }, stage.words.say("figure.no_webgl")));
    }
  }

  resized() {
    this.update(this.spec);
  }

  /** @param {Py.Panel} spec */
  update(spec) {
    if (spec.kind !== "Solid") return;
    const { stage, size, angle } = this;
    this.name(spec);
    if (!spec.bodies) return;
    this.spec = spec;
    if (stage.store.moving || !size.width || !hasWebGL()) return;
    if (!this.changed([spec.bodies, spaceOf(spec), size, angle, stage.theme.key])) return;

    // Plotly sizes the cube by the height alone, which would crop it in a narrow panel.
    const side = Math.min(1, (0.85 * size.width) / size.height);
    const scene = {
      ...spaceOf(spec),
      aspectmode: "manual",
      aspectratio: { x: side, y: side, z: side },
    };
    const margin = { l: 0, r: 0, t: 24, b: 0 };
    const layout = { ...baseLayout(stage), ...size, margin, scene, uirevision: angle };
    if (size.width < 400) layout.font = { ...layout.font, size: 10 }; // Or the titles collide.
    const [traces, dressed] = stage.theme.colored([spec.bodies.map(traceOf), layout]);
    this.drawn = Plotly.react(this.graph, /** @type {object[]} */ (traces), dressed, this.config);
  }
}
