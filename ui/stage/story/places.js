/**
 * The places of a lesson: each chapter, the exercises, and Explore.
 * Each has its own state and undo history for as long as the tab lives.
 */

import { address } from "../state/address.js";
import { recall, retain } from "../state/storage.js";
import { changedFields } from "../state/store.js";

export const [EXPLORE, EXERCISES] = ["", "?"];
const KEY = "shatterline.reading";
/** The fields that say where the reader is, and not what is drawn. */
const PROGRESS = ["chapter", "passed", "reply", "step", "seat"];
/** A link with only these opens an exercise at its start. */
const DEALT = ["task", "trial", "variant", "help"];

/** @typedef {import("../state/store.js").Store} Store */
/** @typedef {Pick<Store, "state" | "past" | "future" | "selected">} Place */

/** @param {Values} state */
const drawnOf = (state) => Object.entries(state).filter(([name]) => !PROGRESS.includes(name));

/** @param {Values} state */
const placeOf = ({ chapter, task }) => String(chapter) || (task ? EXERCISES : EXPLORE);

/** The lesson that was read last in this browser, and its chapter. @returns {{ slug: string, chapter: string }} */
export function lastRead() {
  const { last, chapters } = recall(KEY) ?? {};
  return { slug: last, chapter: chapters?.[last] };
}

/** The fields that open an exercise on the numbers of this seed. @param {Py.ExerciseStart} exercise @param {number} seed @returns {Values} */
export function startOfExercise({ number, starts }, seed) {
  if (!starts.length) return { task: number, trial: seed };
  return { ...starts[seed % starts.length], task: number, variant: seed % starts.length };
}

export class Places {
  /** @param {Py.Setup} setup @param {Store} store @param {Map<string, Place>} left those that were open before */
  constructor(setup, store, left) {
    this.setup = setup;
    this.store = store;
    this.left = left;
  }

  /** @param {Value | undefined} name */
  chapter(name) {
    return this.setup.chapters.find((each) => each.name === name);
  }

  /** @param {string} name @returns {Values} */
  startOf(name) {
    return { ...this.setup.defaults, ...this.chapter(name)?.start, chapter: name };
  }

  /** The chapter that was open last in this browser, if any. */
  get bookmark() {
    return this.chapter(recall(KEY)?.chapters?.[this.setup.slug]);
  }

  /** What a link's fields open. @param {Values} fields @returns {Values} */
  opened(fields) {
    const { chapters, exercises } = this.setup;
    if (Number(fields.task)) {
      const { task, variant = 0 } = fields;
      const starts = exercises.find(({ number }) => number === Number(task))?.starts ?? [];
      const isBare = Object.keys(fields).every((field) => DEALT.includes(field));
      const start = isBare ? starts[Number(variant) % starts.length] : {};
      return { ...start, ...fields, chapter: "" };
    }
    const isBare = !Object.keys(fields).length && address().searchParams.get("embed") !== "true";
    const grown = chapters.find(({ step }) => step && step === Number(fields.step));
    const chapter = isBare ? chapters[0] : fields.chapter ? this.chapter(fields.chapter) : grown;
    if (!chapter) return fields;
    this.store.selected = chapter.selected;
    const scene = drawnOf(fields).length ? {} : chapter.start;
    return { ...scene, ...fields, chapter: chapter.name, step: 0 };
  }

  /** The fields of a link that opens this state. @param {Values} state @returns {[string, Value][]} */
  linked(state) {
    const fields = changedFields(state, this.setup.defaults);
    const name = String(state.chapter);
    const isAsStarted = !changedFields(Object.fromEntries(drawnOf(state)), this.startOf(name))
      .length;
    if (name && isAsStarted) return fields.filter(([field]) => PROGRESS.includes(field));
    const drawn = drawnOf(Object.fromEntries(fields));
    return drawn.some(([field]) => !DEALT.includes(field))
      ? fields
      : [...fields, ["view", state.view]];
  }

  /** Keep the open place as it stands. @param {Place} place */
  leave({ state, past, future, selected }) {
    this.left.set(placeOf(state), { state, past, future, selected });
  }

  /** @param {string} name @param {Values} start its state, if it has not been open before */
  go(name, start = this.startOf(name)) {
    const { store, setup } = this;
    if (store.moving || name === placeOf(store.state)) return;
    this.leave(store);
    const selected = this.chapter(name)?.selected ?? 0;
    const { state, ...rest } = this.left.get(name) ?? {
      state: start,
      past: [],
      future: [],
      selected,
    };
    const read = state.chapter || store.state.chapter;
    const chapters = { ...recall(KEY)?.chapters, [setup.slug]: read };
    if (read) retain(KEY, { format: 1, chapters, last: setup.slug });
    Object.assign(store, rest, { angles: {} });
    store.restore({ ...store.snapshot(), state, frames: {} });
  }

  /** Open the chapter's scene in Explore, where Undo brings back what was there. */
  carryToExplore() {
    const drawn = Object.fromEntries(drawnOf(this.store.state));
    this.go(EXPLORE);
    this.store.edit({ ...this.setup.defaults, ...drawn }, { reframe: true });
  }
}
