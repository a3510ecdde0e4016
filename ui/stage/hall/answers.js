/** The answers to a slide's polls, from which the lecturer can remove a stray one. */

import { button, el, setText } from "../common/dom.js";
import { straysFirst } from "./tally.js";

/** @param {import("../stage.js").Stage} stage @param {import("./host.js").Host} host */
export function answerList(stage, host) {
  const { words } = stage;

  /** The slide's polls that have answers. */
  const polls = () =>
    [...stage.story.beats.passed, 0]
      .flatMap((_, index) => host.pollAt(index) ?? [])
      .filter(({ poll }) => Object.keys(poll.rounds.at(-1)?.answers ?? {}).length);

  /** @param {ReturnType<typeof polls>[0]} asked */
  function listOf({ name, poll }) {
    const round = poll.rounds[poll.rounds.length - 1];
    const rows = straysFirst(round).map(({ student, numbers }) => {
      const values = poll.columns.map((column, k) => `${column} = ${words.number(numbers[k], 3)}`);
      const text = values.join(";  ") || (poll.options[numbers[0] - 1] ?? words.number(numbers[0]));
      const toggle = button("", change, { "data-testid": "remove-answer" });
      const row = el("li", { class: "sl-row" }, el("span", {}, text), toggle);
      function change() {
        host.remove(name, student);
        mark();
      }
      function mark() {
        const isRemoved = round.removed.includes(student);
        setText(toggle, words.say(isRemoved ? "hall.put_back" : "hall.remove"));
        row.classList.toggle("sl-removed", isRemoved);
      }
      mark();
      return row;
    });
    return [
      el("h2", {}, poll.question),
      el("ol", { class: "sl-answers", tabindex: "-1" }, ...rows),
    ];
  }

  return {
    polled: () => polls().length > 0,
    make: () =>
      el(
        "section",
        {},
        el("p", {}, words.say("hall.strays")),
        ...polls().reverse().flatMap(listOf),
      ),
  };
}
