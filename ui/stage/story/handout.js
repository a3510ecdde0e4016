/** The whole story on one page, to read or to print: each chapter with its figure, and its goals' too. */

import { button, el } from "../common/dom.js";
import { Theme } from "../figures/theme.js";
import { resultOf } from "./beats.js";
import { LiveWords } from "./live.js";
import { stillFigures, stillStore } from "./still.js";

/** @typedef {import("../stage.js").Stage} Stage */

/** @param {Stage} stage @param {import("./places.js").Places} places @param {() => void} onClose */
export async function openHandout(stage, places, onClose) {
  const { words, setup, lifetime } = stage;
  /** @type {Part<Py.Panel>[]} */
  const panels = [];
  const title = el("h1", { tabindex: "-1" }, setup.title);
  const print = button(words.say("story.print"), () => window.print(), { disabled: "" });
  const back = button(words.say("story.close"), close, { "data-testid": "handout-close" });
  const attributes = {
    class: "sl-stage sl-handout",
    lang: setup.language,
    "data-testid": "handout",
  };
  const page = el("main", attributes, el("header", {}, title, print, back));
  page.style.fontFamily = stage.theme.font;
  page.onkeydown = ({ key }) => key === "Escape" && close();
  function close() {
    for (const panel of panels.splice(0)) panel.dispose?.();
    page.remove();
    onClose();
  }
  lifetime.signal.addEventListener("abort", close);
  document.body.append(page);
  title.focus();

  const theme = new Theme(page);
  for (const chapter of setup.chapters.filter((each) => !each.is_for_class)) {
    const start = places.startOf(chapter.name);
    const read = { ...start, passed: chapter.beats.slice(1).map(() => 0) };
    const solved = chapter.beats.flatMap(({ solution }) =>
      solution ? { ...read, ...solution } : [],
    );
    const asked = [start, read, ...solved].map(
      async (state) => (await stillStore(setup, { state, selected: chapter.selected })).store,
    );
    const [unread, ...stores] = await Promise.all(asked).catch(() => []);
    const [store] = stores;
    if (!page.isConnected) return;
    if (!store?.scene) return page.append(el("p", { role: "alert" }, words.say("notice.offline")));
    // Reading on may replace the first figure with another.
    const ids = store.scene.panels.map(({ id }) => id);
    if (unread.scene?.panels.some(({ id }) => !ids.includes(id))) stores.unshift(unread);
    const figures = stores.flatMap((each) => stillFigures({ setup, words, theme, store: each }));
    panels.push(...figures);
    const live = new LiveWords(words);
    const text = el("div", {}, ...chapter.beats.flatMap((beat) => written(beat, live)));
    const beside = el(
      "div",
      { class: "sl-still", inert: "" },
      ...figures.map(({ element }) => element),
    );
    page.append(el("section", {}, el("h2", {}, chapter.title), text, beside));
    live.collect(text);
    live.fill(store.scene, store.known);
    live.color(store.scene);
  }
  print.disabled = false;
}

/** A question is followed by its right answer. @param {Py.Beat} beat @param {LiveWords} live */
function written(beat, live) {
  const { text, stop, question, answers, right } = beat;
  const passage = live.written("div", text, { class: "sl-passage" });
  if (stop === "pause") return [passage];
  const { label = "", reply = "" } = answers[right - 1] ?? {};
  const answer = stop === "choice" ? `${label}.` : resultOf(beat, live.words);
  const html = `${question}${answer && `<p><strong>${answer}</strong></p>`}${reply}`;
  return [passage, live.written("div", html, { class: "sl-stop" })];
}
