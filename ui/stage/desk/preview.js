/** A slide as it will look once it is answered. Its words are set by the story's own code. */

import { el, watcher } from "../common/dom.js";
import { Beats } from "../story/beats.js";
import { stillFigures } from "../story/still.js";
import { sceneOf } from "./asking.js";

/** @typedef {Awaited<ReturnType<typeof sceneOf>>} Loaded */

/** A scene's figures, which are drawn again only when they change. @param {Pick<import("./page.js").Page, "words" | "theme" | "lifetime">} page */
export function stillBox({ words, theme, lifetime }) {
  const element = el("div", { class: "sl-still", inert: "" });
  const changed = watcher();
  /** @type {Part<Py.Panel>[]} */
  let figures = [];
  /** @param {Loaded | null} loaded */
  function show(loaded) {
    if (!changed([loaded?.store.scene?.panels, loaded?.store.known, loaded?.store.angles])) return;
    for (const figure of figures) figure.dispose?.();
    figures = loaded ? stillFigures({ ...loaded, words, theme }) : [];
    element.replaceChildren(...figures.map((figure) => figure.element));
  }
  lifetime.signal.addEventListener("abort", () => show(null));
  return { element, show };
}

export class Preview {
  text = el("div", { class: "sl-told", inert: "" });
  /** The newest slide that was asked for. @type {import("../classes/decks.js").Slide | null} */
  wanted = null;
  isAsking = false;

  /** @param {import("./page.js").Page} page @param {(told: Py.Told) => void} onTold */
  constructor(page, onTold = () => {}) {
    this.page = page;
    this.onTold = onTold;
    this.figures = stillBox(page);
    const attributes = { class: "sl-preview", "data-testid": "preview" };
    this.element = el("div", attributes, this.text, this.figures.element);
  }

  /** While she types, one request is under way at a time. @param {Preview["wanted"]} slide */
  async show(slide) {
    this.wanted = slide;
    this.element.hidden = !slide;
    if (this.isAsking || !slide) return;
    this.isAsking = true;
    const loaded = await sceneOf(slide, this.page.words.language).catch(() => null);
    this.isAsking = false;
    if (this.page.lifetime.signal.aborted) return;
    if (loaded && slide.id === this.wanted?.id) this.draw(loaded);
    if (!loaded) this.text.replaceChildren(el("p", { role: "alert" }, this.page.say("away")));
    if (this.wanted !== slide) this.show(this.wanted);
  }

  /** @param {Loaded} loaded */
  draw(loaded) {
    const { store, places, problems } = loaded;
    const { told, scene, exercise } = store;
    this.figures.show(loaded);
    this.text.replaceChildren(...problems.map((text) => el("p", { class: "sl-feedback" }, text)));
    if (!told || !scene) return;
    store.state = { ...store.state, passed: told.chapter.beats.map(() => 0) };
    const stage = { store, words: this.page.words, hall: { isLive: false } };
    const beats = new Beats(/** @type {import("../stage.js").Stage} */ (stage), places);
    beats.update(scene);
    beats.live.fill(scene, store.known);
    const heading = told.heading && beats.live.written("h2", told.heading);
    this.text.append(heading, beats.list.element, el("p", {}, exercise?.question ?? ""));
    this.onTold(told);
  }
}
