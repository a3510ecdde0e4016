/** Pasted rows: the box that takes them, and the questions that they may raise. */

import { button, el } from "../common/dom.js";
import { readTable } from "../common/parse.js";

/** @typedef {import("../common/format.js").Words} Words */

/** @param {Words} words @param {(text: string) => void} onText */
export function pasteBox(words, onText) {
  const area = el("textarea", {
    rows: "3",
    "aria-label": words.say("paste.title"),
    placeholder: words.say("paste.hint"),
    "data-testid": "paste-text",
  });
  const summary = el("summary", { "data-testid": "paste-open" }, words.say("paste.title"));
  const apply = button(words.say("paste.apply"), () => onText(area.value), {
    "data-testid": "paste-apply",
  });
  return el("details", { class: "sl-paste" }, summary, area, apply);
}

/**
 * Hands the rows to `use`, after asking if they can be read in several ways; or says what is wrong.
 * @param {string} text
 * @param {{ fewest: number, most: number, limit: number }} size columns allowed, and rows
 * @param {Words} words
 * @param {import("../controls/entry.js").Feedback} feedback
 * @param {(rows: number[][]) => void} use
 */
export function readPasted(text, { fewest, most, limit }, words, feedback, use) {
  const count = text.match(/^.*\S/gm)?.length ?? 0;
  if (!count) return feedback.say(words.say("paste.nothing"));
  if (count > limit + 1) return feedback.say(words.say("paste.too_many", { count, limit }));

  const { readings, header, bad, ragged } = readTable(text, words.mark, fewest, most);
  if (bad) {
    const where = words.say("paste.line", { row: bad.row + 1 });
    const problem = bad.text ? "typing.not_a_number" : "typing.empty";
    return feedback.say(words.say(problem, { where, text: bad.text.slice(0, 40) }));
  }
  if (ragged !== undefined)
    return feedback.say(words.say("paste.ragged", { row: ragged + 1, most }));

  /** @param {number[][]} rows */
  function finish(rows) {
    feedback.clear();
    if (header) feedback.tell(words.say("paste.header", { text: header.slice(0, 40) }));
    use(rows);
  }
  if (readings.length === 1) return finish(readings[0]);
  const shown = (/** @type {number[]} */ row) => row.map((value) => words.typed(value)).join(" | ");
  const row = readings[0].findIndex((cells, i) =>
    readings.some((r) => shown(r[i]) !== shown(cells)),
  );
  feedback.say(
    words.say("paste.ambiguous", { row: row + 1 }),
    readings.map((rows) => [shown(rows[row]), () => finish(rows)]),
  );
}
