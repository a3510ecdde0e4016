/** A chapter's text, a beat at a time: its passages, questions and goals. */

import { button, el, PartList, setAttribute, setText } from "../common/dom.js";
import { Feedback, numberEntry } from "../controls/entry.js";
import { isPoll, pollPart } from "../hall/poll.js";
import { listOf } from "../state/store.js";
import { demonstrate } from "./demonstrate.js";
import { LiveWords } from "./live.js";
import { offerButtons } from "./offer.js";

/**
 * @typedef {object} Shown
 * @property {Py.ChapterText} chapter
 * @property {number} index of the beat
 * @property {number | undefined} answer the number of hers, 0 for none, or undefined while it is open
 */

/** @typedef {Part<number | undefined> & { options: HTMLElement[], actions: HTMLElement, onward: HTMLElement }} Stop */

/** The sentence that gives the number, if one is asked for. @param {Py.Beat} beat @param {import("../common/format.js").Words} words */
export const resultOf = ({ result }, words) =>
  result === null ? "" : words.say("story.result", { result });

export class Beats {
  /** The open stop is passed once Python has judged a state of at least this number. */
  awaited = Number.POSITIVE_INFINITY;
  /** Ends the demonstration that is playing. @type {(() => void) | null} */
  finish = null;
  shown = "";
  /** @type {Shown[]} */
  listed = [];

  /** @param {import("../stage.js").Stage} stage @param {import("./places.js").Places} places */
  constructor(stage, places) {
    this.stage = stage;
    this.store = stage.store;
    this.places = places;
    this.live = new LiveWords(stage.words);
    /** @type {PartList<Shown>} */
    this.list = new PartList(
      el("div", { class: "sl-beats" }),
      ({ chapter, index }) => `${chapter.name} ${index} ${stage.hall.isLive}`,
      (shown) => this.beat(shown),
    );
  }

  get chapter() {
    return this.store.told?.chapter ?? this.places.chapter(this.store.state.chapter);
  }

  get passed() {
    return listOf("passed", this.store.state).slice(0, (this.chapter?.beats.length ?? 1) - 1);
  }

  /** The stop that the reader has come to. The last beat has none. */
  get open() {
    return this.chapter?.beats.slice(0, -1)[this.passed.length];
  }

  /** @param {number} answer */
  pass(answer) {
    this.store.edit({ passed: [...this.passed, answer] });
  }

  /** Go on without an answer. A goal is then shown. Returns whether there was a stop to pass. */
  reveal() {
    const { open, store } = this;
    if (this.stage.hall.step(1)) return true;
    if (this.finish) this.finish();
    else if (open?.solution) {
      this.finish = demonstrate(this.stage, this.sceneAfter(open), (hasEnded) => {
        this.finish = null;
        if (hasEnded) store.advance(null, { passed: [...this.passed, 0] });
      });
    } else if (open) this.pass(0);
    return Boolean(open);
  }

  /** Returns whether there was a stop to go back to. */
  cover() {
    this.finish?.();
    if (this.stage.hall.step(-1)) return true;
    const beats = this.chapter?.beats.slice(0, this.passed.length) ?? [];
    const last = beats.pop();
    if (!last || beats.length < (this.store.told?.skipped ?? 0)) return false;
    const unsolved = last.solution && this.sceneAfter(beats.findLast((beat) => beat.solution));
    this.store.edit({ ...unsolved, passed: beats.length ? this.passed.slice(0, -1) : null });
    return true;
  }

  /** The figure's fields as this goal's solution leaves them, or as they start. @param {Py.Beat | undefined} goal */
  sceneAfter(goal) {
    const { passed, reply, ...start } = this.places.startOf(String(this.store.state.chapter));
    return { ...start, ...goal?.solution };
  }

  /** At rest. @param {Py.Scene} scene */
  update(scene) {
    const { chapter, passed, store } = this;
    const shown = `${chapter?.name} ${passed} ${this.stage.hall.isLive}`;
    if (shown !== this.shown) this.show(shown);
    else this.refresh();
    this.live.color(scene);
    const isJudged = store.stateNumber >= this.awaited && !store.behind && !this.finish;
    const answer = scene.telling?.answer;
    // It is part of the move that earned it, and so no undo of its own.
    if (isJudged && answer && this.stage.hall.role === "host") {
      this.awaited = Number.POSITIVE_INFINITY;
      queueMicrotask(() => store.advance(store.running, { passed: [...passed, answer] }));
    }
  }

  /** What a stop shows of the scene, or of a live class, may change by itself. */
  refresh() {
    this.list.update(this.listed);
  }

