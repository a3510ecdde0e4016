/** An editable table of list fields. Its last, empty row adds a row. */

import { button, el, PartList, setText, watcher } from "../common/dom.js";
import { Feedback, numberEntry, textEntry } from "../controls/entry.js";
import { listOf } from "../state/store.js";
import { pasteBox, readPasted } from "./paste.js";

/** @typedef {number | string} Cell */

const PAGE = 100;

export class Table {
  page = 0;
  feedback = new Feedback();
  head = el("tr");
  headChanged = watcher();
  range = el("span");

  /** @param {import("../stage.js").Stage} stage @param {Py.Table} spec */
  constructor(stage, spec) {
    this.stage = stage;
    this.spec = spec;
    const { words } = stage;
    /** @type {PartList<number>} */
    this.rows = new PartList(
      el("tbody"),
      (i) => `${i} ${this.spec.ones} ${this.spec.columns.map(({ field }) => field)}`,
      (i) => this.row(i),
    );
    const turn = (
      /** @type {string} */ sign,
      /** @type {string} */ name,
      /** @type {number} */ by,
    ) =>
      button(sign, () => this.turnTo(this.page + by), { "aria-label": words.say(`table.${name}`) });
    this.pager = el(
      "div",
      { class: "sl-pager" },
      turn("‹", "earlier", -1),
      this.range,
      turn("›", "later", 1),
    );
    const table = el(
      "table",
      { "aria-label": words.say("table.title") },
      el("thead", {}, this.head),
      this.rows.element,
    );
    this.element = el(
      "div",
      { class: spec.named ? "sl-table sl-named" : "sl-table", "data-testid": "table-panel" },
      el("div", { class: "sl-scroll" }, table),
      this.pager,
      this.feedback.element,
      spec.named ? "" : pasteBox(words, (text) => this.replace(text)),
    );
  }

  get columns() {
    const { known } = this.stage.store;
    return this.spec.columns.map(({ field }) => /** @type {Cell[]} */ (listOf(field, known)));
  }

  get count() {
    return this.columns[0].length;
  }

  /** @param {Py.Panel} spec */
  update(spec) {
    if (spec.kind === "Table") this.spec = spec;
    if (this.headChanged([this.spec.columns, this.spec.ones])) {
      const headings = this.spec.columns.map(({ label }) => el("th", { scope: "col" }, label));
      this.head.replaceChildren(
        el("th", { scope: "col" }, "i"),
        ...this.fixed("th", this.spec.ones),
        ...headings,
        el("td"),
      );
    }
    this.turnTo(this.page);
  }

  /** The cell of the column of ones, if there is one. @param {"th" | "td"} tag @param {string} text */
  fixed(tag, text = "") {
    return this.spec.ones ? [el(tag, { class: "sl-fixed" }, text)] : [];
  }

  /** @param {number} page */
  turnTo(page) {
    const total = Math.min(this.count + 1, this.spec.limit);
    this.page = Math.max(0, Math.min(page, Math.ceil(total / PAGE) - 1));
    const [first, last] = [this.page * PAGE, Math.min((this.page + 1) * PAGE, total)];
    this.rows.update(Array.from({ length: last - first }, (_, k) => first + k));
    this.pager.hidden = total <= PAGE;
    setText(this.range, `${first + 1}–${Math.min(last, this.count)} / ${this.count}`);
  }

