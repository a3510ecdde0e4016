/** The stage's layout: title, views, toolbar, panels, readouts, controls, notes and exercises. */

import { button, el, PartList, setAttribute, setText, watcher } from "./common/dom.js";
import { controlsWithMenus } from "./controls/menus.js";
import { toolbar } from "./controls/toolbar.js";
import { Theme } from "./figures/theme.js";
import { Panels } from "./panels/panels.js";
import { readoutList } from "./panels/readouts.js";
import { workedFold } from "./panels/worked.js";
import { shareDialog } from "./sharing/share.js";
import { Reader } from "./story/reader.js";
import { presenter } from "./teaching/present.js";
import { Tasks } from "./teaching/tasks.js";

const PATIENCE = 500; // Milliseconds.
const NARROW = "(max-width: 860px)"; // As in stage.css.

export class Stage {
  patience = 0;
  /** What each name stands for in the frame being drawn. @type {Values} */
  values = {};
  /** Whether Python's parts are out of date and will stay so until the server is back. */
  stale = false;
  /** The key of the mark whose word is pointed at, or "". */
  lit = "";
  /** The ids of the readouts whose numbers are covered. @type {Set<string>} */
  covered = new Set();
  slideTurned = watcher();
  lifetime = new AbortController();
  frame = el("span", { hidden: "", "data-testid": "frame", "data-value": "0" });
  /** @type {Py.Scene | null} */
  scene = null;
  /** Which request it answered. An answer that changes nothing has the very same scene. @type {object | null} */
  answered = null;
  ask = el("p", { class: "sl-ask" });
  announcer = el("div", { class: "sl-unseen", "aria-live": "polite", "data-testid": "announcer" });

  /**
   * @param {Setup} setup
   * @param {import("./common/format.js").Words} words
   * @param {import("./state/store.js").Store} store
   * @param {import("./story/places.js").Places} places
   * @param {import("./classes/showing.js").Showing} showing
   * @param {Hall} hall
   */
  constructor(setup, words, store, places, showing, hall) {
    this.hall = hall;
    this.setup = setup;
    this.words = words;
    this.store = store;
    this.places = places;
    this.showing = showing;
    /** Going to an exercise closes the preview of a file. @type {Values} */
    this.leaving = "upload" in setup.defaults ? { upload: null } : {};
    this.panels = new Panels(this);
    this.tabs = setup.views.map(({ id, label }) =>
      button(label, () => store.edit({ view: id }), {
        "data-testid": `view-${id}`,
      }),
    );
    this.toolbar = toolbar(this);
    this.readouts = readoutList(this);
    this.controls = controlsWithMenus(this, this.toolbar.pointTools);
    this.tasks = new Tasks(this);
    this.story = new Reader(this, places);
    this.share = shareDialog(this);
    this.presenter = presenter(this);
    this.alerts = sentences("sl-alerts", "alert");
    this.notes = sentences("sl-notes", "note");
    this.worked = workedFold(this);

    const views = { class: "sl-views", role: "group", "aria-label": words.say("views") };
    const side = [this.readouts.element, ...this.controls.elements];
    this.side = el("div", { class: "sl-side", tabindex: "-1" }, ...side);
    const messages = [this.alerts, this.notes, this.worked].map(({ element }) => element);
    const header = [el("h1", {}, setup.title), this.story.modeButtons];
    this.element = el(
      "div",
      { class: "sl-stage", "data-testid": "stage", lang: setup.language },
      el("header", {}, ...header, el("div", views, ...this.tabs), this.ask),
      this.story.element,
      this.tasks.element,
      this.toolbar.element,
      this.panels.element,
      this.side,
      el("div", { class: "sl-messages" }, ...messages),
      ...this.presenter.elements,
      this.share.element,
      this.frame,
      this.announcer,
    );
    this.toolbar.element.append(this.story.carry);
    this.theme = new Theme(this.element);
    hall.attend(this);
  }

  /** To a screen reader. @param {string} text */
  announce(text) {
    setText(this.announcer, text);
  }

  /** @param {string} key of a mark, or "" */
  light(key) {
    if (key === this.lit) return;
    this.lit = key;
    this.story.beats.live.light(key);
    for (const figure of this.panels.figures) figure.update(figure.spec);
  }

  readTheme() {
    this.theme = new Theme(this.element);
  }

