/** The buttons and keys of Present that point at things: pen, spotlight, and one figure alone. */

import { button, el, setAttribute } from "../common/dom.js";
import { Pen, spotlight } from "./pointing.js";

/** @type {Record<string, "pen" | "spotlight" | "alone" | "erase">} */
const KEYS = { d: "pen", s: "spotlight", f: "alone", e: "erase" };

export class Aids {
  /** @type {"" | "pen" | "spotlight"} */
  held = "";
  /** The panel that fills the screen. @type {Element | null} */
  alone = null;
  pen = new Pen(() => this.show());

  /** @param {import("../stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.light = spotlight(stage.lifetime.signal);
    const tool = (/** @type {string} */ key, /** @type {() => void} */ action) =>
      button(stage.words.say(`present.${KEYS[key]}`), action, {
        "data-testid": KEYS[key],
        "aria-keyshortcuts": key,
        title: key.toUpperCase(),
      });
    this.buttons = {
      erase: tool("e", () => this.erase()),
      pen: tool("d", () => this.take("pen")),
      spotlight: tool("s", () => this.take("spotlight")),
      alone: tool("f", () => this.showNextAlone()),
    };
    this.element = el("span", { class: "sl-aids" }, ...Object.values(this.buttons));
    this.show();
  }

  /** @param {string} key */
  press(key) {
    this.buttons[KEYS[key.toLowerCase()]]?.click();
  }

  /** @param {"pen" | "spotlight"} tool */
  take(tool) {
    this.held = this.held === tool ? "" : tool;
    this.show();
  }

  erase() {
    this.pen.erase();
    this.show();
  }

  /** Each figure in turn, and then all of the slide again. */
  showNextAlone() {
    const panels = this.stage.panels.list.element;
    this.showAlone(
      this.alone?.isConnected ? this.alone.nextElementSibling : panels.firstElementChild,
    );
  }

  /** @param {Element | null} panel */
  showAlone(panel) {
    this.alone?.classList.remove("sl-solo");
    this.alone = panel;
    panel?.classList.add("sl-solo");
    this.erase();
  }

  /** Returns whether any was in use. */
  putAway() {
    const wasInUse = Boolean(this.held || this.alone || this.pen.hasInk);
    this.held = "";
    this.showAlone(null);
    return wasInUse;
  }

  show() {
    const { buttons, held } = this;
    setAttribute(buttons.pen, "aria-pressed", held === "pen");
    setAttribute(buttons.spotlight, "aria-pressed", held === "spotlight");
    setAttribute(buttons.alone, "aria-pressed", Boolean(this.alone));
    buttons.erase.hidden = !this.pen.hasInk;
    this.pen.element.inert = held !== "pen";
    this.light.hidden = held !== "spotlight";
  }
}
