/** Present mode: the stage alone, large, and stepped through by a clicker's keys. */

import { button, el } from "./dom.js";

/** @type {Record<string, number>} */
const KEYS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1, ArrowDown: 1, ArrowUp: -1 };

export const isPresenting = () => new URLSearchParams(location.search).get("present") === "1";

/** The buttons for presenting and sharing. @param {import("./stage.js").Stage} stage */
export function presenter(stage) {
  const { words, sequence, lifetime } = stage;
  const toggle = button("", () => set(!isPresenting()), { "data-testid": "present" });
  const share = button(words.say("share.title"), () => stage.share.open(), {
    "data-testid": "share",
  });

  function apply() {
    document.documentElement.toggleAttribute("data-present", isPresenting());
    const embedded = new URLSearchParams(location.search).get("embed") === "true";
    document.documentElement.toggleAttribute("data-embed", embedded);
    toggle.textContent = words.say(isPresenting() ? "present.leave" : "present.enter");
  }
  /** @param {boolean} on */
  function set(on) {
    const others = location.search
      .slice(1)
      .split("&")
      .filter((pair) => pair && !pair.startsWith("present="));
    history.replaceState(
      history.state,
      "",
      `?${[...others, ...(on ? ["present=1"] : [])].join("&")}`,
    );
    apply();
    toggle.blur();
    resize();
  }
  function resize() {
    const before = stage.theme.scale;
    stage.readTheme();
    if (stage.theme.scale !== before) stage.store.refresh();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const by = KEYS[event.key];
    const target = event.target instanceof Element ? event.target : document.body;
    if (!isPresenting() || stage.share.element.open) return;
    // Arrows belong to whatever has a use for them; a clicker's page keys always turn.
    const busy = target.matches("input, select, textarea, .sl-handle, [data-testid=tile]");
    if (event.key === "Escape" && !busy) return set(false);
    if (!by || (busy && !event.key.startsWith("Page"))) return;
    event.preventDefault();
    event.stopPropagation();
    if (sequence.playing) sequence.show(sequence.at + by);
    else stage.steps.turn(by);
  }
  document.addEventListener("keydown", onKey, { capture: true, signal: lifetime.signal });
  addEventListener("resize", resize, { signal: lifetime.signal });
  lifetime.signal.onabort = () => document.documentElement.removeAttribute("data-present");
  apply();
  return el("div", { class: "sl-top" }, toggle, share);
}
