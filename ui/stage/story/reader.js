/** A story on the stage: the way between Story, Explore and the exercises, and the open chapter. */

import { titleOf } from "../classes/decks.js";
import { button, el, setAttribute, setText, watcher } from "../common/dom.js";
import { goToLesson } from "../teaching/present.js";
import { Beats } from "./beats.js";
import { openHandout } from "./handout.js";
import { EXERCISES, EXPLORE } from "./places.js";

const WHOLE = "*"; // The entry among the chapters that opens them all on one page.

export class Reader {
  turned = watcher();
  relisted = watcher();
  /** What had the focus when the chapter turned. @type {Element | null} */
  turner = null;

  /** @param {import("../stage.js").Stage} stage @param {import("./places.js").Places} places */
  constructor(stage, places) {
    this.stage = stage;
    this.places = places;
    this.beats = new Beats(stage, places);
    this.modes = {
      story: this.button("story", () => places.go((places.bookmark ?? this.chapters[0]).name)),
      explore: this.button("explore", () => places.go(EXPLORE)),
      test: this.button("test", () => this.test()),
    };
    const group = { class: "sl-modes", role: "group", "aria-label": this.say("modes") };
    this.modeButtons = el("div", group, ...Object.values(this.modes));

    this.count = el("span", { "aria-hidden": "true" });
    this.menu = this.chapterMenu();
    this.title = el("h2", { tabindex: "-1" });
    this.resume = this.button("resume", () => places.go(String(this.resume.value)), "sl-quiet");
    this.restore = el(
      "p",
      { class: "sl-strayed", "data-testid": "strayed" },
      this.say("strayed"),
      this.button("restore", () => this.restoreScene()),
    );
    this.back = this.button("back", () => this.turn(-1));
    this.next = this.button("next", () => this.turn(1));
    this.ending = this.endingButtons();
    this.text = el(
      "div",
      { class: "sl-told", "data-testid": "chapter" },
      this.title,
      this.beats.list.element,
      this.resume,
      this.ending,
    );
    const counter = el("span", { class: "sl-counter" }, this.count, this.menu);
    const turning = el(
      "nav",
      { "aria-label": this.say("chapters") },
      this.back,
      counter,
      this.next,
    );
    this.element = el("section", { class: "sl-chapter" }, this.text, this.restore, turning);
    this.carry = this.button("carry", () => places.carryToExplore());
    this.lightByPointing();
  }

  /** @param {string} key @param {Record<string, string | number>} [values] */
  say(key, values) {
    return this.stage.words.say(`story.${key}`, values);
  }

  /** @param {string} name @param {() => void} action */
  button(name, action, look = "") {
    const finishing = () => {
      this.beats.finish?.();
      action();
    };
    return button(this.say(`button.${name}`), finishing, { class: look, "data-testid": name });
  }

  chapterMenu() {
    const { showing } = this.stage;
    const menu = el("select", { "aria-label": this.say("chapters"), "data-testid": "chapters" });
    menu.onchange = () => {
      this.beats.finish?.();
      if (showing.deck) return showing.show(menu.selectedIndex);
      if (menu.value !== WHOLE) return this.places.go(menu.value);
      menu.value = String(this.stage.store.state.chapter);
      openHandout(this.stage, this.places, () => menu.focus());
    };
    return menu;
  }

  /** Those that gather a class's answers are passed by unless one is live. */
  get chapters() {
    const { setup, hall, store } = this.stage;
    return setup.chapters.filter(
      ({ name, is_for_class }) => !is_for_class || hall.isLive || name === store.state.chapter,
    );
  }

  /** The lesson's chapters, or the slides of the class that is being shown. */
  get contents() {
    const { showing, words } = this.stage;
    const slides = showing.deck?.slides.map((each) => ({
      name: each.id,
      title: titleOf(each, words),
    }));
    return slides ?? this.chapters.map(({ name, title }) => ({ name, title }));
  }

  /** The slug of the next lesson or the one before, if there is one. @param {number} by */
  lessonBeside(by) {
    const { lessons, slug } = this.stage.setup;
    return lessons[lessons.indexOf(slug) + by];
  }

  endingButtons() {
    const nextLesson = this.lessonBeside(1);
    const onward = this.button("onward", () => goToLesson(nextLesson), "sl-main");
    const practise = this.button("practise", () => this.test());
    return el("div", { class: "sl-actions" }, practise, ...(nextLesson ? [onward] : []));
  }