  /** @param {string} shown */
  show(shown) {
    const { chapter, passed, list } = this;
    const isSameChapter = this.shown.startsWith(`${chapter?.name} `);
    const [before, focused] = [list.parts.size, list.element.contains(document.activeElement)];
    this.shown = shown;
    // One who has gone back to a goal must move again, or she could never get behind it.
    const hasGoneBack = isSameChapter && passed.length + 1 < before;
    const judged = this.store.stateNumber + Number(hasGoneBack);
    this.awaited = this.open?.solution ? judged : Number.POSITIVE_INFINITY;
    const answers = [...passed, undefined];
    this.listed = chapter ? answers.map((answer, index) => ({ chapter, index, answer })) : [];
    this.refresh();
    this.live.collect(list.element);
    const newest = list.element.lastElementChild;
    if (!(isSameChapter && list.parts.size > before && newest instanceof HTMLElement)) return;
    const reply = newest.previousElementSibling?.querySelector(".sl-reply:not([hidden])");
    if (focused) /** @type {HTMLElement} */ (reply ?? newest).focus({ preventScroll: true });
    else this.stage.announce(`${reply?.textContent ?? ""} ${newest.textContent}`);
    requestAnimationFrame(() => {
      for (const each of [newest, reply]) each?.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {Shown} first @returns {Part<Shown>} */
  beat({ chapter, index }) {
    const beat = chapter.beats[index];
    const text = this.live.written("div", beat.text, { class: "sl-passage" });
    const element = el("div", { class: "sl-beat", tabindex: "-1" }, text);
    if (index === chapter.beats.length - 1) return { element, update() {} };
    const own = this.stop(beat, index);
    const isPolled = this.stage.hall.isLive && isPoll(beat);
    const stop = isPolled ? pollPart(this.stage, beat, index, own) : own;
    element.append(stop.element);
    return { element, update: ({ answer }) => stop.update(answer) };
  }

  /** @param {Py.Beat} beat @param {number} index @returns {Stop} */
  stop(beat, index) {
    const { words } = this.stage;
    const say = (/** @type {string} */ key) => words.say(`story.${key}`);
    const onward = button(say(`reveal.${beat.stop}`), () => this.reveal(), {
      class: beat.stop === "pause" ? "sl-main" : "sl-quiet",
      "data-testid": "reveal",
    });
    const options = beat.stop === "choice" ? this.options(beat, index) : [];
    const checking = beat.stop === "number" || beat.stop === "mark" ? this.checking(beat) : [];
    const offer = beat.stop === "gather" ? this.offer() : null;
    const actions = el(
      "div",
      { class: "sl-actions" },
      ...checking,
      ...(offer?.elements ?? []),
      onward,
    );
    const replies = beat.answers.map(({ reply }) =>
      this.live.written("div", reply, {
        class: "sl-reply",
        tabindex: "-1",
        "data-testid": "reply",
      }),
    );
    const judged = el("strong");
    const element = el(
      "div",
      { class: `sl-stop sl-${beat.stop}-stop`, "data-testid": "stop" },
      this.live.written("div", beat.question, { class: "sl-asked" }),
      ...options,
      ...replies,
      actions,
    );
    return {
      ...{ element, options, actions, onward },
      update(answer) {
        offer?.update();
        const isOpen = answer === undefined;
        const verdict = answer === (beat.right || 1) ? "right" : answer ? "wrong" : "shown";
        setAttribute(element, "data-value", isOpen ? "open" : verdict);
        actions.hidden = !isOpen;
        setText(
          judged,
          `${answer && replies.length ? say(verdict) : ""} ${resultOf(beat, words)} `,
        );
        const opening = replies[(answer || beat.right) - 1]?.firstElementChild;
        if (judged.parentElement !== opening) opening?.prepend(judged);
        for (const [k, reply] of replies.entries()) {
          reply.hidden = isOpen || k + 1 !== (answer || beat.right);
        }
        for (const [k, option] of options.entries()) {
          setAttribute(option, "aria-current", k + 1 === answer);
          option.classList.toggle("sl-right", !isOpen && k + 1 === beat.right);
        }
      },
    };
  }

  /** With no class, her answer joins simulated ones. */
  offer() {
    const seat = () => Math.floor(Math.random() * 1e6);
    return offerButtons(this.stage, seat, () => this.pass(1));
  }

  /** They stay in use, so that each one's reply can be read. @param {Py.Beat} beat @param {number} index */
  options(beat, index) {
    return beat.answers.map(({ label }, k) => {
      const attributes = { type: "button", class: "sl-option", "data-testid": "option" };
      const option = this.live.written("button", label, attributes);
      option.onclick = () => this.store.edit({ passed: this.passed.toSpliced(index, 1, k + 1) });
      return option;
    });
  }

  /** A box for a number, if it takes one, and the button that has it judged. @param {Py.Beat} beat */
  checking(beat) {
    const { store, words } = this.stage;
    const submit = (/** @type {Value} */ reply) => {
      this.awaited = store.stateNumber;
      store.edit({ reply });
      store.refresh();
    };
    const attributes = { class: "sl-main", "data-testid": "check" };
    if (beat.stop === "mark") {
      return [button(words.say("tasks.check"), () => submit(store.known.reply), attributes)];
    }
    const feedback = new Feedback();
    const entry = numberEntry(words, words.say("tasks.reply"), feedback, submit, {
      refusal: "tasks.not_a_number",
    });
    entry.input.dataset.testid = "estimate";
    // Leaving the box submits it.
    return [entry.input, button(words.say("tasks.check"), () => {}, attributes), feedback.element];
  }
}
