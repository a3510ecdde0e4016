/** Where a key leads in a table, as in a spreadsheet. A row's × counts as one more column. */

/** @typedef {[row: number, column: number]} Place */

/**
 * The place may lie outside the table. Null leaves the key to the browser.
 * @param {Pick<KeyboardEvent, "key" | "shiftKey">} event
 * @param {Place} place
 * @param {{ width: number, count: number }} size the columns, and the rows that are complete
 * @param {{ atStart: boolean, atEnd: boolean }} caret
 * @returns {Place | null}
 */
export function destination({ key, shiftKey }, [i, j], { width, count }, { atStart, atEnd }) {
  if (key === "Tab" && shiftKey) return j > 0 ? [i, j - 1] : [i - 1, width - 1];
  if (key === "Tab") return j + 1 < width ? [i, j + 1] : [i + 1, 0];
  if (key === "Enter" && j < width) {
    if (shiftKey) return [i - 1, j];
    if (i >= count) return [i, (j + 1) % width];
    return [i + 1, i + 1 === count ? 0 : j];
  }
  if (shiftKey) return null;
  if (key === "ArrowDown") return [i + 1, j];
  if (key === "ArrowUp") return [i - 1, j];
  if (key === "ArrowLeft" && atStart) return [i, j - 1];
  if (key === "ArrowRight" && atEnd) return [i, j + 1];
  return null;
}

/** A button has no text to move through, so it is at both ends. @param {EventTarget | null} target */
export function caretIn(target) {
  if (!(target instanceof HTMLInputElement)) return { atStart: true, atEnd: true };
  return {
    atStart: target.selectionEnd === 0,
    atEnd: target.selectionStart === target.value.length,
  };
}