  /** @param {number} i @returns {Part<number>} */
  row(i) {
    const { words, store } = this.stage;
    /** What has been typed into the empty row so far. @type {(Cell | undefined)[]} */
    let draft = [];
    const entries = this.spec.columns.map(({ label }, j) => {
      const where = words.say("table.cell", { column: label, row: i + 1 });
      const take = (/** @type {Cell} */ value) => {
        if (i < this.count) return this.write(i, j, [[value]]);
        draft[j] = value;
        if (this.spec.named) draft[0] ??= "";
        const complete = draft.filter((cell) => cell !== undefined);
        if (complete.length === entries.length) this.write(i, 0, [complete]);
      };
      const isName = this.spec.named && j === 0;
      const entry = isName
        ? textEntry(where, take)
        : numberEntry(words, where, this.feedback, take);
      const { input } = entry;
      input.dataset.testid = `cell-${i}-${j}`;
      input.onfocus = () => i < this.count && store.select(i);
      if (!isName) input.onpaste = (event) => this.paste(event, i, j);
      input.addEventListener("keydown", (event) => this.walk(event, input, i, j));
      return entry;
    });
    const remove = button(
      "×",
      () => this.save(this.columns.map((column) => column.toSpliced(i, 1))),
      {
        "aria-label": words.say("table.remove", { row: i + 1 }),
      },
    );
    const number = el("th", { scope: "row" });
    const cells = entries.map(({ input }) => el("td", {}, input));
    const element = el("tr", {}, number, ...this.fixed("td", "1"), ...cells, el("td", {}, remove));
    return {
      element,
      update: () => {
        const { columns, count } = this;
        if (i < count) draft = [];
        for (const [j, entry] of entries.entries()) {
          entry.show(/** @type {number | undefined} */ (columns[j][i] ?? draft[j]));
        }
        setText(number, i < count ? String(i + 1) : "+");
        remove.hidden = i >= count;
        element.classList.toggle("sl-selected", i === store.selected && i < count);
      },
    };
  }

  /**
   * Enter and the vertical arrows move between rows, as in a spreadsheet.
   * @param {KeyboardEvent} event @param {HTMLElement} input @param {number} i @param {number} j
   */
  walk(event, input, i, j) {
    const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || input.hasAttribute("aria-invalid")) return;
    event.preventDefault();
    const filling = event.key === "Enter" && i >= this.count;
    const wraps = event.key === "Enter" && i + 1 === this.count;
    const [row, column] = filling
      ? [i, (j + 1) % this.spec.columns.length]
      : [i + by, wraps ? 0 : j];
    if (row < 0) return;
    if (Math.floor(row / PAGE) !== this.page) this.turnTo(Math.floor(row / PAGE));
    const next = this.element.querySelector(`[data-testid="cell-${row}-${column}"]`);
    if (next instanceof HTMLInputElement) {
      next.focus();
      next.select();
    }
  }

  /**
   * Several cells overwrite the table from this cell on.
   * @param {ClipboardEvent} event @param {number} i @param {number} j
   */
  paste(event, i, j) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n\r;]/.test(text.trim())) return;
    event.preventDefault();
    const widths = { fewest: 1, most: this.spec.columns.length - j, limit: this.spec.limit };
    readPasted(text, widths, this.stage.words, this.feedback, (rows) => {
      if (i + rows.length > this.count && rows[0].length < this.spec.columns.length) {
        return this.feedback.say(this.stage.words.say("paste.incomplete"));
      }
      this.write(i, j, rows, true);
    });
  }

  /** Replace all the data. With spare fields, it may be wider or narrower. @param {string} text */
  replace(text) {
    const { columns, spare, last, limit, also } = this.spec;
    const fields = [
      ...columns.map(({ field }) => field).filter((field) => field !== last),
      ...(spare ?? []),
    ];
    const most = fields.length + (last ? 1 : 0);
    const widths = { fewest: spare ? (last ? 2 : 1) : most, most, limit };
    readPasted(text, widths, this.stage.words, this.feedback, (rows) => {
      const pasted = rows[0].map((_, j) => rows.map((row) => row[j]));
      const final = last ? [[last, pasted.pop()]] : [];
      const edits = [...fields.map((field, j) => [field, pasted[j] ?? null]), ...final];
      this.stage.store.edit(
        { ...also, ...Object.fromEntries(edits) },
        { reframe: true, by: "import" },
      );
    });
  }

  /** @param {number} i @param {number} j @param {Cell[][]} rows written with its corner at (i, j) */
  write(i, j, rows, reframe = false) {
    const columns = this.columns.map((column) => [...column]);
    for (const [down, row] of rows.entries()) {
      for (const [across, value] of row.entries()) columns[j + across][i + down] = value;
    }
    this.save(columns, reframe);
  }

  /** @param {Cell[][]} columns */
  save(columns, reframe = false) {
    const fields = this.spec.columns.map(({ field }, j) => [field, columns[j]]);
    this.stage.store.edit(Object.fromEntries(fields), { reframe, by: "typing" });
  }
}
