/** The Data menu: the lesson's own sets, then My data, with a way to save, rename or remove a table. */

import { button, el, setText, watcher } from "../common/dom.js";
import { obstacle } from "./room.js";
import { allTables, isStored } from "./shelf.js";

const LONGEST_NAME = 100;

/** @type {import("../controls/controls.js").Maker<Py.DataMenu>} */
export function dataMenu({ store, words }, spec) {
  const say = (/** @type {string} */ key) => words.say(`my_data.${key}`);
  const select = el("select", { "aria-label": spec.label, "data-testid": `select-${spec.id}` });
  const name = el("input", {
    type: "text",
    "aria-label": say("name"),
    "data-testid": "table-name",
    "data-typing": "",
  });
  name.maxLength = LONGEST_NAME;
  name.hidden = true;
  const rename = button(say("rename"), startRenaming, { "data-testid": "table-rename" });
  const remove = button(say("remove"), removeShown, { "data-testid": "table-remove" });
  const save = button(say("save"), saveShown, { "data-testid": "table-save" });
  const kind = el("span", { class: "sl-caption" });
  const tools = el("div", { class: "sl-own-table" }, kind, name, rename, remove);
  const status = el("p", { class: "sl-caption", role: "status", "data-testid": "table-status" });
  const relisted = watcher();
  /** @type {import("./shelf.js").OwnTable[]} */
  let tables = [];
  /** @type {import("./shelf.js").OwnTable | null} */
  let shown = null;

  /** @param {boolean} on */
  function showNameBox(on) {
    name.hidden = !on;
    kind.hidden = rename.hidden = on;
  }
  function startRenaming() {
    name.value = shown?.name ?? "";
    showNameBox(true);
    name.select();
    name.focus();
  }
  name.onblur = () => {
    const text = name.value.trim().toWellFormed();
    showNameBox(false);
    if (shown && text && text !== shown.name) store.amend(store.keeper?.renamed(shown, text));
  };
  name.onkeydown = (event) => {
    const { key } = event;
    if (key === "Enter") event.preventDefault(); // It would open the menu.
    if (key === "Escape") name.value = "";
    if (key === "Enter" || key === "Escape") select.focus();
  };
  function saveShown() {
    const saved = store.keeper?.copied(null, store.snapshot(), store.state);
    select.focus();
    store.amend(saved?.change, saved?.also);
  }
  function removeShown() {
    const { keeper } = store;
    if (!shown || !keeper) return;
    select.focus();
    store.amend(keeper.removed(shown), keeper.room.fresh);
  }
  select.onchange = () => {
    const table = tables.find(({ id }) => `mine-${id}` === select.value);
    const edit = table
      ? store.keeper?.opening(table)
      : spec.options.find(({ value }) => value === select.value)?.edit;
    store.edit(edit ?? {}, { reframe: true });
    store.refresh();
  };

  /** @param {import("./shelf.js").OwnTable} table */
  function entryOf(table) {
    const why = store.keeper && obstacle(store.keeper.room, table);
    const text = why ? `${table.name} (${say(`too_many.${why}`)})` : table.name;
    return { value: `mine-${table.id}`, text, disabled: Boolean(why) };
  }
  function list() {
    // The lesson's entry for data that are not its own gives way to the table's name.
    const offered = spec.options.filter(({ edit }) => !shown || Object.keys(edit).length);
    const sets = offered.map(({ value, label }) => ({ value, text: label, disabled: false }));
    const mine = tables.map(entryOf);
    if (!relisted([sets, mine])) return;
    const option = (/** @type {(typeof sets)[0]} */ { value, text, disabled }) =>
      Object.assign(el("option", { value }, text), { disabled });
    const group = el("optgroup", { label: say("title") }, ...mine.map(option));
    select.replaceChildren(...sets.map(option), mine.length ? group : "");
  }
  function statusText() {
    const change = store.past.at(-1)?.change;
    if (change?.before && !change.after) {
      return words.say("my_data.removed", { name: change.before.name });
    }
    if (shown && !isStored(shown.id)) return say("unstored");
    return shown?.isCopy && change && !change.before ? say("copied") : "";
  }

  return {
    element: el(
      "div",
      { class: "sl-data" },
      el("div", { class: "sl-select" }, select),
      tools,
      save,
      status,
    ),
    update(next) {
      spec = next;
      if (store.moving) return;
      tables = allTables();
      shown = store.keeper?.tableIn(store.state) ?? null;
      // Until Python has answered, its choice is that of the state before.
      if (shown || !store.behind) {
        list();
        select.value = shown ? `mine-${shown.id}` : spec.chosen;
      }
      select.title = shown?.name ?? "";
      tools.hidden = !shown;
      save.hidden = !store.keeper?.canSave(store.state);
      setText(kind, say(shown?.isCopy ? "copy" : "title"));
      setText(status, statusText());
    },
  };
}
