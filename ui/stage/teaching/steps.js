/** The guided steps: each sets the scene and asks a question, whose answer is a click away. */

import { button, el, setAttribute, watcher } from "../common/dom.js";
import { CLOSED } from "./tasks.js";

/** @param {import("../stage.js").Stage} stage */
export function stepStrip({ setup: { steps }, store, words, leaving, tasks, sequence }) {
  const current = () => (Number(store.state.step) <= steps.length ? Number(store.state.step) : 0);
  const go = (/** @type {number} */ step) => {
    const edit = steps[step - 1].edit;
    sequence.at = -1;
    store.edit({ ...leaving, ...edit, step, ...CLOSED }, { reframe: "x" in edit });
  };
  const numbers = steps.map(({ title }, i) =>
    button(String(i + 1), () => go(i + 1), {
      title,
      "aria-label": `${words.say("steps.number", { i: i + 1 })}: ${title}`,
      "data-testid": `step-${i + 1}`,
    }),
  );
  const next = button("", () => go(current() + 1), {
    class: "sl-next",
    "data-testid": "step-next",
  });
  const text = el("div", { class: "sl-question", "aria-live": "polite" });
  const changed = watcher();
  const heading = el("h2", {}, words.say("steps.title"));

  return {
    element: el(
      "section",
      { class: "sl-steps" },
      el("div", {}, heading, ...numbers, next),
      text,
      tasks.panel,
      tasks.buttons,
    ),
    focus: () => numbers[Math.max(0, current() - 1)].focus(),
    /** Forwards shows the answer, and back hides it. Returns whether that was left to do. @param {number} by */
    uncover(by) {
      const answer = text.querySelector("details");
      if (!answer || answer.open === by > 0) return false;
      answer.open = by > 0;
      return true;
    },
    /** With no step open, the first one of this view comes next. @param {number} by 1 or −1 */
    turn(by) {
      const own = steps.findIndex(({ edit }) => edit.view === store.state.view);
      const step = current() || by < 0 ? current() + by : Math.max(0, own) + 1;
      if (steps[step - 1]) go(step);
    },
    update() {
      const step = current();
      text.hidden = Boolean(store.exercise);
      if (!changed(step)) return;
      for (const [i, number] of numbers.entries()) {
        setAttribute(number, "aria-pressed", i + 1 === step);
      }
      next.textContent = words.say(step ? "steps.next" : "steps.start");
      next.disabled = step === steps.length;
      if (!step) return text.replaceChildren(el("p", {}, words.say("steps.invitation")));
      const { title, question, answer } = steps[step - 1];
      text.replaceChildren(
        el("p", {}, el("strong", {}, title.endsWith("?") ? `${title} ` : `${title}. `), question),
        el("details", {}, el("summary", {}, words.say("steps.answer")), el("p", {}, answer)),
      );
    },
  };
}
