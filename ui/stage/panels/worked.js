/** Formulas with live numbers: as a panel, and folded away under a view's figure. */

import { el, watcher } from "../common/dom.js";

/** While it is closed, it costs a drag nothing. @param {import("../stage.js").Stage} stage */
export function workedFold(stage) {
  const sheets = el("div");
  const element = el(
    "details",
    { class: "sl-calculation", "data-testid": "calculation" },
    el("summary", {}, stage.words.say("calculation")),
    sheets,
  );
  const changed = watcher();

  /** @param {Py.Scene["slots"]} slots */
  function update(slots) {
    const filled = Object.entries(slots).filter(([, lines]) => lines.length);
    element.toggleAttribute("hidden", !filled.length);
    if (!element.open) return;
    sheets.classList.toggle("sl-stale", stage.stale);
    if (changed(filled)) sheets.replaceChildren(...filled.map(slot));
  }
  element.ontoggle = () => update(stage.scene?.slots ?? {});
  return { element, update };
}

/** @param {[string, Py.Lines]} named */
function slot([name, lines]) {
  const look = { class: "sl-worked sl-slot", tabindex: "0", "data-testid": `worked-${name}` };
  return el("div", look, ...lines.map(workedLine));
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
  const fraction = el(
    "span",
    { class: "sl-fraction" },
    el("span", {}, item.above),
    slash,
    el("span", {}, item.below),
  );
  return item.under_root
    ? el("span", { class: "sl-root" }, el("span", {}, "√"), fraction)
    : fraction;
}
