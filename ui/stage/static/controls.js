/** Switches, menus, sliders and buttons. They read the state directly, so they never lag. */

import { button, el, PartList, setAttribute, setText, watcher } from "./dom.js";
import { Feedback, numberEntry } from "./entry.js";
import { jobControl, playerControl } from "./player.js";
import { resolve } from "./store.js";

/** @typedef {import("./stage.js").Stage} Stage */
/** @typedef {(stage: Stage, first: Control) => Part<Control>} Maker */

const THUMB = 16; // Pixels across.
const NOTCHES = 200; // Of a logarithmic slider.

/** @param {Stage} stage @returns {PartList<Control>} */
export function controlList(stage) {
  return new PartList(
    el("div", { class: "sl-controls" }),
    (spec) => `${spec.kind} ${spec.id} ${spec.kind === "caption" ? "" : spec.label}`,
    (spec) => MAKERS[spec.kind](stage, spec),
  );
}

/** @type {Maker} */
function switchControl({ store }, { id, also }) {
  const input = el("input", { type: "checkbox", role: "switch", "data-testid": `switch-${id}` });
  const text = el("span");
  input.onchange = () => store.edit({ ...also, [id]: input.checked });
  return {
    element: el("label", { class: "sl-switch" }, input, text),
    update({ label }) {
      setText(text, label);
      input.checked = Boolean(store.state[id]);
    },
  };
}

/** @type {Maker} */
function selectControl({ store }, { id }) {
  const [select, text] = [el("select", { "data-testid": `select-${id}` }), el("span")];
  const changed = watcher();
  return {
    element: el("label", { class: "sl-select" }, text, select),
    update({ label, options, chosen, reframe }) {
      setText(text, label);
      if (changed(options.map(({ value, label }) => [value, label]))) {
        select.replaceChildren(
          ...options.map(({ value, label }) => el("option", { value }, label)),
        );
        select.value = chosen;
      }
      if (!store.behind && select.value !== chosen) select.value = chosen;
      select.onchange = () => store.edit(options[select.selectedIndex].edit, { reframe });
    },
  };
}

/** @type {Maker} */
function numberControl(stage, spec) {
  const { store, words } = stage;
  const { id, label } = spec;
  const set = (/** @type {number} */ value) => store.edit({ ...spec.also, [id]: value });
  const feedback = new Feedback();
  const entry = numberEntry(words, label, feedback, set);
  entry.input.dataset.testid = `number-${id}`;
  const slider = spec.slider && rangeInput(stage, spec, set);
  const element = el(
    "div",
    { class: "sl-entry" },
    el("label", {}, el("span", {}, label), entry.input),
  );
  element.append(slider?.element ?? "", feedback.element);
  return {
    element,
    update(next) {
      spec = next;
      entry.show(resolve(`@${id}`, stage.values) ?? undefined);
      slider?.update(next);
    },
  };
}

/**
 * A slider's whole movement is one gesture, and so one undo.
 * @param {Stage} stage @param {Control} first @param {(value: number) => void} set
 * @returns {Part<Control>}
 */
function rangeInput(stage, { id, label }, set) {
  const { store, words } = stage;
  const input = el("input", { type: "range", "aria-label": label, "data-testid": `slider-${id}` });
  let held = false;
  /** The notch under a dragging pointer, where the browser reports that early. @type {number | null} */
  let pointed = null;
  // As on a figure, starting before the frame gives Python's answer a chance to be in it.
  input.addEventListener("pointerrawupdate", (event) => {
    if (!(event instanceof PointerEvent) || event.buttons !== 1 || !input.matches(":active"))
      return;
    if (event.pointerType === "touch") return; // It may yet turn out to be a scroll.
    const { left, width } = input.getBoundingClientRect();
    pointed = Math.round(
      (Number(input.max) * (event.clientX - left - THUMB / 2)) / (width - THUMB),
    );
    input.dispatchEvent(new Event("input"));
  });
  const release = () => {
    pointed = null;
    if (!held) return;
    held = false;
    store.end();
  };
  input.onchange = input.onpointerup = input.onpointercancel = input.onblur = release;

  const mark = el("span", { "data-testid": `mark-${id}` });
  const scale = el("div", { class: "sl-scale" }, mark);

  return {
    element: el("div", {}, input, scale),
    update({ slider }) {
      if (!slider) return;
      const { low, high, step, log } = slider;
      const value = resolve(`@${id}`, stage.values) ?? low;
      const notchOf = (/** @type {number} */ v) =>
        Math.round(
          log
            ? (NOTCHES * Math.log(Math.max(v, low) / low)) / Math.log(high / low)
            : (v - low) / step,
        );
      const valueAt = (/** @type {number} */ notch) => {
        const raw = log
          ? Number((low * (high / low) ** (notch / NOTCHES)).toPrecision(3))
          : low + notch * step;
        return Number((step ? Math.round(raw / step) * step : raw).toPrecision(12));
      };
      scale.hidden = !slider.mark;
      if (slider.mark) {
        setText(mark, slider.mark[1]);
        scale.style.setProperty(
          "--at",
          `${Math.min(100, (100 * notchOf(slider.mark[0])) / notchOf(high))}%`,
        );
      }
      setAttribute(input, "max", notchOf(high));
      setAttribute(input, "aria-valuetext", words.number(value));
      // Several notches can round to one value; a key must be able to walk across them.
      if (!held && (valueAt(input.valueAsNumber) !== value || !input.dataset.placed)) {
        input.value = String(notchOf(value));
        input.dataset.placed = "yes";
      }
      input.oninput = () => {
        held = true;
        if (pointed !== null) input.valueAsNumber = pointed;
        store.begin();
        set(valueAt(input.valueAsNumber));
      };
    },
    dispose: release,
  };
}

/** @type {Maker} */
function buttonControl({ store }, { id }) {
  const element = button("", () => {}, { "data-testid": `button-${id}` });
  return {
    element,
    update({ label, edit, reframe }) {
      setText(element, label);
      element.onclick = () => store.edit(edit, { reframe });
    },
  };
}

/** @type {Maker} */
function foldControl(stage, { id, label }) {
  const inner = controlList(stage);
  const summary = el("summary", { "data-testid": `fold-${id}` }, label);
  return {
    element: el("details", {}, summary, inner.element),
    update: ({ controls }) => inner.update(controls),
  };
}

/** @type {Maker} */
function captionControl() {
  const element = el("p", { class: "sl-caption" });
  return { element, update: ({ label }) => setText(element, label) };
}

const MAKERS = {
  switch: switchControl,
  select: selectControl,
  number: numberControl,
  button: buttonControl,
  fold: foldControl,
  caption: captionControl,
  player: playerControl,
  job: jobControl,
};
