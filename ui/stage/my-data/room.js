/** How tables and a lesson's states fit each other. A `Py.TableRoom` says which fields hold one. */

import { equal } from "../state/store.js";

/** The fields that have a value. @param {Values} state @param {string[]} names @returns {Values} */
export function given(state, names = Object.keys(state)) {
  const present = names.filter((name) => (state[name] ?? false) !== false);
  return Object.fromEntries(present.map((name) => [name, state[name]]));
}

/** Whether two sets of fields have the same numbers, or the same file read in the same way. @param {Py.TableRoom} room @param {Values} a @param {Values} b */
export function sameData(room, a, b) {
  return [...room.values, "source"].every((name) => equal(a[name] || null, b[name] || null));
}

/** False for shipped and generated data that are untouched. @param {Py.TableRoom} room @param {Values} state */
export function hasData(room, state) {
  return !sameData(room, state, {});
}

/**
 * Why the lesson cannot hold a table, as a key of the words; "" if it can.
 * @param {Py.TableRoom} room @param {import("./shelf.js").OwnTable} table
 */
export function obstacle(room, { values }) {
  if (Object.keys(values).some((name) => !room.values.includes(name))) return "columns";
  // A file that is too long to be listed is longer than any such limit.
  const rows = Object.values(values).find(Array.isArray)?.length ?? Infinity;
  return rows > (room.most_rows ?? Infinity) ? "rows" : "";
}

/** Whether this state shows the table. @param {Py.TableRoom} room @param {Values} state @param {import("./shelf.js").OwnTable} table */
export function shows(room, state, table) {
  return !obstacle(room, table) && sameData(room, state, { ...table.values, ...table.details });
}

/** The edit that opens a table, and leaves any chapter or exercise. @param {Py.TableRoom} room @param {import("./shelf.js").OwnTable} table @returns {Values} */
export function opening(room, { values, details }) {
  return { ...room.fresh, ...values, ...given(details, room.details) };
}

/** Whether the lesson has set the scene, for a chapter or an exercise. @param {Values} state */
export const isGuided = ({ chapter, task }) => Boolean(chapter || task);
