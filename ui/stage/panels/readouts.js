/** The numbers beside the figure. */

import { el, PartList, setAttribute, setText } from "../common/dom.js";
import { cssColor } from "../figures/theme.js";
import { resolve } from "../state/store.js";

/** @param {import("../stage.js").Stage} stage @returns {PartList<Py.Readout>} */
export function readoutList(stage) {
  return new PartList(
    el("div", { class: "sl-readouts" }),
    (spec) => `${spec.id} ${spec.color} ${Boolean(spec.bar)}`,
    (spec) => readout(stage, spec),
  );
}

/** @param {import("../stage.js").Stage} stage @param {Py.Readout} first @returns {Part<Py.Readout>} */
function readout(stage, { id, color, bar }) {
  const [symbol, hint] = [
    el("a", { class: "sl-symbol", target: "shatterline-glossary" }),
    el("span", { class: "sl-hint" }),
  ];
  const number = el("span", { class: "sl-number", "data-testid": id });
  const fill = el("span", { class: "sl-bar" });
  const element = el("div", { class: "sl-readout" }, symbol, number, hint, ...(bar ? [fill] : []));
  element.style.setProperty("--color", cssColor(color));

  return {
    element,
    update(spec) {
      const { words, values } = stage;
      const value = spec.hidden ? null : resolve(spec.value, values);
      // An input keeps all its digits: the student chose them.
      const isInput = typeof spec.value === "string" && spec.value in stage.store.state;
      const absent = words.say(spec.hidden ? "hidden" : "undefined");
      let text = value === null ? absent : words.number(value, isInput ? 6 : 4);
      // An R² or a share of 1 means perfection, so a value that only rounds to it says so.
      if (value && Math.abs(value) < 1 - 1e-12 && /^−?1$/.test(text)) text = `≈ ${text}`;
      if (!spec.hidden) text = spec.text ?? text;
      setText(symbol, spec.label);
      const term = stage.setup.terms[spec.label];
      if (term) setAttribute(symbol, "href", `glossary?term=${term}&lang=${words.language}`);
      else symbol.removeAttribute("href");
      setText(hint, spec.hint);
      setText(number, text);
      setAttribute(number, "data-value", value ?? "");
      number.classList.toggle("sl-long", text.length + spec.label.length > 11);
      element.classList.toggle("sl-stale", stage.stale && typeof spec.value !== "string");
      if (spec.bar) {
        const full = Math.max(...spec.bar.map((ref) => resolve(ref, values) ?? 0));
        fill.style.transform = `scaleX(${value && full ? Math.min(1, value / full) : 0})`;
      }
    },
  };
}
