/** The home page: a line to drag, the way back to the last chapter, and the course as pictures. */

import { el } from "../common/dom.js";
import { Words } from "../common/format.js";
import { Theme } from "../figures/theme.js";
import { addressOf } from "../state/link.js";
import { lastRead } from "../story/places.js";
import { goToLesson, howShown } from "../teaching/present.js";
import { progress } from "../teaching/progress.js";
import { lineToDrag } from "./line.js";

/** Called on every change of language or theme. @param {{ data: { home: Py.Home }, parentElement: HTMLElement }} component */
export function render({ data: { home }, parentElement }) {
  /** @type {HTMLElement | null} */
  let page = parentElement.querySelector(".sl-home");
  if (page?.lang !== home.language) {
    page?.remove();
    page = parentElement.appendChild(homePage(home));
  }
  new Theme(page);
  return () => {};
}

/** @param {Py.Home} home */
function homePage(home) {
  const words = new Words(home.language, home.words);
  const cards = home.parts.flatMap((part) => part.cards);
  return el(
    "div",
    { class: "sl-stage sl-home", lang: home.language, "data-testid": "home" },
    el("div", { class: "sl-hero" }, welcome(cards, words), lineToDrag(home, words)),
    ...home.parts.map(({ title, question, cards }) =>
      el(
        "section",
        {},
        el("h2", {}, title, " ", el("span", {}, question)),
        el("div", { class: "sl-cards" }, ...cards.map((each) => card(each, words))),
      ),
    ),
    readyClasses(words),
    el("p", { class: "sl-caption" }, words.say("credit")),
  );
}

/** @param {Py.Card[]} cards @param {Words} words */
function welcome(cards, words) {
  const { slug, chapter } = lastRead();
  const last = cards.find((each) => each.slug === slug && chapter in each.chapters);
  const start = link(cards[0].slug, {}, "start", words.say("start"));
  const href = addressOf("join", { lang: words.language }, []);
  const join = el("a", { href, "data-testid": "home-join" }, words.say("join"));
  const actions = el("div", { class: "sl-actions" }, start, join);
  if (last) {
    const where = el("small", {}, `${last.title}: ${last.chapters[chapter]}`);
    actions.prepend(link(slug, { chapter }, "continue", words.say("continue"), where));
  }
  return el(
    "div",
    {},
    el("h1", {}, words.say("title")),
    el("p", {}, words.say("welcome")),
    actions,
  );
}

/** @param {Words} words */
function readyClasses(words) {
  const ready = ["regression", "theory"].map((name) =>
    link("class", { ready: name }, `ready-${name}`, words.say(`classes.ready.${name}`)),
  );
  const own = link("class", {}, "own-class", words.say("own"));
  return el(
    "section",
    {},
    el("h2", {}, words.say("teaching"), " ", el("span", {}, words.say("ready"))),
    el("div", { class: "sl-actions sl-ready" }, ...ready, own),
  );
}

/** @param {Py.Card} lesson @param {Words} words */
function card({ slug, title, summary, exercises }, words) {
  const names = Object.keys(exercises);
  const solved = names.filter((name) => progress().solved[slug]?.includes(name)).length;
  const src = new URL(`../pictures/${slug}.webp`, import.meta.url).href;
  return link(
    slug,
    {},
    `card-${slug}`,
    el("img", { src, alt: "", loading: "lazy" }),
    el("h3", {}, title),
    el("p", {}, summary),
    solved ? el("small", {}, words.say("solved", { solved, all: names.length })) : "",
  );
}

/** A plain click opens the lesson without loading the app again. @param {string} slug @param {Values} state @param {string} name @param {(Node | string)[]} contents */
function link(slug, state, name, ...contents) {
  const href = addressOf(slug, state, howShown());
  const element = el("a", { href, "data-testid": name }, ...contents);
  element.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goToLesson(slug, state);
  };
  return element;
}
