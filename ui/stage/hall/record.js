/** All that a lecturer's browser knows of a live class. From this, any server can rebuild it. */

import { keysFrom, recall, retain } from "../state/storage.js";

const LIVE = "shatterline.live.";
const MOST_KEPT = 5;
const FRESH = 3 * 60 * 60 * 1000; // Milliseconds without a change, until a class counts as over.

/** @typedef {{ answers: Record<number, number[]>, removed: number[], late: number[] }} Round by the students' places */
/**
 * @typedef {object} Poll
 * @property {Py.Beat["stop"]} kind
 * @property {string} title of its slide
 * @property {string} question
 * @property {string[]} options
 * @property {string[]} columns of an answer on the figure
 * @property {number | null} right the option or the number, if there is one
 * @property {Round[]} rounds
 * @property {boolean} isClosed whether its spread has been shown
 */
/**
 * @typedef {object} Shown what the phones need besides a slide's scene
 * @property {Record<number, { id: string, spread?: import("./tally.js").Spread }>} polls by their stops
 * @property {string} open the poll that takes answers, or ""
 * @property {string} theirs names the spell for which the figure is each student's own, and the
 *   lecturer's moves do not reach it; or ""
 * @property {boolean} isExploring
 * @property {number} selected the ringed point
 * @property {Record<string, Interval>} angles
 * @property {string[]} covered
 */
/**
 * @typedef {object} Cue as ui/server/classes/messages.py has it
 * @property {string} id
 * @property {Partial<Py.Question>} question
 * @property {import("../classes/decks.js").Slide} slide
 * @property {Shown} shown
 * @property {string} pool the poll whose answers its figure shows, or ""
 */
/**
 * @typedef {object} ClassRecord
 * @property {string} key the secret that steers it
 * @property {string} code
 * @property {number} began
 * @property {number} time of its last change
 * @property {string[]} students the phones' secret names
 * @property {Record<string, Poll>} polls
 * @property {Cue[]} cues
 * @property {string} live
 * @property {boolean} isLocked
 * @property {boolean} isEnded
 */

/** @param {number} bytes */
export const secret = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** The newest comes first. @returns {ClassRecord[]} */
export const records = () =>
  keysFrom(LIVE)
    .flatMap((key) => recall(key) ?? [])
    .sort((a, b) => b.began - a.began);

/** A class that can still be taken up. */
export const unended = () =>
  records().find(({ isEnded, time }) => !isEnded && Date.now() < time + FRESH);

/** It ends any class that was left running. @param {string} key @param {string} code @returns {ClassRecord} */
export function newRecord(key, code) {
  for (const [age, old] of records().entries()) {
    if (age + 1 >= MOST_KEPT) retain(LIVE + old.code, null);
    else if (!old.isEnded) keep({ ...old, isEnded: true });
  }
  const [began, time] = [Date.now(), Date.now()];
  const empty = { students: [], polls: {}, cues: [], live: "" };
  return { key, code, began, time, ...empty, isLocked: false, isEnded: false };
}

/** Returns whether the browser took it. An ended class needs no scenes. @param {ClassRecord} record */
export function keep(record) {
  const cues = record.cues.map((cue) => (record.isEnded ? { ...cue, question: {} } : cue));
  return retain(LIVE + record.code, { ...record, cues, format: 1 });
}

/** @returns {Round} */
export const newRound = () => ({ answers: {}, removed: [], late: [] });

/** What a phone calls the newest round of a poll. @param {string} name @param {Poll} poll */
export const roundId = (name, poll) => `${name}#${poll.rounds.length}`;

/** @param {ClassRecord} record @param {string} id @returns {Round | undefined} */
export function roundWith({ polls }, id) {
  const [name, number] = id.split("#");
  return polls[name]?.rounds[Number(number) - 1];
}

/** The answers that count, with their students' places. @param {Round | undefined} round @returns {[number, number[]][]} */
export const counted = (round) =>
  Object.entries(round?.answers ?? {}).flatMap(([student, numbers]) =>
    round?.removed.includes(Number(student)) ? [] : [[Number(student), numbers]],
  );
