/** The student's tables, as this browser keeps them. Each has its own entry, shared by all tabs. */

import { keysFrom, recall, retain } from "../state/storage.js";

export const PREFIX = "shatterline.table.";
const FORMAT = 1;

/**
 * @typedef {object} OwnTable
 * @property {string} id
 * @property {string} name
 * @property {boolean} [isCopy] of a file or a shipped set, which she has edited
 * @property {Values} values its numbers, in the fields of a link
 * @property {Values} details likewise its file, the names of its columns and the choice among them
 */
/** What became of a table. Null is none. @typedef {{ id: string, before: OwnTable | null, after: OwnTable | null }} Change */

/** Those that the storage refused. They last as long as the page. @type {Map<string, OwnTable>} */
const unstored = new Map();

/** @param {string} id @returns {OwnTable | null} */
export const tableWith = (id) => unstored.get(id) ?? recall(PREFIX + id)?.table ?? null;

export const isStored = (/** @type {string} */ id) => !unstored.has(id);

/** The oldest comes first. */
export function allTables() {
  const stored = keysFrom(PREFIX).map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unstored.keys()])].sort().flatMap((id) => tableWith(id) ?? []);
}

/** It is made only if the table is still as `before`, so no later work is overwritten. @param {Change} change */
export function apply({ id, before, after }) {
  if (JSON.stringify(tableWith(id)) !== JSON.stringify(before)) return;
  unstored.delete(id);
  const stored = retain(PREFIX + id, after && { format: FORMAT, table: after });
  if (after && !stored) unstored.set(id, after);
}

/** @param {Change} change */
export const reversed = ({ id, before, after }) => ({ id, before: after, after: before });

/** The name, with a number after it if another table has it. @param {string} name @param {string} id */
export function unusedName(name, id) {
  const taken = allTables().flatMap((table) => (table.id === id ? [] : [table.name]));
  let unused = name;
  for (let count = 2; taken.includes(unused); count++) unused = `${name} (${count})`;
  return unused;
}
