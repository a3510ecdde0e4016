/** Pasted rows: the box that takes them, and the questions that they may raise. */

import { button, el } from "../common/dom.js";
import { linesOf, readNumber, readTable } from "../common/parse.js";

/** @typedef {import("../common/format.js").Words} Words */
/** @typedef {import("../common/parse.js").Cell} Cell */
/** @typedef {import("../common/parse.js").Columns} Columns */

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
 * Whether text that is pasted into a cell is meant for more than that cell.
 * @param {string} text @param {string} mark @param {Columns} columns those from the cell on
 */
export function isSeveralCells(text, mark, columns) {
  if (/[\t\n\r]/.test(text.trim()) || linesOf(text).length > 1) return true;
  if (readNumber(text, mark).length) return false;
  return readTable(text, mark, { ...columns, fewest: 2 }).readings.length > 0;
}

/**
 * Hands the rows to `use`, after asking if they can be read in several ways; or says what is wrong.
 * @param {string} text
 * @param {Columns & { limit: number }} size columns allowed, and rows
 * @param {Words} words
 * @param {import("../controls/entry.js").Feedback} feedback
 * @param {(rows: Cell[][], header?: string) => void} use
 */
export function readPasted(text, size, words, feedback, use) {
  const { most, limit } = size;
  const count = linesOf(text).length;
  if (!count) return feedback.say(words.say("paste.nothing"));
  if (count > limit + 1) return feedback.say(words.say("paste.too_many", { count, limit }));

  const { readings, header, bad, ragged } = readTable(text, words.mark, size);
  if (bad) {
    const where = words.say("paste.line", { row: bad.row + 1 });
    const problem = bad.text ? "typing.not_a_number" : "typing.empty";
    return feedback.say(words.say(problem, { where, text: bad.text.slice(0, 40) }));
  }
  if (ragged !== undefined)
    return feedback.say(words.say("paste.ragged", { row: ragged + 1, most }));

  /** @param {Cell[][]} rows */
  function finish(rows) {
    feedback.clear();
    if (header) feedback.tell(words.say("paste.header", { text: header.slice(0, 40) }));
    use(rows, header);
  }
  if (readings.length === 1) return finish(readings[0]);
  const shown = (/** @type {Cell[]} */ row) =>
    row.map((cell) => (typeof cell === "string" ? cell : words.typed(cell))).join(" | ");
  const row = readings[0].findIndex((cells, i) =>
    readings.some((r) => shown(r[i]) !== shown(cells)),
  );
  feedback.say(
    words.say("paste.ambiguous", { row: row + 1 }),
    readings.map((rows) => [shown(rows[row]), () => finish(rows)]),
  );
}
