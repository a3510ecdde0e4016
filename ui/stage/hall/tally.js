/** A class's answers, summed up for the screen and listed for a spreadsheet. */

import { roundStep } from "../figures/axes.js";
import { counted } from "./record.js";

const MOST_ROWS = 5;

/** @typedef {import("./record.js").Poll} Poll */
/**
 * @typedef {object} Spread
 * @property {number[][]} rows each is one value, a range without its upper end, or empty for all else
 * @property {number[][]} counts of each row, in the last round or the last two
 */

/** @param {Spread["rows"]} rows @param {number} value */
export const rowOf = (rows, value) =>
  rows.findIndex(([from, to]) =>
    to === undefined ? (from ?? value) === value : from <= value && value < to,
  );

/** Once the right number is known, it has a row however few gave it. @param {Poll} poll @returns {Spread} */
export function spreadOf(poll, isRevealed = false) {
  const rounds = poll.rounds.slice(-2).map((round) => counted(round).map(([, [value]]) => value));
  const rows =
    poll.kind === "choice"
      ? poll.options.map((_, k) => [k + 1])
      : poll.kind === "mark"
        ? ranges(rounds.flat())
        : commonest(rounds.flat(), isRevealed ? poll.right : null);
  const counts = rounds.map((values) => {
    const found = values.map((value) => rowOf(rows, value));
    return rows.map((_, row) => found.filter((each) => each === row).length);
  });
  return { rows, counts };
}

/** @param {number[]} values @param {number | null} wanted */
function commonest(values, wanted = null) {
  const times = new Map(wanted === null ? [] : [[wanted, Infinity]]);
  for (const value of values) times.set(value, (times.get(value) ?? 0) + 1);
  const ranked = [...times.keys()].sort((a, b) => Number(times.get(b)) - Number(times.get(a)));
  const listed = ranked.slice(0, ranked.length > MOST_ROWS ? MOST_ROWS - 1 : MOST_ROWS);
  const rows = listed.sort((a, b) => a - b).map((value) => [value]);
  return listed.length < ranked.length ? [...rows, []] : rows;
}

/** @param {number[]} values */
function ranges(values) {
  if (new Set(values).size <= 1) return commonest(values);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = roundStep((high - low) / MOST_ROWS);
  const edge = (/** @type {number} */ k) => Number((k * step).toPrecision(12));
  const rows = [];
  const first = Math.floor(low / step);
  for (let k = first - Number(edge(first) > low); edge(k) <= high; k++) {
    if (rows.length > 2 * MOST_ROWS) return commonest(values); // They differ only in their last digits.
    rows.push([edge(k), edge(k + 1)]);
  }
  return rows;
}

/** Those that lie furthest from the middle come first. @param {import("./record.js").Round} round */
export function straysFirst({ answers }) {
  const rows = Object.entries(answers);
  const median = (/** @type {number[]} */ values) =>
    values.toSorted((a, b) => a - b)[values.length >> 1];
  const columns = (rows[0]?.[1] ?? []).map((_, k) => {
    const middle = median(rows.map(([, numbers]) => numbers[k]));
    const misses = rows.map(([, numbers]) => Math.abs(numbers[k] - middle));
    const usual = median(misses) || Math.max(...misses) || 1;
    return misses.map((miss) => miss / usual);
  });
  return rows
    .map(([student, numbers], i) => {
      const far = Math.max(...columns.map((misses) => misses[i]));
      return { student: Number(student), numbers, far };
    })
    .sort((a, b) => b.far - a.far);
}

/**
 * A row for each answer. A student is a number, which is the same in all of one class.
 * @param {import("./record.js").ClassRecord} record @param {import("../common/format.js").Words} words
 */
export function resultRows({ polls }, words) {
  const asked = Object.values(polls).filter(({ rounds }) => rounds.some((r) => counted(r).length));
  const columns = [...new Set(asked.flatMap((poll) => poll.columns))];
  const head = ["slide", "question", "round", "student", "answer", "correct", "late"];
  const rows = asked.flatMap((poll) =>
    poll.rounds.flatMap((round, k) =>
      counted(round).map(([student, numbers]) => [
        ...[poll.title, poll.question, k + 1, student + 1],
        poll.columns.length ? null : (poll.options[numbers[0] - 1] ?? numbers[0]),
        poll.right === null ? null : Number(numbers[0] === poll.right),
        Number(round.late.includes(student)),
        ...columns.map((name) => numbers[poll.columns.indexOf(name)]),
      ]),
    ),
  );
  return [[...head.map((name) => words.say(`hall.csv.${name}`)), ...columns], ...rows];
}
