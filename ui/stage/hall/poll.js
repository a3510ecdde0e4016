/** A chapter's stop in a live class: the count on the projector, the ballot on a phone, and the spread. */

import { button, el, setAttribute, setText, watcher } from "../common/dom.js";
import { Feedback, numberEntry } from "../controls/entry.js";
import { offerButtons } from "../story/offer.js";
import { rowOf } from "./tally.js";

/** @typedef {import("../stage.js").Stage} Stage */
/** @typedef {import("../story/beats.js").Stop} Stop */
/**
 * @typedef {object} Standing
 * @property {string} id of the poll's round
 * @property {boolean} isOpen
 * @property {import("./tally.js").Spread} [spread]
 * @property {number} [count] of answers, on the projector
 * @property {{ numbers: number[], verdict: number }} [own] a phone's answer
 * @property {boolean} [isHeard] whether the server has that
 */

/** @param {Py.Beat["stop"]} stop */
export const hasSpread = (stop) => ["choice", "number", "mark"].includes(stop);
/** @param {Py.Beat["stop"]} stop */
export const isOnFigure = (stop) => ["mark", "goal", "gather"].includes(stop);
/** @param {Py.Beat} beat */
export const isPoll = ({ stop }) => hasSpread(stop) || isOnFigure(stop);

/** @param {Stage} stage @param {Py.Beat} beat @param {number} index @param {Stop} stop @returns {Part<number | undefined>} */
export function pollPart(stage, beat, index, stop) {
  const { hall } = stage;
  const status = el("p", { class: "sl-polled", "data-testid": "poll" });
  const spread = spreadPart(stage, beat, stop);
  const side =
    hall.role === "host" ? tally(stage, hall, beat, stop) : ballot(stage, hall, beat, index, stop);
  if (hall.role === "guest") status.role = "status";
  stop.actions.before(spread.element);
  stop.actions.after(status);
  return {
    element: stop.element,
    update(answer) {
      const standing = hall.standing(index);
      const isGuest = hall.role === "guest" && answer !== undefined;
      stop.update(isGuest ? (standing.own?.verdict ?? 0) : answer);
      spread.update({ ...standing, isAnswered: answer !== undefined });
      const round = Number(standing.id.split("#")[1]);
      const again = round > 1 && standing.isOpen ? stage.words.say("hall.round", { round }) : "";
      setText(status, `${again} ${side(standing)}`.trim());
      setAttribute(status, "data-value", standing.count ?? String(standing.isHeard ?? ""));
      status.hidden = answer !== undefined || !status.textContent;
    },
  };
}

/** Returns what updates it, and gives its status. @param {Stage} stage @param {import("./host.js").Host} host @param {Py.Beat} beat @param {Stop} stop */
function tally({ words }, host, beat, { actions, onward }) {
  const again = button(words.say("hall.again"), () => host.askAgain(), {
    "data-testid": "ask-again",
    "aria-keyshortcuts": "a",
    title: "A",
  });
  actions.replaceChildren(onward, again);
  return (/** @type {Standing} */ { isOpen, count = 0 }) => {
    const next = beat.stop === "gather" ? "go_on" : isOpen && count ? "show_spread" : "show_answer";
    if (beat.stop !== "goal") setText(onward, words.say(`hall.${next}`));
    again.hidden = !host.canAskAgain;
    const size = Math.max(count, host.relay?.size ?? 0);
    return words.say(beat.stop === "goal" ? "hall.reached" : "hall.answered", { count, size });
  };
}

