/** What is on the lecturer's stage, as a slide for the phones and as polls. */

import { figureOn, labelOn } from "../classes/adding.js";
import { BLANK, titleOf, wordsOf } from "../classes/decks.js";
import { seedOf } from "../classes/work.js";
import { changedFields } from "../state/store.js";
import { isPoll } from "./poll.js";
import { newRound } from "./record.js";

/** @typedef {import("../stage.js").Stage} Stage */

/** Her own without its notes, or one that stands for this place in the lesson. @param {Stage} stage @returns {typeof BLANK} */
export function slideOn(stage) {
  const { showing, setup, store } = stage;
  if (showing.slide) return { ...showing.slide, notes: "" };
  const { chapter, task, view } = store.state;
  const id = `${setup.slug}-${chapter || (task ? `task-${task}` : `view-${view}`)}`;
  /** @type {Partial<typeof BLANK>} */
  const figure = chapter ? { lesson: setup.slug, state: { chapter } } : figureOn(stage);
  return { ...BLANK, ...figure, id, label: labelOn(stage) };
}

/** Names the slide, and how far it has been uncovered. @param {Stage} stage */
export const stepOn = (stage) => `${slideOn(stage).id} ${stage.story.beats.passed.length}`;

/**
 * The request for the phones' scene.
 * @param {Stage} stage @param {"follow" | "answer" | "explore"} purpose @returns {Partial<Py.Question>}
 */
export function questionOn(stage, purpose) {
  const { setup, store, showing } = stage;
  const left = {
    follow: [],
    answer: ["seat", "reply", "help"],
    explore: ["seat", "reply", "chapter", "passed", "task"],
  }[purpose];
  const fields = changedFields(store.state, setup.defaults);
  const zoomed = Object.entries(store.frames).filter(([, frame]) => frame.zoomed);
  // Without a label, a scene from Explore has no title in her language.
  const slide = { ...slideOn(stage), ...(!showing.slide && { label: "" }) };
  return {
    lesson: setup.slug,
    state: Object.fromEntries(
      fields.filter(([name]) => !(/** @type {string[]} */ (left).includes(name))),
    ),
    selected: store.selected,
    frames: Object.fromEntries(zoomed),
    slide: purpose === "explore" ? null : wordsOf(slide),
  };
}

/** The name of the poll at a stop of the open chapter, or "". @param {Stage} stage @param {number} index */
export function pollName(stage, index) {
  const beat = stage.story.beats.chapter?.beats[index];
  if (!beat || !isPoll(beat)) return "";
  if (beat.stop === "gather") return stage.store.scene?.telling?.gathered?.pool ?? "";
  // If she rewrites a question, its old answers do not belong to it.
  const { id, text, question, choices } = slideOn(stage);
  return `${id}/${seedOf(text, question, choices)}/${index}`;
}

/** @param {Stage} stage @param {Py.Beat} beat @returns {import("./record.js").Poll} */
export function newPoll(stage, { stop, question, answers, right, result }) {
  const plain = (/** @type {string} */ html) =>
    String(stage.story.beats.live.written("div", html).textContent).replace(/\s+/g, " ").trim();
  return {
    kind: stop,
    title: titleOf(slideOn(stage), stage.words),
    question: plain(question),
    options: stop === "choice" ? answers.map(({ label }) => plain(label)) : [],
    columns: (stop === "gather" && stage.store.scene?.telling?.gathered?.columns) || [],
    right: stop === "choice" ? right : result,
    rounds: [newRound()],
    isClosed: false,
  };
}
