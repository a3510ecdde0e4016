/** The exercises: their buttons, the one that is open, and the progress that this browser keeps. */

import { button, el, setAttribute, setText, watcher } from "../common/dom.js";
import { Feedback, numberEntry } from "../controls/entry.js";
import { recall, retain } from "../state/storage.js";

const KEY = "shatterline.progress";

/** The names of the solved exercises, by lesson. @returns {Record<string, string[]>} */
export const progress = () => recall(KEY)?.solved ?? {};

/** @param {import("../stage.js").Stage} stage */
export function taskStrip({ setup, store, words, leaving }) {
  const say = (/** @type {string} */ key) => words.say(`tasks.${key}`);
  /** An exercise's state, with fresh numbers. @param {number} index @returns {Values} */
  function startOf(index) {
    const trial = 1 + Math.floor(Math.random() * 9999);
    return {
      ...setup.defaults,
      ...leaving,
      ...setup.exercises[index].edit,
      task: index + 1,
      trial,
    };
  }
  const start = (/** @type {number} */ index) => store.edit(startOf(index), { reframe: true });
  const buttons = setup.exercises.map((_, i) =>
    button("", () => store.state.task === i + 1 || start(i), {
      "data-testid": `task-${i + 1}`,
    }),
  );
  const feedback = new Feedback();
  const entry = numberEntry(words, say("reply"), feedback, (reply) => store.edit({ reply }), {
    refusal: "tasks.not_a_number",
  });
  entry.input.dataset.testid = "task-reply";
  const again = button(say("again"), () => start(Number(store.state.task) - 1), {
    "data-testid": "task-again",
  });
  const typed = el(
    "span",
    { class: "sl-row" },
    entry.input,
    button(say("check"), () => {}),
    again,
  );
  const [question, hint, answer] = [el("p", { "data-testid": "task-question" }), el("p"), el("p")];
  const verdict = el("strong", { role: "status", "data-testid": "task-verdict" });
  const folds = [hint, answer].map((text, k) =>
    el("details", {}, el("summary", {}, say(k ? "answer" : "hint")), text),
  );
  const aside = el("p", { class: "sl-hint" }, say("aside"));
  const panel = el(
    "div",
    { class: "sl-task" },
    question,
    el("div", {}, typed, verdict, ...folds),
    aside,
    feedback.element,
  );
  const opened = watcher();
  let solved = progress()[setup.slug] ?? [];

  return {
    element: el(
      "section",
      { class: "sl-exercises" },
      panel,
      el("div", { class: "sl-tasks" }, el("h2", {}, say("title")), ...buttons),
    ),
    firstUnsolved() {
      const index = setup.exercises.findIndex(({ name }) => !solved.includes(name));
      return startOf(Math.max(0, index));
    },
    /** @param {Py.OpenExercise | null} task */
    update(task) {
      const open = setup.exercises[Number(store.state.task) - 1];
      if (task?.verdict === "right" && open && !store.behind && !solved.includes(open.name)) {
        solved = [...new Set([...(progress()[setup.slug] ?? []), ...solved, open.name])];
        retain(KEY, { format: 1, solved: { ...progress(), [setup.slug]: solved } });
      }
      setup.exercises.forEach((each, i) => {
        const done = solved.includes(each.name);
        setText(buttons[i], `${each.title}${done ? " ✓" : ""}`);
        setAttribute(
          buttons[i],
          "aria-label",
          `${say("one")} ${each.title}${done ? `, ${say("solved")}` : ""}`,
        );
        setAttribute(buttons[i], "aria-pressed", each === open);
      });
      panel.hidden = !task;
      if (!task) return;
      aside.hidden = !task.typed;
      if (opened([store.state.task, store.state.trial]))
        for (const fold of folds) fold.open = false;
      typed.hidden = !task.typed;
      entry.show(/** @type {number | undefined} */ (store.state.reply ?? undefined));
      setText(question, task.question);
      setText(hint, task.hint);
      setText(answer, task.answer);
      setText(verdict, task.verdict && say(task.verdict));
      verdict.dataset.value = task.verdict;
    },
  };
}
