/** The whole story on one page, to read or to print: every chapter at its end, with its figures. */

import { post } from "../channel/channel.js";
import { button, el } from "../common/dom.js";
import { Plot } from "../figures/plot.js";
import { Theme } from "../figures/theme.js";
import { Store } from "../state/store.js";
import { LiveWords } from "./live.js";

/** @typedef {import("../stage.js").Stage} Stage */

/** @param {Stage} stage @param {import("./places.js").Places} places @param {() => void} onClose */
export async function openHandout(stage, places, onClose) {
  const { words, setup, lifetime } = stage;
  /** @type {Plot[]} */
  const plots = [];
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
    for (const plot of plots.splice(0)) plot.dispose();
    page.remove();
    onClose();
  }
  lifetime.signal.addEventListener("abort", close);
  document.body.append(page);
  title.focus();

  const theme = new Theme(page);
  for (const chapter of setup.chapters) {
    const store = await storeOf(stage, places, chapter).catch(() => null);
    if (!page.isConnected) return;
    if (!store?.scene) return page.append(el("p", { role: "alert" }, words.say("notice.offline")));
    // A figure needs only this much of a stage, when nothing in it can be moved.
    const still = /** @type {Stage} */ ({
      setup,
      words,
      theme,
      store,
      values: store.known,
      lit: "",
    });
    const specs = store.scene.panels.filter((panel) => panel.kind === "Plot");
    const figures = specs.map((spec) => new Plot(still, { ...spec, handles: [] }));
    plots.push(...figures);
    const live = new LiveWords(words);
    const text = el("div", {}, ...chapter.beats.flatMap((beat) => written(beat, live)));
    const beside = el("div", { inert: "" }, ...figures.map(({ element }) => element));
    page.append(el("section", {}, el("h2", {}, chapter.title), text, beside));
    live.collect(text);
    live.fill(store.scene, store.known);
    live.color(store.scene);
  }
  print.disabled = false;
}

/** With all of its stops passed, and its scene as it starts. @param {Stage} stage @param {import("./places.js").Places} places @param {Py.ChapterText} chapter */
async function storeOf({ setup }, places, chapter) {
  const passed = chapter.beats.slice(1).map(() => 0);
  const state = { ...places.startOf(chapter.name), passed };
  const { selected } = chapter;
  const request = { lesson: setup.slug, language: setup.language, state, selected };
  const store = new Store(() => {});
  store.open(state);
  store.selected = selected;
  store.accept(JSON.parse(await post("reply", JSON.stringify(request))), store);
  return store;
}

/** A question is followed by its right answer. @param {Py.Beat} beat @param {LiveWords} live */
function written({ text, stop, question, answers, right }, live) {
  const passage = live.written("div", text, { class: "sl-passage" });
  if (stop === "pause") return [passage];
  const { label = "", reply = "" } = answers[right - 1] ?? {};
  const answer = stop === "choice" ? `<p><strong>${label}.</strong></p>${reply}` : reply;
  return [passage, live.written("div", question + answer, { class: "sl-stop" })];
}