/** The same for a phone. @param {Stage} stage @param {import("../join/guest.js").Guest} guest @param {Py.Beat} beat @param {number} index @param {Stop} stop */
function ballot(stage, guest, beat, index, { options, actions }) {
  const { store, words } = stage;
  const send = (/** @type {number[]} */ numbers, verdict = 1) =>
    guest.answer(index, { numbers, verdict });
  const main = { class: "sl-main", "data-testid": "send" };
  /** @type {(standing: Standing) => void} */
  let update = () => {};
  /** What the figure would send now. @type {() => unknown} */
  let drawn = () => null;
  actions.replaceChildren();

  if (beat.stop === "choice") {
    for (const [k, option] of options.entries()) option.onclick = () => send([k + 1], k + 1);
    update = ({ isOpen, own, spread }) => {
      for (const [k, option] of options.entries()) {
        setAttribute(option, "aria-pressed", isOpen && own?.numbers[0] === k + 1);
        setAttribute(option, "aria-disabled", !isOpen);
        option.classList.toggle("sl-yours", Boolean(spread) && own?.numbers[0] === k + 1);
      }
    };
  } else if (beat.stop === "number") {
    const feedback = new Feedback();
    const judge = (/** @type {number} */ typed) =>
      send([typed], [beat.result, ...beat.slips, typed].indexOf(typed) + 1);
    const entry = numberEntry(words, words.say("tasks.reply"), feedback, judge, {
      refusal: "tasks.not_a_number",
    });
    entry.input.dataset.testid = "estimate";
    // Leaving the box sends it.
    const sending = button(words.say("hall.send"), () => entry.input.blur(), main);
    actions.append(entry.input, sending, feedback.element);
    const doubts = new MutationObserver(() =>
      feedback.element.scrollIntoView({ block: "nearest" }),
    );
    doubts.observe(feedback.element, { childList: true });
    update = ({ own }) => entry.show(own?.numbers[0]);
  } else if (beat.stop === "mark") {
    const placed = () => send([Number(store.state.reply)], store.scene?.telling?.answer);
    const sending = actions.appendChild(button(words.say("hall.send"), placed, main));
    drawn = () => store.state.reply;
    update = () => sending.toggleAttribute("disabled", store.state.reply === null || store.behind);
  } else if (beat.stop === "goal") {
    update = ({ own }) => !own && store.scene?.telling?.answer && !store.behind && send([1]);
  } else {
    const offer = offerButtons(stage, () => guest.seatAt(index), send);
    actions.append(...offer.elements);
    drawn = () => store.scene?.telling?.gathered?.answer;
    update = ({ own }) => {
      const { answer, is_final: goesByItself } = store.scene?.telling?.gathered ?? {};
      offer.update();
      offer.sending.hidden ||= Boolean(goesByItself);
      offer.sending.disabled ||= String(answer) === String(own?.numbers);
      if (goesByItself && answer && !store.behind) send(answer);
    };
  }
  return (/** @type {Standing} */ standing) => {
    const { isOpen, own, isHeard } = standing;
    update(standing);
    actions.hidden = !isOpen;
    if (!isOpen) return standing.spread ? words.say("hall.closed") : "";
    if (!own) return "";
    if (String(drawn() ?? own.numbers) !== String(own.numbers)) return words.say("hall.changed");
    const isChangeable = beat.stop !== "goal" && !store.scene?.telling?.gathered?.is_final;
    return words.say(isHeard ? (isChangeable ? "hall.sent_open" : "hall.sent") : "hall.sending");
  };
}

/** Bars on a choice's options, or rows of their own. @param {Stage} stage @param {Py.Beat} beat @param {Stop} stop @returns {Part<Standing & { isAnswered: boolean }>} */
function spreadPart({ words }, beat, stop) {
  const element = el("div", { class: "sl-spread" });
  const changed = watcher();
  const labelOf = (/** @type {number[]} */ row) =>
    row.map((value) => words.number(value)).join(" … ") || words.say("hall.others");
  return {
    element,
    update({ spread, own, isAnswered }) {
      if (!changed([spread, own, isAnswered])) return;
      for (const old of stop.element.querySelectorAll(".sl-shares")) old.remove();
      stop.element.classList.toggle("sl-has-spread", Boolean(spread));
      const listed = spread && beat.stop !== "choice" ? spread.rows : [];
      const yours = own ? rowOf(listed, own.numbers[0]) : -1;
      element.hidden = !listed.length;
      element.replaceChildren(
        ...listed.map((row, k) => {
          const line = el("div", {}, labelOf(row));
          line.classList.toggle(
            "sl-right",
            isAnswered && row.length === 1 && row[0] === beat.result,
          );
          line.classList.toggle("sl-yours", k === yours);
          return line;
        }),
      );
      for (const [k, row] of [...stop.options, ...element.children].entries()) {
        if (spread) row.append(shares(spread.counts, k, words));
        setAttribute(row, "data-yours", words.say("hall.yours"));
      }
    },
  };
}

/** One row's share of each round, as a number and as a bar. @param {number[][]} counts @param {number} row @param {Stage["words"]} words */
function shares(counts, row, words) {
  const percents = counts.map((round) => {
    const total = round.reduce((sum, count) => sum + count, 0);
    return total && (100 * round[row]) / total;
  });
  const texts = percents.map((each) => words.say("story.percent", { number: Math.round(each) }));
  const bars = percents.map((each) => el("i", { style: `width:${each}%` }));
  const value = counts.map((round) => round[row]).join(" ");
  const attributes = { class: "sl-shares", "data-testid": "share-of", "data-value": value };
  return el("span", attributes, el("b", {}, texts.join(" → ")), ...bars);
}
