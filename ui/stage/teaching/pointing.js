/** A lecturer's pen and spotlight, which lie over the whole slide. */

import { el, svg } from "../common/dom.js";

export class Pen {
  sheet = svg("svg");
  element = el("div", { class: "sl-pen", "data-testid": "ink" }, this.sheet);

  /** @param {() => void} onStroke */
  constructor(onStroke) {
    const { element, sheet } = this;
    element.onpointerdown = (start) => {
      element.setPointerCapture(start.pointerId);
      let path = `M${start.x} ${start.y}h0`;
      const stroke = svg("path", { d: path });
      sheet.append(stroke);
      element.onpointermove = ({ x, y }) => {
        path += `L${x} ${y}`;
        stroke.setAttribute("d", path);
      };
    };
    element.onlostpointercapture = () => {
      element.onpointermove = null;
      onStroke();
    };
  }

  get hasInk() {
    return this.sheet.hasChildNodes();
  }

  erase() {
    this.sheet.replaceChildren();
  }
}

/** It dims all but a circle around the pointer, which can still drag. @param {AbortSignal} signal */
export function spotlight(signal) {
  const element = el("div", { class: "sl-spotlight", "data-testid": "light" });
  const follow = (/** @type {PointerEvent} */ { x, y }) => {
    if (element.checkVisibility()) element.style.translate = `${x}px ${y}px`;
  };
  addEventListener("pointermove", follow, { capture: true, signal });
  return element;
}
