/** Formulas with live numbers, in slots that the page places among its prose. */

import { el, watcher } from "../common/dom.js";

/** @typedef {{ name: string, element: HTMLElement, changed(lines: unknown): boolean, seen: boolean }} Slot */

/** @type {Map<Element, Slot>} */
const slots = new Map();
let latest = { contents: /** @type {Py.Scene["slots"]} */ ({}), stale: false, moving: false };

// A slot that is scrolled out of view sits a drag out, which spares the page a second layout.
const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const slot = slots.get(target);
    if (slot) slot.seen = isIntersecting;
  }
  fillSlots(latest);
});

/** Returns the cleanup. @param {string} name @param {HTMLElement} parent */
export function mountSlot(name, parent) {
  if (!slots.has(parent)) {
    const element = el("div", { class: "sl-worked sl-slot", "data-testid": `worked-${name}` });
    parent.append(element);
    slots.set(parent, { name, element, changed: watcher(), seen: true });
    sight.observe(parent);
    fillSlots(latest);
  }
  return () => {
    sight.unobserve(parent);
    slots.delete(parent);
  };
}

/** @param {typeof latest} news */
export function fillSlots(news) {
  latest = news;
  for (const { name, element, changed, seen } of slots.values()) {
    if (news.moving && !seen) continue;
    element.classList.toggle("sl-stale", news.stale);
    const lines = news.contents[name];
    if (lines && changed(lines)) element.replaceChildren(...lines.map(workedLine));
  }
}

/** A panel of worked lines. @param {Py.Sheet} first @returns {Part<Py.Panel>} */
export function sheetPanel({ id }) {
  const element = el("div", {
    class: "sl-worked sl-sheet",
    tabindex: "0",
    "data-testid": `figure-${id}`,
  });
  const changed = watcher();
  return {
    element,
    update(spec) {
      if (spec.kind !== "Sheet" || !changed(spec.lines)) return;
      element.replaceChildren(...spec.lines.map(workedLine));
    },
  };
}

/** @param {Py.Term[]} items */
export function workedLine(items) {
  return el("div", {}, ...items.map(term));
}

/** @param {Py.Term} item */
function term(item) {
  if (typeof item === "string") return el("span", {}, item);
  if (item.kind === "Strong") return el("strong", {}, item.text);
  if (item.kind === "Brackets") {
    const rows = item.rows.map((cells, i) =>
      el(
        "tr",
        item.marked.includes(i) ? { class: "sl-selected" } : {},
        ...cells.map((cell) => el("td", {}, cell)),
      ),
    );
    return el(
      "table",
      { class: item.augmented ? "sl-matrix sl-augmented" : "sl-matrix" },
      el("tbody", {}, ...rows),
    );
  }
  const slash = el("span", { class: "sl-unseen" }, " / ");
  return el(
    "span",
    { class: "sl-fraction" },
    el("span", {}, item.above),
    slash,
    el("span", {}, item.below),
  );
}
