/** The dialog that gives a class or a homework to students. */

import { nameOf } from "../classes/decks.js";
import { el } from "../common/dom.js";
import { download } from "../sharing/download.js";
import { linkBox } from "../sharing/link-box.js";
import { forStudents, linkOf, textOf } from "./carrying.js";
import { choicesOf } from "./fields.js";

/** @typedef {import("../classes/decks.js").Deck} Deck */

/** @param {string} text @param {string[]} names */
export function saveAs(text, ...names) {
  const name = names.join(" - ").replace(/[\\/:*?"<>|]/g, "_");
  download(`${name.slice(0, 120)}.json`, text, "application/json");
}

/** The key of what a question of hers seems to lack, or "". @param {Deck["slides"][0]} slide */
function lackIn(slide) {
  if (!slide.form || slide.exercise) return "";
  if (!slide.question.trim() || (slide.form === "choice" && choicesOf(slide).length < 2))
    return "hand.empty";
  return slide.form === "number" && !slide.result && !slide.within ? "hand.zero" : "";
}

/** @param {import("./page.js").Page} page @param {Deck} deck */
export async function handOut(page, deck) {
  const { words, desk } = page;
  const name = nameOf(deck, words);
  const text = await textOf(
    forStudents({ ...deck, name }),
    deck.kind === "class" ? "scenes" : "homework",
  );
  const link = await linkOf(text, deck.kind, words.language);
  const save = page.button("hand.file", () => saveAs(text, name, page.say("hand.suffix")));
  const parts = [
    el("p", {}, page.say(`hand.${deck.kind}`)),
    ...deck.slides.flatMap((slide, i) =>
      lackIn(slide)
        ? el("p", { class: "sl-feedback" }, page.say(lackIn(slide), { number: i + 1 }))
        : [],
    ),
    el("div", { class: "sl-actions" }, save),
    ...(link
      ? linkBox(link, desk.room, words, page.say("hand.link"))
      : [el("p", { class: "sl-feedback" }, page.say("hand.too_long"))]),
  ];
  page.dialog(page.say("deck.give"), el("section", {}, ...parts));
}
