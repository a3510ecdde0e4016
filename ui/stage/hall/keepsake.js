/** The slides that a live class was shown, as a class of their own to keep. */

import { newDeck } from "../classes/decks.js";
import { button, el } from "../common/dom.js";
import { linkOf, textOf } from "../desk/carrying.js";
import { download } from "../sharing/download.js";
import { copyRow } from "../sharing/link-box.js";

/**
 * A link that opens them or, if they are too long for one, a file.
 * @param {import("../classes/decks.js").Slide[]} slides @param {{ code: string, began: number }} of
 * @param {import("../common/format.js").Words} words @param {string} base where students reach this app
 */
export function keepsake(slides, { code, began }, words, base = location.href) {
  const element = el("div", { class: "sl-keepsake" });
  const date = new Date(began).toLocaleDateString(words.language, { dateStyle: "medium" });
  const name = words.say("hall.slides_of", { date });
  textOf(newDeck("class", name, slides, code), "scenes").then(async (text) => {
    const href = (await linkOf(text, "class", words.language, base))?.href;
    if (!href) {
      const save = () => download(`${name}.json`, text, "application/json");
      const saving = button(words.say("hall.save_slides"), save, { "data-testid": "slides-file" });
      return element.append(saving, el("p", {}, words.say("hall.long_slides")));
    }
    const label = words.say("hall.slides");
    const link = el("a", { href, target: "_blank", "data-testid": "slides-link" }, label);
    element.append(link, copyRow(href, words, label));
  });
  return element;
}
