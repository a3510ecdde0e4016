/** Present mode: the stage alone, large, and stepped through by a clicker's keys. */

import { openNotes } from "../classes/showing.js";
import { button, el, setText, watcher } from "../common/dom.js";
import { address, setParameter } from "../state/address.js";
import { addressOf } from "../state/link.js";
import { Aids } from "./aids.js";

/** @type {Record<string, number>} */
export const KEYS = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowUp: -1,
};

const STILL = 2500; // Milliseconds after the pointer last moved, until the buttons fade.

const TAKES_ARROWS =
  "input, select, textarea, .sl-handles > *, .sl-turnable, [data-testid=tile], .sl-table .sl-remove";

export const isPresenting = () => address().searchParams.get("present") === "1";

/** The parameters that say how a lesson is shown. They go along to any other lesson. */
export const howShown = () =>
  [...new URLSearchParams(location.search)].filter(([name]) =>
    ["lang", "present", "embed", "embed_options"].includes(name),
  );

/** While a lesson loads, the clicker's presses wait here for it. @type {number[] | null} */
let early = null;
document.addEventListener(
  "keydown",
  (event) => {
    if (!early || !isPresenting() || !KEYS[event.key]) return;
    early.push(KEYS[event.key]);
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

/** A browser grants the whole screen only after a click or a key, and a frame may never get it. */
let hasAskedForScreen = false;
function takeScreen() {
  hasAskedForScreen = true;
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/** @param {string} slug @param {Values} state @param {string[][]} others further parameters */
export function goToLesson(slug, state = {}, others = []) {
  if (document.documentElement.hasAttribute("data-offline")) return;
  early = [];
  history.pushState(null, "", addressOf(slug, state, [...howShown(), ...others]));
  // Streamlit takes this for the Forward button, and changes the page without loading again.
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The buttons for presenting and sharing. @param {import("../stage.js").Stage} stage */
export function presenter(stage) {
  const { words, showing, lifetime } = stage;
  const toggle = button("", () => set(!isPresenting()), { "data-testid": "present" });
  const share = button(words.say("share.title"), () => stage.share.open(), {
    "data-testid": "share",
  });

  const aids = new Aids(stage);
  const host = stage.hall.role === "host" ? stage.hall : null;
  const closeCard = () => host?.panel?.putAway();

  function apply() {
    document.documentElement.toggleAttribute("data-present", isPresenting());
    const embedded = new URLSearchParams(location.search).get("embed") === "true";
    document.documentElement.toggleAttribute("data-embed", embedded);
    toggle.textContent = words.say(isPresenting() ? "present.leave" : "present.enter");
  }
  /** @param {boolean} on */
  function set(on) {
    setParameter("present", on ? "1" : null);
    if (on) takeScreen();
    else if (document.fullscreenElement) document.exitFullscreen();
    aids.putAway();
    apply();
    toggle.blur();
    stage.readTheme();
    stage.store.refresh();
  }
  function resize() {
    const before = stage.theme.scale;
    stage.readTheme();
    if (stage.theme.scale !== before) stage.store.refresh();
  }

  /** A menu that the mouse opened keeps the focus once it has closed. @type {EventTarget | null} */
  let clickedMenu = null;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Tab") clickedMenu = null;
    const by = KEYS[event.key];
    const target = event.target instanceof Element ? event.target : document.body;
    if (!isPresenting() || stage.share.element.open) return;
    const typing = target.matches("input[type=text], textarea");
    if (event.key === "Enter" && target.matches(".sl-controls input[type=text]")) {
      setTimeout(() => target.ariaInvalid || /** @type {HTMLElement} */ (target).blur());
    }
    if (event.key === "Escape" && !typing && !stage.store.moving) {
      return void (closeCard() || aids.putAway() || set(false));
    }
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (isPlain && !typing && !target.matches("select")) {
      aids.press(event.key);
      if (event.key.toLowerCase() === "a") host?.askAgain();
    }
    // Arrows belong to whatever has a use for them; a clicker's page keys always turn.
    const taken = target.matches(TAKES_ARROWS) && target !== clickedMenu;
    if (!by || (taken && !event.key.startsWith("Page"))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!hasAskedForScreen) takeScreen();
    press(by);
  }

  /** @param {number} by 1 or −1 */
  function press(by) {
    if (closeCard()) return;
    if (early) return void early.push(by);
    if (stage.store.told?.slide !== showing.slide?.id) early = [by];
    else if (!stage.story.uncover(by)) stage.story.turn(by);
  }
  showing.press = press;

  /** Many clickers send arrows, which must not move what the mouse has just let go of. */
  function letGo() {
    const held = document.activeElement;
    const steered = held?.matches(`:is(${TAKES_ARROWS}):not([type=text], textarea, select)`);
    if (isPresenting() && steered && held instanceof HTMLElement) held.blur();
  }
  for (const type of ["pointerup", "click"]) {
    document.addEventListener(type, () => setTimeout(letGo), {
      capture: true,
      signal: lifetime.signal,
    });
  }
  document.addEventListener(
    "pointerdown",
    ({ target }) => {
      clickedMenu = target instanceof HTMLSelectElement ? target : null;
    },
    { capture: true, signal: lifetime.signal },
  );
  document.addEventListener("keydown", onKey, { capture: true, signal: lifetime.signal });
  let stillness = 0;
  function stir() {
    if (!isPresenting() || stage.store.moving) return;
    stage.element.classList.toggle("sl-stirred", true);
    clearTimeout(stillness);
    stillness = setTimeout(() => stage.element.classList.remove("sl-stirred"), STILL);
  }
  document.addEventListener("pointermove", stir, { signal: lifetime.signal });
  addEventListener("resize", resize, { signal: lifetime.signal });
  // Between two lessons of a class, the navigation stays hidden.
  lifetime.signal.onabort = () =>
    document.documentElement.toggleAttribute("data-present", isPresenting());
  apply();
  const place = button("", () => showing.leave(), {
    "data-testid": "scenes-leave",
    title: words.say("classes.leave"),
  });
  const notes = button(
    words.say("classes.notes"),
    () => openNotes(String(showing.deck?.id), words.language),
    { "data-testid": "notes" },
  );
  const turned = watcher();
  function update() {
    const { chapter, view } = stage.store.state;
    if (turned([chapter, view, showing.slide?.id])) aids.showAlone(null);
    if (early && location.pathname.endsWith(stage.setup.slug)) {
      for (const by of early) setTimeout(() => press(by));
      early = null;
    }
    place.hidden = !showing.deck;
    notes.hidden = !(showing.deck && isPresenting());
    setText(place, `${Math.ceil(showing.at) + 1} / ${showing.deck?.slides.length} ×`);
  }
  const buttons = el("div", { class: "sl-top" }, place, notes, aids.element, toggle, share);
  return { elements: [aids.pen.element, aids.light, buttons], update };
}
