/**
 * Keeps what the student types, pastes, uploads or edits as one of her tables.
 *
 * A state never names its table. The one on screen is the one whose data the state holds, so no
 * data can be shown under another's name, and an edit can only ever change the table it began from.
 */

import { newName } from "../state/storage.js";
import { equal } from "../state/store.js";
import { given, hasData, isGuided, opening, sameData, shows } from "./room.js";
import { allTables, apply, reversed, tableWith, unusedName } from "./shelf.js";

/** @typedef {import("./shelf.js").OwnTable} OwnTable */
/** @typedef {import("./shelf.js").Change & { isImport?: boolean }} Change */
/** @typedef {import("../state/store.js").Snapshot} Snapshot */

export class Keeper {
  /** The id of the table that was on screen last, which tells equal tables apart. */
  lastId = "";

  /** @param {Py.TableRoom} room @param {() => import("../common/format.js").Words} words */
  constructor(room, words) {
    this.room = room;
    this.words = words;
  }

  /** The table that a state shows, if any. @param {Values} state */
  tableIn(state) {
    if (!hasData(this.room, state)) return null;
    const last = tableWith(this.lastId);
    if (last && shows(this.room, state, last)) return last;
    const found = allTables().find((table) => shows(this.room, state, table)) ?? null;
    this.lastId = found?.id ?? this.lastId;
    return found;
  }

  /**
   * Store what an edit did to the student's data.
   * @param {Snapshot} before @param {Values} state @param {Py.Authorship} by
   * @returns {{ change?: Change, also?: Values }} `also` belongs to the same edit of the state
   */
  keep(before, state, by) {
    if (!hasData(this.room, state)) return {};
    if (by === "import") return { change: this.imported(state) };
    if (isGuided(state)) return {};
    const table = this.tableIn(before.state);
    if (sameData(this.room, before.state, state)) {
      return table ? this.updated(table, before.state, state) : {};
    }
    if (by === "lesson") return {};
    const isEditable = table && !table.details.source;
    return isEditable
      ? this.updated(table, before.state, state)
      : this.copied(table, before, state);
  }

  /** A file that is here already is not added again: only the choice of its columns changes. @param {Values} state @returns {Change} */
  imported(state) {
    const { source } = state;
    const old = allTables().find(({ details }) => isSameSheet(details.source, source)) ?? null;
    const values = given(state, this.room.values);
    const unknownHere = Object.entries(old?.details ?? {}).filter(([name]) => !(name in state));
    const details = { ...Object.fromEntries(unknownHere), ...given(state, this.room.details) };
    if (old) return this.made({ id: old.id, before: old, after: { ...old, values, details } });
    const name = Array.isArray(source) ? titleOf(source) : this.words().say("my_data.unnamed");
    return { ...this.added({ name, values, details }), isImport: true };
  }

  /** @param {OwnTable} table @param {Values} from @param {Values} to */
  updated(table, from, to) {
    const chosen = this.room.choices.filter((name) => !equal(from[name], to[name]));
    if (!chosen.length && sameData(this.room, from, to)) return {};
    const news = Object.fromEntries(chosen.map((name) => [name, to[name]]));
    const details = given({ ...table.details, ...news });
    const after = { ...table, values: given(to, this.room.values), details };
    return { change: this.made({ id: table.id, before: table, after }) };
  }

  /** Whether the state lists points, a link's or a chapter's, that she may want to keep. @param {Values} state */
  canSave(state) {
    return hasData(this.room, state) && !state.source && !state.task && !this.tableIn(state);
  }

  /** Of a file, or of data that are no table. @param {OwnTable | null} original @param {Snapshot} before @param {Values} state */
  copied(original, before, state) {
    const menu = before.scene?.controls.find((control) => control.kind === "DataMenu");
    const also = menu?.detaching ?? {};
    const detached = { ...state, ...also };
    const name = original?.name ?? menu?.origin;
    const words = this.words();
    const change = this.added({
      name: name ? words.say("my_data.edited", { name }) : words.say("my_data.unnamed"),
      isCopy: Boolean(name),
      values: given(detached, this.room.values),
      details: given({ ...given(detached, this.room.details), ...menu?.column_names }),
    });
    return { change, also };
  }

  /** @param {Omit<OwnTable, "id">} table */
  added(table) {
    const id = newName();
    const after = { ...table, id, name: unusedName(table.name, id) };
    return this.made({ id, before: null, after });
  }

  /** @param {Change} change */
  made(change) {
    apply(change);
    this.lastId = change.id;
    return change;
  }

  /** What she brought in stays on the shelf, unless Python has refused it. @param {Change} change */
  undo(change, { refused = false } = {}) {
    if (refused || !change.isImport) this.made(reversed(change));
  }

  /** @param {Change} change */
  redo(change) {
    this.made(change);
  }

  /** @param {OwnTable} table @param {string} name */
  renamed(table, name) {
    const after = { ...table, name: unusedName(name, table.id) };
    return this.made({ id: table.id, before: table, after });
  }

  /** @param {OwnTable} table */
  removed(table) {
    return this.made({ id: table.id, before: table, after: null });
  }

  /** The edit that opens a table. @param {OwnTable} table */
  opening(table) {
    this.lastId = table.id;
    return opening(this.room, table);
  }
}

// The places in `source` of the hash, the sheet and the separator, which decide the columns.
const SHEET = [0, 2, 5];

/** A file's name, with its sheet if it has several. @param {unknown[]} source */
const titleOf = ([, name, sheet]) => (sheet ? `${name} (${sheet})` : String(name));

/** @param {Value | undefined} a @param {Value} b */
function isSameSheet(a, b) {
  return Array.isArray(a) && Array.isArray(b) && SHEET.every((place) => a[place] === b[place]);
}
