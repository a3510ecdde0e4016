/** Switches, menus, sliders and buttons. They read the state directly, so they never lag. */

import { button, el, PartList, setText, watcher } from "./dom.js";
import { Feedback, numberEntry, textEntry } from "./entry.js";
import { addressOf } from "./link.js";
import { readList } from "./parse.js";
import { jobControl, playerControl } from "./player.js";
import { rangeInput } from "./slider.js";
import { listOf, resolve } from "./store.js";
import { uploadControl } from "./upload.js";

/** @typedef {import("./stage.js").Stage} Stage */
/** @typedef {(stage: Stage, first: Control) => Part<Control>} Maker */

/** @param {Stage} stage @returns {PartList<Control>} */
export function controlList(stage) {
  return new PartList(
    el("div", { class: "sl-controls" }),
    (spec) => `${spec.kind} ${spec.id} ${spec.kind === "caption" ? "" : spec.label}`,
    (spec) => MAKERS[spec.kind](stage, spec),
  );
}

/** @type {Maker} */
function switchControl({ store }, { id }) {
  const input = el("input", { type: "checkbox", role: "switch", "data-testid": `switch-${id}` });
  const text = el("span");
  return {
    element: el("label", { class: "sl-switch" }, input, text),
    update({ label, also }) {
      setText(text, label);
      input.onchange = () => store.edit({ ...also, [id]: input.checked });
      input.checked = Boolean(store.known[id]);
    },
  };
}

/** @type {Maker} */
function selectControl({ store }, { id }) {
  const [select, text] = [el("select", { "data-testid": `select-${id}` }), el("span")];
  const changed = watcher();
  return {
    element: el("label", { class: "sl-select" }, text, select),
    update({ label, options, chosen, reframe }) {
      setText(text, label);
      if (changed(options.map(({ value, label }) => [value, label]))) {
        select.replaceChildren(
          ...options.map(({ value, label }) => el("option", { value }, label)),
        );
        select.value = chosen;
      }
      if (!store.behind && select.value !== chosen) select.value = chosen;
      select.onchange = () => store.edit(options[select.selectedIndex].edit, { reframe });
    },
  };
}

/** @type {Maker} */
function numberControl(stage, spec) {
  const { store, words } = stage;
  const { id, label } = spec;
  const set = (/** @type {number} */ value) => store.edit({ ...spec.also, [id]: value });
  const feedback = new Feedback();
  const entry = numberEntry(words, label, feedback, set);
  entry.input.dataset.testid = `number-${id}`;
  const slider = spec.slider && rangeInput(stage, spec, set);
  const element = el(
    "div",
    { class: "sl-entry" },
    el("label", {}, el("span", {}, label), entry.input),
  );
  element.append(slider?.element ?? "", feedback.element);
  return {
    element,
    update(next) {
      spec = next;
      entry.show(resolve(`@${id}`, stage.values) ?? undefined);
      slider?.update(next);
    },
  };
}

/** @type {Maker} */
function textControl(stage, spec) {
  const { id, label, index, name = id } = spec;
  const listed = () => listOf(id, stage.values).map(String);
  const entry = textEntry(label, (text) => {
    stage.store.edit({
      ...spec.also,
      [id]: index === undefined ? text : listed().with(index, text),
    });
  });
  entry.input.dataset.testid = `text-${name}`;
  return {
    element: el("div", { class: "sl-entry sl-wide" }, el("label", {}, label, entry.input)),
    update(next) {
      spec = next;
      // A text that Python refuses stays in the box, to be mended.
      if (stage.store.behind) return;
      entry.show(index === undefined ? String(stage.values[id] ?? "") : listed()[index]);
    },
  };
}

/** @type {Maker} */
function checksControl({ store }, { id, label }) {
  const element = el("div", { class: "sl-checks", role: "group", "aria-label": label });
  const changed = watcher();
  return {
    element,
    update({ options, also }) {
      if (changed(options)) {
        const box = (/** @type {string} */ value) =>
          el("input", { type: "checkbox", value, "data-testid": `${id}-${value}` });
        element.replaceChildren(
          ...options.map((each) => el("label", {}, box(each.value), each.label)),
        );
      }
      const chosen = listOf(id, store.known);
      for (const input of element.querySelectorAll("input")) {
        const value = Number(input.value);
        input.checked = chosen.includes(value);
        input.onchange = () => {
          const others = chosen.filter((each) => each !== value);
          store.edit({ ...also, [id]: input.checked ? [...others, value] : others });
        };
      }
    },
  };
}

/** @type {Maker} */
function linkControl({ setup }, { id, label }) {
  const element = el("a", { "data-testid": `link-${id}` }, `${label} →`);
  return {
    element,
    update({ edit }) {
      element.href = addressOf(id, edit, [["lang", setup.language]]);
    },
  };
}

/** @type {Maker} */
function listControl(stage, spec) {
  const { store, words } = stage;
  const { id, label } = spec;
  const feedback = new Feedback();
  const entry = textEntry(label, (text) => {
    const { values, bad } = readList(text, words.mark);
    if (bad !== undefined)
      return feedback.say(words.say("typing.not_a_list", { where: label, text: bad.slice(0, 40) }));
    feedback.clear();
    store.edit({ ...spec.also, [id]: values }, { reframe: true });
  });
  entry.input.dataset.testid = `list-${id}`;
  return {
    element: el(
      "div",
      { class: "sl-entry sl-wide" },
      el("label", {}, label, entry.input),
      feedback.element,
    ),
    update(next) {
      spec = next;
      entry.show(
        listOf(id, stage.values)
          .map((value) => words.typed(value))
          .join("; "),
      );
    },
  };
}

/** @type {Maker} */
function buttonControl({ store }, { id, main }) {
  const element = button("", () => {}, { "data-testid": `button-${id}` });
  element.classList.toggle("sl-main", Boolean(main));
  return {
    element,
    update({ label, edit, reframe }) {
      setText(element, label);
      element.onclick = () => store.edit(edit, { reframe });
    },
  };
}

/** @type {Maker} */
function foldControl(stage, { id, label }) {
  const inner = controlList(stage);
  const summary = el("summary", { "data-testid": `fold-${id}` }, label);
  return {
    element: el("details", {}, summary, inner.element),
    update: ({ controls }) => inner.update(controls),
  };
}

/** @type {Maker} */
function captionControl() {
  const element = el("p", { class: "sl-caption" });
  return { element, update: ({ label }) => setText(element, label) };
}

const MAKERS = {
  switch: switchControl,
  select: selectControl,
  number: numberControl,
  text: textControl,
  list: listControl,
  checks: checksControl,
  link: linkControl,
  upload: uploadControl,
  button: buttonControl,
  fold: foldControl,
  caption: captionControl,
  player: playerControl,
  job: jobControl,
};
