/** In Explore, a view's own controls come first, and its data and layers wait behind two menus. */

import { el, setText } from "../common/dom.js";
import { controlList } from "./controls.js";

/** @typedef {import("../stage.js").Stage} Stage */

/** @param {Stage} stage @param {HTMLElement} pointTools */
export function controlsWithMenus(stage, pointTools) {
  const own = controlList(stage);
  const data = menu(stage, "data");
  const layers = menu(stage, "layers");
  data.element.append(pointTools);
  return {
    elements: [own.element, data.element, layers.element],
    /** @param {Py.Control[]} controls */
    update(controls, isInChapter = false) {
      const isLayer = (/** @type {Py.Control} */ { kind }) => kind === "Layer" && !isInChapter;
      const others = controls.filter((control) => !isLayer(control));
      const at = isInChapter ? -1 : others.findIndex(({ kind }) => kind === "DataMenu");
      own.update(at < 0 ? others : others.slice(0, at));
      data.update(at < 0 ? [] : others.slice(at), !isInChapter && !pointTools.hidden);
      layers.update(controls.filter(isLayer));
    },
  };
}

/** Its title repeats what is chosen in its list of data, if it has one. @param {Stage} stage @param {string} name */
function menu(stage, name) {
  const list = controlList(stage);
  const chosen = el("span");
  const title = el("b", {}, stage.words.say(`menu.${name}`));
  const summary = el("summary", { "data-testid": `menu-${name}` }, title, chosen);
  const element = el("details", { class: "sl-menu" }, summary, list.element);
  return {
    element,
    /** @param {Py.Control[]} controls */
    update(controls, hasMore = false) {
      list.update(controls);
      element.hidden = !controls.length && !hasMore;
      setText(chosen, element.querySelector(".sl-data option:checked")?.textContent ?? "");
    },
  };
}
