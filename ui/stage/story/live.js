/** What a chapter's words take from the scene: numbers, worked lines, and the colours of marks. */

import { el, setText, watcher } from "../common/dom.js";
import { hueOf } from "../figures/naming.js";
import { cssColor } from "../figures/theme.js";
import { workedLine } from "../panels/worked.js";
import { resolve } from "../state/store.js";

const DIGITS = 3;

export class LiveWords {
  /** @type {HTMLElement[]} */
  numbers = [];
  /** @type {{ element: HTMLElement, changed(lines: unknown): boolean }[]} */
  slots = [];
  /** @type {HTMLElement[]} */
  marks = [];

  /** @param {import("../common/format.js").Words} words */
  constructor(words) {
    this.words = words;
  }

  /**
   * An element for the HTML of ui/scene/prose.py. No other text may ever come this way.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag @param {string} html @param {Record<string, string>} attributes
   */
  written(tag, html, attributes = {}) {
    const element = el(tag, attributes);
    element.innerHTML = html;
    for (const link of element.querySelectorAll("a")) this.resolveLink(link);
    return element;
  }

  /** @param {HTMLAnchorElement} link */
  resolveLink(link) {
    const [kind, name] = (link.getAttribute("href") ?? "").split(":");
    if (kind === "mark") {
      const attributes = { class: "sl-word", tabindex: "0", "data-mark": name };
      link.replaceWith(el("span", attributes, ...link.childNodes));
    } else if (kind === "term") {
      link.href = `glossary?term=${name}&lang=${this.words.language}`;
      link.target = "shatterline-glossary";
    } else link.removeAttribute("href");
  }

  /** Find the places to fill, after the text has changed. @param {HTMLElement} root */
  collect(root) {
    const all = (/** @type {string} */ name) =>
      /** @type {HTMLElement[]} */ ([...root.querySelectorAll(`[data-${name}]`)]);
    this.numbers = all("live");
    this.marks = all("mark");
    this.slots = all("worked").map((element) => ({ element, changed: watcher() }));
    for (const { element } of this.slots) element.className = "sl-worked sl-slot";
  }

  /** @param {Py.Scene} scene @param {Values} values @param {boolean} isStale whether Python's own numbers are of another state */
  fill(scene, values, isStale = false) {
    const followsHand = (/** @type {Py.Readout | undefined} */ readout) =>
      scene.browser_fit && typeof readout?.value === "string";
    for (const element of this.numbers) {
      const readout = scene.readouts.find(({ id }) => id === element.dataset.live);
      const text = this.shown(resolve(readout?.value ?? null, values), element.dataset.form);
      const isUnknown = scene.telling?.gathered && readout?.value === null; // For want of answers.
      setText(element, isUnknown || (isStale && !followsHand(readout)) ? "…" : text);
    }
    for (const { element, changed } of this.slots) {
      const lines = scene.slots[String(element.dataset.worked)] ?? [];
      element.classList.toggle("sl-stale", isStale);
      if (changed(lines)) element.replaceChildren(...lines.map(workedLine));
    }
  }

  /** @param {number | null} value @param {string | undefined} form */
  shown(value, form) {
    const { words } = this;
    if (value === null) return words.say("undefined");
    if (form === "percent") return words.say("story.percent", { number: Math.floor(100 * value) });
    const text = words.number(value, DIGITS);
    return form === "factor" && value < 0 ? `(${text})` : text;
  }

  /** @param {Py.Scene} scene */
  color(scene) {
    for (const word of this.marks) {
      const key = String(word.dataset.mark);
      const mark = scene.panels.map((panel) => markOf(panel, key)).find(Boolean);
      word.style.setProperty("--color", cssColor(hueOf(mark)));
    }
  }

  /** @param {string} key of the mark whose words are lit, or "" */
  light(key) {
    for (const word of this.marks) word.classList.toggle("sl-lit", word.dataset.mark === key);
  }
}

/** @param {Py.Panel} panel @param {string} key @returns {Py.Mark | Py.Body | undefined} */
function markOf(panel, key) {
  if (panel.kind === "Plot") return panel.marks[panel.keys.indexOf(key)];
  return panel.kind === "Solid" ? panel.bodies[panel.keys.indexOf(key)] : undefined;
}
