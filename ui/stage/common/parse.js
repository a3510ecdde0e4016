/** Read typed and pasted numbers. Where text can mean two things, return both and never guess. */

/** @typedef {{ readings: number[][][], bad?: { row: number, text: string } }} Read */

/**
 * The number that text means if `mark` is the decimal mark; null if it then means none.
 * @param {string} text @param {string} mark
 */
function readWith(text, mark) {
  const group = mark === "." ? "," : ".";
  const grouped = `[1-9]\\d{0,2}(?:[${group}\\s'’]\\d{3})+`;
  const digits = `(?:(?:${grouped}|\\d+)(?:[${mark}]\\d*)?|[${mark}]\\d+)`;
  const plain = text.trim().replace(/[−–]/g, "-");
  if (!new RegExp(`^[-+]?${digits}(?:e[-+]?\\d+)?$`, "i").test(plain)) return null;
  const bare = plain.replace(new RegExp(`[${group}\\s'’]`, "g"), "").replace(mark, ".");
  const value = Number(bare);
  const underflows = value === 0 && /^[^e]*[1-9]/i.test(bare);
  return Number.isFinite(value) && !underflows ? value : null;
}

/**
 * What a grid of cells can mean. One decimal mark is tried for all, so 2,5 settles 1,234.
 * @param {string[][]} rows @param {string} ownMark the decimal mark of the reader's language
 * @returns {Read}
 */
function readCells(rows, ownMark) {
  const otherMark = ownMark === "." ? "," : ".";
  const [own, other] = [ownMark, otherMark].map((mark) =>
    rows.map((cells) => cells.map((cell) => readWith(cell, mark))),
  );
  for (const [row, cells] of rows.entries()) {
    const column = cells.findIndex((_, j) => own[row][j] === null && other[row][j] === null);
    if (column >= 0) return { readings: [], bad: { row, text: cells[column].trim() } };
  }
  /** @param {(number | null)[][]} first @param {(number | null)[][]} second */
  const merged = (first, second) =>
    first.map((cells, i) => cells.map((value, j) => Number(value ?? second[i][j])));
  const [ownFits, otherFits] = [own, other].map((grid) => !grid.flat().includes(null));
  const foreign = rows.some((cells) => cells.some((cell) => cell.includes(otherMark)));
  if (ownFits && !(foreign && otherFits)) return { readings: [merged(own, own)] };
  if (otherFits && !ownFits) return { readings: [merged(other, other)] };
  return { readings: distinct([merged(other, own), merged(own, other)]) };
}

/** @param {number[][][]} readings */
function distinct(readings) {
  return [...new Map(readings.map((reading) => [JSON.stringify(reading), reading])).values()];
}

/**
 * Every number that the text can mean: none, one, or two as for an English 1,234.
 * @param {string} text @param {string} ownMark
 */
export function readNumber(text, ownMark) {
  return readCells([[text]], ownMark).readings.map((reading) => reading[0][0]);
}

/** The same, or a fraction such as 5/2. @param {string} text @param {string} ownMark */
export function readQuotient(text, ownMark) {
  const parts = text.split("/");
  if (parts.length > 2) return [];
  const { readings } = readCells([parts], ownMark);
  return readings.map(([[above, below = 1]]) => above / below).filter(Number.isFinite);
}

/** @param {string} line @param {string} separator a pattern, or "" for none */
function split(line, separator) {
  if (!separator) return [line];
  const outsideQuotes = new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`);
  const trimmed = separator === "\t" ? line : line.trim();
  return trimmed.split(outsideQuotes).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
}

/**
 * Every table of `fewest` to `most` columns that pasted text can mean, or what stops it being one.
 * @param {string} text @param {string} ownMark @param {number} fewest @param {number} most
 * @returns {Read & { header?: string, ragged?: number }} rows count from 0, blank lines included
 */
export function readTable(text, ownMark, fewest, most) {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, row) => ({ line, row }))
    .filter(({ line }) => line.trim());
  const isHeading = (/** @type {string} */ line) =>
    /\p{L}/u.test(line) && split(line, "[\t;,]").every((cell) => !/^[-−+.\s]*\d/.test(cell));
  const header = lines.length > 1 && isHeading(lines[0].line) ? lines.shift()?.line : undefined;
  if (!lines.length) return { readings: [], ragged: 0 };

  const explicit = ["\t", ";"].find((mark) => lines.some(({ line }) => line.includes(mark)));
  const attempts = (explicit ? [explicit] : ["", ",", "\\s+"]).map((separator) => {
    const rows = lines.map(({ line }) => split(line, separator));
    const width = Math.min(most, Math.max(fewest, rows[0].length));
    const ragged = rows.findIndex((cells) => cells.length !== width);
    /** @type {Read} */
    const read = ragged < 0 ? readCells(rows, ownMark) : { readings: [] };
    return { ...read, ragged, reached: read.bad ? lines.length + read.bad.row : ragged };
  });
  const readings = distinct(attempts.flatMap((attempt) => attempt.readings));
  if (readings.length) return { readings, header };

  const { bad, ragged } = attempts.reduce((a, b) => (b.reached >= a.reached ? b : a));
  return bad
    ? { readings, bad: { ...bad, row: lines[bad.row].row } }
    : { readings, ragged: lines[ragged].row };
}

/**
 * Numbers parted by semicolons, spaces or commas; `bad` is the first piece without one clear reading.
 * @param {string} text @param {string} mark
 */
export function readList(text, mark) {
  let pieces = text.split(/\s*;\s*|,?\s+/).filter(Boolean);
  // A lone "1,2" is two numbers, except where the comma is the decimal mark.
  if (pieces.length === 1 && (mark === "." || !readNumber(pieces[0], mark).length))
    pieces = pieces[0].split(",");
  const readings = pieces.map((piece) => readNumber(piece, mark));
  return { values: readings.flat(), bad: pieces[readings.findIndex(({ length }) => length !== 1)] };
}
