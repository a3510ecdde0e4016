/** Formulas with live numbers, in slots that the page places among its prose. */

import { el, watcher } from "./dom.js";

/** @type {Map<HTMLElement, { name: string, element: HTMLElement, changed: (v: unknown) => boolean }>} */
const slots = new Map();
/** @type {Scene["slots"]} */
let latest = {};

/** Returns the cleanup. @param {string} name @param {HTMLElement} parent */
export function mountSlot(name, parent) {
  if (!slots.has(parent)) {
    const element = el("div", { class: "sl-worked sl-slot", "data-testid": `worked-${name}` });
    parent.append(element);
    slots.set(parent, { name, element, changed: watcher() });
    fillSlots(latest, false);
  }
  return () => slots.delete(parent);
}

/** @param {Scene["slots"]} contents @param {boolean} stale */
export function fillSlots(contents, stale) {
  latest = contents;
  for (const { name, element, changed } of slots.values()) {
    element.classList.toggle("sl-stale", stale);
    const lines = contents[name];
    if (lines && changed(lines)) element.replaceChildren(...lines.map(workedLine));
  }
}

/** @param {WorkedLine} items */
function workedLine(items) {
  const terms = items.map((item) =>
    typeof item === "string"
      ? el("span", {}, item)
      : el(
          "span",
          { class: "sl-fraction" },
          el("span", {}, item.above),
          el("span", { class: "sl-unseen" }, " / "),
          el("span", {}, item.below),
        ),
  );
  return el("div", {}, ...terms);
}