  /**
   * @param {Py.Scene | null} scene null until the first has come
   * @param {{ alerts: string[], notices: string[], live: boolean, offline: boolean }} status
   */
  draw(scene, { alerts, notices, live, offline }) {
    this.element.classList.toggle("sl-opening", !scene);
    const { store, story, showing } = this;
    // A chapter's words and its figure change together.
    const isOfSlide = store.told?.slide === showing.slide?.id;
    if (!scene || !isOfSlide || (scene.telling?.chapter ?? "") !== store.state.chapter) {
      this.alerts.update(alerts);
      if (scene) setAttribute(this.element, "aria-busy", true);
      return this.showWaiting(false);
    }
    if (!store.moving) {
      setAttribute(this.element, "data-mode", story.mode);
      this.element.classList.toggle("sl-in-full", Boolean(store.state.full) && !scene.telling);
      if (this.slideTurned(showing.slide?.id ?? "")) this.covered = new Set(showing.slide?.covered);
      this.hall.follow(this);
      story.update(scene);
    }
    this.values = store.values();
    this.stale = offline && store.behind;
    this.panels.update(scene.panels);
    this.readouts.update(scene.readouts);
    story.beats.live.fill(scene, this.values, this.stale);
    this.showWaiting(store.shown !== this.answered);
    this.answered = store.shown;
    // Between a move and its frame, do only what must follow the hand.
    const sameScene = scene === this.scene && store.moving && live;
    this.scene = scene;
    if (store.shown.requestNumber < store.requestNumber)
      setAttribute(this.element, "aria-busy", true);
    if (sameScene) return;

    setAttribute(this.element, "data-live", live);
    if (!store.moving) this.drawSurroundings(scene);
    const hadFocus = this.side.contains(document.activeElement);
    this.controls.update(scene.controls, Boolean(scene.telling));
    // A button may have done away with itself.
    if (hadFocus && document.activeElement === document.body)
      this.side.focus({ preventScroll: true });
    if (!store.moving || store.exercise) this.tasks.update(store.exercise);
    this.alerts.update(alerts);
    this.notes.update([...scene.notes, ...notices]);
    this.notes.element.classList.toggle("sl-stale", this.stale);
    this.worked.update(scene.slots);
    this.finish();
  }

  /** What no gesture changes. @param {Py.Scene} scene */
  drawSurroundings(scene) {
    const { state } = this.store;
    this.setup.views.forEach(({ id, ask }, i) => {
      this.tabs[i].disabled = Boolean(state.upload); // A file's preview is settled first.
      setAttribute(this.tabs[i], "aria-pressed", id === state.view);
      if (id === state.view) setText(this.ask, scene.ask || ask);
    });
    this.toolbar.update();
    this.presenter.update();
    this.showPreview(scene.panels.some(({ id }) => id === "decisions"));
  }

  /** A file's preview and the lesson replace each other, on a phone far above their buttons. @param {boolean} open */
  showPreview(open) {
    if (this.element.classList.contains("sl-previewing") === open) return;
    this.element.classList.toggle("sl-previewing", open);
    if (matchMedia(NARROW).matches) this.element.scrollIntoView();
  }

  /** Show a moving bar when no scene has come for a while. @param {boolean} arrived */
  showWaiting(arrived) {
    const { store, element } = this;
    if (arrived) {
      clearTimeout(this.patience);
      this.patience = 0;
      element.classList.toggle("sl-waiting-long", false);
    }
    if (store.shown.requestNumber === store.requestNumber) return;
    this.patience ||= setTimeout(() => element.classList.add("sl-waiting-long"), PATIENCE);
  }

  /** Once Plotly too has drawn Python's scene, say so. */
  async finish() {
    const { store, element } = this;
    const { shown } = store;
    await this.panels.drawn();
    if (shown !== store.shown || this.lifetime.signal.aborted) return;
    setAttribute(this.frame, "data-value", shown.stateNumber);
    setAttribute(element, "aria-busy", shown.requestNumber < store.requestNumber);
    setAttribute(document.documentElement, "data-stage", "drawn");
  }

  dispose() {
    this.lifetime.abort();
    this.panels.update([]);
    this.controls.update([]);
    this.element.remove();
  }
}

/** @param {string} name @param {string} role */
function sentences(name, role) {
  /** @type {PartList<string>} */
  const list = new PartList(
    el("div", { class: name, role, "data-testid": role }),
    String,
    (text) => ({
      element: el("p", {}, text),
      update() {},
    }),
  );
  return list;
}
