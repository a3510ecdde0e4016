/** A slider that edits the state while it moves. Its whole movement is one gesture, and one undo. */

import { el, setAttribute, setText } from "../common/dom.js";
import { resolve } from "../state/store.js";

const THUMB = 16; // Pixels across.
const NOTCHES = 200; // Of a logarithmic slider.

/** @param {Py.Slider} slider @param {number} value */
function notchOf({ low, high, step, log }, value) {
  if (!log) return Math.round((value - low) / step);
  return Math.round((NOTCHES * Math.log(Math.max(value, low) / low)) / Math.log(high / low));
}

/** @param {Py.Slider} slider @param {number} notch */
export function valueAt({ low, high, step, log, from_zero }, notch) {
  if (from_zero && !notch) return 0;
  // Counting in whole steps keeps a value such as 0 exact.
  if (!log) return Number(((Number((low / step).toPrecision(12)) + notch) * step).toPrecision(12));
  const raw = Number((low * (high / low) ** (notch / NOTCHES)).toPrecision(3));
  return step ? Number((Math.round(raw / step) * step).toPrecision(12)) : raw;
}

/**
 * @param {import("../stage.js").Stage} stage @param {Py.Slider} slider @param {(value: number) => void} set
 * @returns {Part<Py.Slider>}
 */
export function rangeInput(stage, slider, set) {
  const { field: id, label } = slider;
  const { store, words } = stage;
  const input = el("input", { type: "range", "aria-label": label, "data-testid": `slider-${id}` });
  const mark = el("span", { "data-testid": `mark-${id}` });
  const scale = el("div", { class: "sl-scale" }, mark);
  let held = false;
  /** The notch that was chosen last. Several can round to one value. */
  let notch = -1;

  /** @param {number} to */
  function move(to) {
    [held, notch] = [true, to];
    store.begin();
    set(valueAt(slider, to));
  }
  function release() {
    if (!held) return;
    held = false;
    store.end();
  }
  // Keys and fingers are left to the browser. A mouse is followed here, as on a figure, so that
  // the move starts before its frame and the thumb is drawn together with Python's answer.
  /** @param {Event} event */
  function follow(event) {
    if (!(event instanceof PointerEvent) || event.pointerType !== "mouse") return;
    if (!event.buttons || !input.hasPointerCapture(event.pointerId)) return;
    const { left, width } = input.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (event.clientX - left - THUMB / 2) / (width - THUMB)));
    move(Math.round(share * notchOf(slider, slider.high)));
  }
  input.onpointerdown = (event) => {
    if (event.pointerType !== "mouse" || event.button !== 0) return;
    event.preventDefault();
    input.focus({ preventScroll: true });
    input.setPointerCapture(event.pointerId);
    follow(event);
  };
  input.onpointermove = follow;
  input.addEventListener("pointerrawupdate", follow);
  input.oninput = () => move(input.valueAsNumber);
  input.onchange = input.onpointerup = input.onpointercancel = input.onblur = release;

  return {
    element: el("div", {}, input, scale),
    update(spec) {
      slider = spec;
      const value = resolve(id, stage.values) ?? slider.low;
      const last = notchOf(slider, slider.high);
      if (notch < 0 || valueAt(slider, notch) !== value) notch = notchOf(slider, value);
      setAttribute(input, "max", last);
      setAttribute(input, "aria-valuetext", words.number(value));
      if (input.valueAsNumber !== notch) input.valueAsNumber = notch;
      scale.toggleAttribute("hidden", !slider.mark);
      if (slider.mark) {
        setText(mark, slider.mark[1]);
        scale.style.setProperty(
          "--at",
          `${Math.min(100, (100 * notchOf(slider, slider.mark[0])) / last)}%`,
        );
      }
    },
    dispose: release,
  };
}