  /** Pointing at a word lights its mark. */
  lightByPointing() {
    const light = (/** @type {EventTarget | null} */ target) => {
      const word = target instanceof Element && target.closest("[data-mark]");
      this.stage.light(word instanceof HTMLElement ? String(word.dataset.mark) : "");
    };
    for (const type of ["pointermove", "focusin"]) {
      this.text.addEventListener(type, ({ target }) => light(target));
    }
    this.text.addEventListener("focusout", () => light(null));
    this.text.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || light(null),
    );
  }

  test() {
    const { tasks, store } = this.stage;
    const isNew = !store.state.task && !this.places.left.has(EXERCISES);
    this.places.go(EXERCISES, isNew ? tasks.deal(tasks.following()) : {});
  }

  /** The figure that the text describes, as far as it has been read. */
  restoreScene() {
    const { beats } = this;
    const read = beats.chapter?.beats.slice(0, beats.passed.length);
    const scene = beats.sceneAfter(read?.findLast((beat) => beat.solution));
    this.stage.store.edit(scene, { reframe: true });
    this.title.focus({ preventScroll: true });
  }

  get index() {
    if (this.stage.showing.deck) return Math.ceil(this.stage.showing.at);
    return this.chapters.findIndex(({ name }) => name === this.stage.store.state.chapter);
  }

  /** For a clicker. Returns whether the chapter had that left to do. @param {number} by 1 or −1 */
  uncover(by) {
    const { text, stage } = this;
    const below = text.scrollHeight - text.scrollTop - text.clientHeight;
    // Her text may be longer than the screen.
    if (by > 0 && stage.store.told?.is_own && below > 24) {
      text.scrollBy(0, 0.8 * text.clientHeight);
      return true;
    }
    return by > 0 ? this.beats.reveal() : this.beats.cover();
  }

  /** From Explore it goes back to the story, and from either end to another lesson. @param {number} by 1 or −1 */
  turn(by) {
    if (this.stage.showing.deck) return this.stage.showing.turn(by);
    if (this.mode === "test") return this.stage.tasks.turn(by);
    if (this.index < 0) return this.modes.story.click();
    const chapter = this.chapters[this.index + by];
    if (chapter) this.places.go(chapter.name);
    else if (this.lessonBeside(by)) goToLesson(this.lessonBeside(by));
  }

  get mode() {
    const { store, showing } = this.stage;
    if (store.state.chapter) return "story";
    if (store.state.task) return "test";
    if (showing.slide) return showing.slide.lesson ? "scene" : "text";
    return "explore";
  }

  /** At rest. @param {Py.Scene} scene */
  update(scene) {
    const { index, contents, mode, stage } = this;
    const { told } = stage.store;
    for (const [name, each] of Object.entries(this.modes)) {
      setAttribute(each, "aria-pressed", name === mode);
    }
    this.element.hidden = index < 0;
    this.carry.hidden = index < 0 || Boolean(told);
    stage.element.classList.toggle("sl-slide", Boolean(told));
    const isWordless = told?.chapter.beats.length === 1 && !told.chapter.beats[0].text;
    stage.element.classList.toggle("sl-wordless", isWordless);
    this.beats.update(scene);
    if (index < 0) return void this.turned(null);
    if (this.relisted([contents, index])) this.list(contents, index);
    if (this.turned(this.beats.chapter?.name)) this.showChapter();
    const isRead = !this.beats.open;
    this.restore.hidden = !scene.telling?.has_strayed || Boolean(told?.is_own);
    this.next.classList.toggle("sl-main", isRead);
    this.ending.hidden = !(isRead && !told && index === contents.length - 1);
  }

  /** @param {Reader["contents"]} contents @param {number} index */
  list(contents, index) {
    const { menu, stage } = this;
    menu.replaceChildren(
      ...contents.map(({ name, title }, i) => el("option", { value: name }, `${i + 1}. ${title}`)),
      stage.showing.deck ? "" : el("option", { value: WHOLE }, this.say("whole")),
    );
    menu.selectedIndex = index;
    setText(this.count, this.say("count", { i: index + 1, n: contents.length }));
    this.turner = document.activeElement;
    this.back.disabled = index === 0;
    this.next.disabled = (stage.showing.deck ? stage.showing.at : index) >= contents.length - 1;
  }

  showChapter() {
    const { stage, index } = this;
    const { told } = stage.store;
    const { name = "", title = "" } = this.beats.chapter ?? {};
    const isFirstShown = !this.text.dataset.value;
    this.text.dataset.value = told?.slide ?? name;
    this.title.replaceChildren(told ? this.beats.live.written("span", told.heading) : title);
    // From the keyboard, reading goes on at the title.
    const isByKey = this.turner?.matches(".sl-chapter nav button:is(:focus-visible, :disabled)");
    if (isByKey) this.title.focus({ preventScroll: true });
    this.turner = null;

    const { bookmark } = this.places;
    const isElsewhere = !told && bookmark && bookmark.name !== name;
    this.resume.hidden = !(isFirstShown && index === 0 && isElsewhere);
    this.resume.value = bookmark?.name ?? "";
    setText(this.resume, `${this.say("button.resume")} ${bookmark?.title}`);
    stage.light("");
    if (isFirstShown) return;
    if (!isByKey) stage.announce(title);
    this.text.scrollTop = 0;
    stage.element.scrollIntoView({ block: "start" });
  }
}
