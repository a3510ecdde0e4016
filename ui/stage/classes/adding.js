/** The part of Share that puts what is on screen into a class. */

import { button, el, setText } from "../common/dom.js";
import { ignoreRestOfDoubleClick } from "../controls/remove.js";
import { address } from "../state/address.js";
import { goToLesson } from "../teaching/present.js";
import * as decks from "./decks.js";
import { past, take, undo } from "./steps.js";

/** @typedef {import("../stage.js").Stage} Stage */

/** @param {Stage} stage */
export function figureOn({ setup, store, places, showing, covered }) {
  const state = Object.fromEntries(places.linked(store.state));
  // What was answered on a slide is no part of it.
  if (showing.slide) state.passed = showing.slide.state.passed ?? null;
  const query = address().searchParams;
  const [zoom, angle] = ["zoom", "angle"].map((name) => query.get(name) ?? "");
  return { lesson: setup.slug, state, zoom, angle, covered: [...covered] };
}

/** @param {Stage} stage */
export function labelOn({ setup, store, places, tasks }) {
  const view = setup.views.find(({ id }) => id === store.state.view)?.label;
  const named = places.chapter(store.state.chapter) ?? tasks.open;
  return named?.title ?? `${setup.title}: ${view}`;
}

/** @param {Stage} stage */
export function classSection(stage) {
  const { words, showing } = stage;
  const say = (/** @type {string} */ key, values = {}) => words.say(`classes.${key}`, values);
  const chosen = el("select", { "aria-label": say("which"), "data-testid": "scenes-class" });
  const told = el("span", { role: "status", "data-testid": "scenes-told" });
  const back = button(words.say("tool.undo"), takeBack, {
    hidden: "",
    "data-testid": "scenes-undo",
  });

  function list() {
    const classes = decks.allDecks().filter(({ kind }) => kind === "class");
    chosen.replaceChildren(
      ...classes.map((deck) => el("option", { value: deck.id }, decks.nameOf(deck, words))),
      el("option", { value: "" }, say("new")),
    );
  }
  /** @param {decks.Step} step @param {string} deck @param {string} slide @param {string} key */
  function change(step, deck, slide, key) {
    take(step, { deck, slide });
    const number = 1 + (decks.deckWith(deck)?.slides.findIndex(({ id }) => id === slide) ?? 0);
    setText(told, decks.unstored.has(deck) ? say("unkept") : say(key, { number }));
    back.hidden = false;
    showing.read();
    list();
  }
  function add() {
    ignoreRestOfDoubleClick();
    const slide = decks.newSlide({ ...figureOn(stage), label: labelOn(stage) });
    const deck = decks.deckWith(chosen.value);
    if (deck) return change(decks.inserting(deck.id, slide), deck.id, slide.id, "added");
    const made = decks.newDeck("class", "", [slide]);
    change(decks.putting(made.id, made), made.id, slide.id, "added");
  }
  function retake() {
    const [deck, slide] = [String(showing.deck?.id), String(showing.slide?.id)];
    change(decks.patching(deck, slide, figureOn(stage)), deck, slide, "retaken");
  }
  function takeBack() {
    undo();
    setText(told, "");
    back.hidden = true;
    adding.focus();
    showing.read();
    list();
  }
  const adding = button(say("add"), add, { "data-testid": "scenes-add" });
  const edit = () =>
    showing.slide
      ? showing.leave()
      : goToLesson("class", {
          deck: chosen.value || null,
          slide: past.at(-1)?.where.slide ?? null,
        });
  const others = [
    showing.slide?.lesson ? button(say("retake"), retake, { "data-testid": "scenes-retake" }) : "",
    button(say("edit"), edit, { "data-testid": "scenes-edit" }),
  ];
  list();
  return [
    el("h2", {}, say("title")),
    el("p", {}, say("hint")),
    el("div", { class: "sl-row" }, chosen, adding),
    el("div", { class: "sl-row" }, told, back),
    el("div", { class: "sl-actions" }, ...others),
  ];
}
