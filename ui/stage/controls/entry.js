/** A box for a typed number, and the place where doubts about typed text are raised. */

import { button, el } from "../common/dom.js";
import { readNumber } from "../common/parse.js";

export class Feedback {
  element = el("div", { class: "sl-feedback", role: "alert" });

  /** @param {string} text @param {[string, () => void][]} answers */
  say(text, answers = []) {
    const buttons = answers.map(([label, choose]) =>
      button(label, () => {
        this.clear();
        choose();
      }),
    );
    this.element.replaceChildren(el("span", {}, text), ...buttons);
  }

  /** Something worth knowing, when nothing is wrong. @param {string} text */
  tell(text) {
    this.element.replaceChildren(el("span", { class: "sl-calm" }, text));
  }

  clear() {
    this.element.replaceChildren();
  }
}

/**
 * Text that is not a number stays in the box, marked, and changes nothing.
 * @param {import("../common/format.js").Words} words
 * @param {string} label
 * @param {Feedback} feedback
 * @param {(value: number) => void} onNumber
 */
export function numberEntry(
  words,
  label,
  feedback,
  onNumber,
  { reader = readNumber, refusal = "typing.not_a_number" } = {},
) {
  const input = el("input", { type: "text", "aria-label": label, autocomplete: "off" });
  input.spellcheck = false;
  /** @type {number | undefined} */
  let shown;

  function settle() {
    if (input.hasAttribute("aria-invalid")) feedback.clear();
    input.removeAttribute("aria-invalid");
    input.removeAttribute("data-typing");
    input.value = shown === undefined ? "" : words.typed(shown);
  }
  /** @param {number} value */
  function take(value) {
    shown = value;
    settle();
    onNumber(value);
  }
  function read() {
    const text = input.value.trim();
    if (!input.hasAttribute("data-typing")) return;
    if (!text && shown === undefined) return settle();
    const readings = reader(text, words.mark);
    if (readings.length === 1) return take(readings[0]);
    if (input.hasAttribute("aria-invalid")) return; // Already asked; the answer may be on its way.
    input.setAttribute("aria-invalid", "true");
    const problem = readings.length ? "typing.ambiguous" : text ? refusal : "typing.empty";
    feedback.say(
      words.say(problem, { where: label, text: text.slice(0, 40) }),
      readings.map((value) => [words.typed(value), () => take(value)]),
    );
  }
  input.oninput = () => {
    if (input.hasAttribute("aria-invalid")) feedback.clear();
    input.removeAttribute("aria-invalid");
    input.setAttribute("data-typing", "");
  };
  input.onblur = read;
  input.onkeydown = (event) => {
    if (event.key === "Enter") read();
    if (event.key === "Escape") settle();
  };

  return {
    input,
    /** Show the state's value. Typing is interrupted only if that value has changed. */
    show(/** @type {number | undefined} */ value) {
      if (value === shown) return;
      shown = value;
      settle();
    },
  };
}

/** A box for a text, which is taken on Enter or on leaving. @param {string} label @param {(text: string) => void} onText */
export function textEntry(label, onText) {
  const input = el("input", { type: "text", "aria-label": label, autocomplete: "off" });
  input.spellcheck = false;
  let shown = "";
  function read() {
    if (!input.hasAttribute("data-typing")) return;
    input.removeAttribute("data-typing");
    onText(input.value.trim().toWellFormed());
  }
  input.oninput = () => input.setAttribute("data-typing", "");
  input.onblur = read;
  input.onkeydown = (event) => {
    if (event.key === "Enter") read();
    if (event.key === "Escape") input.value = shown;
  };
  return {
    input,
    show(/** @type {string | number} */ text = "") {
      if (String(text) !== shown) input.value = shown = String(text);
    },
  };
}
