/** Hand the user a file: any text, or a table that spreadsheets will not run. */

import { el } from "../common/dom.js";

/** @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @typedef {(string | number | null | undefined)[][]} Rows */

/** A text that starts like a formula gets an apostrophe. @param {string} name @param {Rows} rows */
export function downloadTable(name, rows) {
  const quoted = (/** @type {Rows[0][0]} */ cell) =>
    typeof cell === "string"
      ? `"${cell.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`
      : String(cell ?? "");
  const lines = rows.map((row) => `${row.map(quoted).join(",")}\r\n`);
  download(`${name}.csv`, `\ufeff${lines.join("")}`, "text/csv");
}
