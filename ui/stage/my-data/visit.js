/** Going from lesson to lesson in one tab: each is as it was left, and her table follows her. */

import { equal, same } from "../state/store.js";
import { EXPLORE } from "../story/places.js";
import { given, hasData, isGuided, obstacle, sameData, shows } from "./room.js";
import { tableWith } from "./shelf.js";

/** @typedef {import("./shelf.js").OwnTable} OwnTable */
/** @typedef {import("../state/store.js").Store} Store */
/**
 * @typedef {object} Left how a lesson stood last
 * @property {import("../state/store.js").Snapshot} snapshot
 * @property {Store["past"]} past
 * @property {Store["future"]} future
 * @property {string} query of its link
 * @property {string | undefined} tableId of the table that it showed
 */
/**
 * @typedef {object} Working the table that she last turned to or changed
 * @property {OwnTable} table data from a link are one with no id
 * @property {Set<string>} seenBy the lessons that she has been in since
 */

export class Tab {
  /** @type {Map<string, Left>} */
  lessons = new Map();
  /** @type {Working | null} */
  working = null;
  /** @type {Map<string, Map<string, import("../story/places.js").Place>>} */
  places = new Map();

  /** A lesson's chapters and its Explore, as they were left. @param {string} slug */
  placesOf(slug) {
    const places = this.places.get(slug) ?? new Map();
    this.places.set(slug, places);
    return places;
  }

  /** @param {OwnTable | null} table */
  turnTo(table) {
    this.working = table && { table, seenBy: new Set() };
  }
}

export class Visit {
  /** The state when it was last remembered. @type {Values} */
  seen = {};

  /** @param {Tab} tab @param {Py.Setup} setup @param {Store} store */
  constructor(tab, setup, store) {
    this.tab = tab;
    this.setup = setup;
    this.store = store;
  }

  get left() {
    return this.tab.lessons.get(this.setup.slug);
  }

  /**
   * What to open for one who comes by the menu, or by Back to the link that she left.
   * @returns {{ state: Values, unheld?: { name: string, why: string }, displacing?: string }}
   * `displacing` names the table that takes the place of an open exercise
   * @param {import("../story/places.js").Places} places
   */
  returning(places) {
    const { left, store } = this;
    const state = left?.snapshot.state ?? {};
    const table = this.newerTable();
    if (!table || !store.keeper) return { state };
    const { room } = store.keeper;
    const isTooNarrow = room.several_inputs && table.values.x && !table.details.source;
    const why =
      obstacle(room, table) || (isTooNarrow && table.id !== left?.tableId ? "inputs" : "");
    if (why) return { state, unheld: { name: table.name, why } };
    const edit = store.keeper.opening(table);
    if (this.isUpToDate(state, table)) return { state };
    if (left && state.chapter) {
      // Her table opens in Explore, and the chapter stays as she left it.
      places.leave({ ...left, state, selected: places.chapter(state.chapter)?.selected ?? 0 });
      return { state: { ...places.left.get(EXPLORE)?.state, ...edit } };
    }
    return {
      state: { ...state, ...edit },
      displacing: state.task ? table.name : undefined,
    };
  }

  /** Its data and chosen columns are the state's. Names come with them. @param {Values} state @param {OwnTable} table */
  isUpToDate(state, table) {
    const room = this.store.keeper?.room;
    if (!room || !shows(room, state, table)) return false;
    return room.choices.every((name) => equal(state[name] ?? null, table.details[name] ?? null));
  }

  /** One that she has worked on since she left, or else this lesson's own if that has changed. */
  newerTable() {
    const { left } = this;
    const { working } = this.tab;
    if (working && !working.seenBy.has(this.setup.slug)) {
      return working.table.id ? tableWith(working.table.id) : working.table;
    }
    const own = tableWith(left?.tableId ?? "");
    return own && left && !this.isUpToDate(left.snapshot.state, own) ? own : null;
  }

  /** Python has read the state: its history goes on where it was left. @param {boolean} byLink */
  opened(byLink) {
    const { left, store } = this;
    if (left) {
      const isAsLeft = same(store.state, left.snapshot.state);
      store.past = isAsLeft ? left.past : [...left.past, left.snapshot];
      store.future = isAsLeft ? left.future : [];
    }
    this.seen = store.state;
    const { keeper, state } = store;
    if (!byLink || !keeper || !hasData(keeper.room, state) || isGuided(state)) return;
    const [values, details] = [given(state, keeper.room.values), given(state, keeper.room.details)];
    this.tab.turnTo(keeper.tableIn(state) ?? { id: "", name: "", values, details });
  }

  /** After every change at rest. @param {string} query */
  remember(query) {
    const { store, tab } = this;
    const { state, past, future, keeper } = store;
    const table = keeper?.tableIn(state) ?? null;
    // Chapters and exercises neither take her table from her nor give her one.
    if (keeper && (table || !isGuided(state))) {
      const names = table ? keeper.room.choices : [];
      const isChosenAnew = names.some((name) => !equal(this.seen[name], state[name]));
      if (isChosenAnew || !sameData(keeper.room, this.seen, state)) tab.turnTo(table);
    }
    // Back at a table of hers, she takes it up again, though only for lessons that are still new.
    if (table) tab.working ??= { table, seenBy: new Set(tab.lessons.keys()) };
    tab.working?.seenBy.add(this.setup.slug);
    this.seen = state;
    const left = { snapshot: store.snapshot(), past, future, query, tableId: table?.id };
    tab.lessons.set(this.setup.slug, left);
  }
}
