/** The lecturer's end of the line: it keeps the server's copy of a class in step with her record. */

import { way } from "../channel/way.js";
import { kept, keyOf } from "../my-data/files.js";
import { Line } from "./line.js";
import { counted, keep, roundWith } from "./record.js";

// As in ui/server/classes/messages.py, less some room to spare.
const [MOST_POLLS, MOST_SLIDES, MOST_KNOWN] = [200, 200, 1000];
const [MOST_IN_ALL, MOST_IN_ONE] = [1_000_000, 300_000]; // Characters of slides.
const SEND_EVERY = 150; // Milliseconds.
const KEEP_EVERY = 1000;

/** @typedef {import("./record.js").Cue} Cue */
/** @typedef {{ size?: number, students?: string[], answers?: [string, string, number[]][] }} News */

export class Relay {
  /** How many phones are connected. */
  size = 0;
  /** The ids of the cues that the server has yet to get. @type {Set<string>} */
  unsent = new Set();
  /** The hashes of the data files that this server has been given. @type {Set<string>} */
  delivered = new Set();
  isSending = false;
  isDue = false;
  isStored = true;
  isTooLarge = false;
  keeping = 0;

  /** @param {import("./record.js").ClassRecord} record @param {(polls: string[]) => void} onNews with the rounds that have new answers */
  constructor(record, onNews) {
    this.record = record;
    this.onNews = onNews;
    /** @type {Line<News>} */
    this.line = new Line(record.code, {
      steers: true,
      hello: () => ({
        ...this.message(record.cues),
        ...{ type: "steer", key: record.key, students: record.students.slice(0, MOST_KNOWN) },
        polls: this.forms(Object.keys(record.polls)),
      }),
      onWelcome: () => {
        this.delivered.clear();
        const withFiles = record.cues.filter(({ question }) => question.state?.source);
        for (const { id } of [{ id: record.live }, ...withFiles]) this.unsent.add(id);
        this.send();
      },
      receive: (news) => this.receive(news),
      onStatus: () => onNews([]),
      isDoubtful: () => true,
    });
    addEventListener("pagehide", () => this.keepNow(), { signal: this.line.lifetime.signal });
  }

  /** @param {News} news */
  receive({ size = this.size, students = [], answers = [] }) {
    const { record } = this;
    const known = new Set(record.students);
    const newcomers = students.filter((each) => !known.has(each));
    record.students.push(...newcomers);
    const places = new Map(record.students.map((name, place) => [name, place]));
    const open = record.cues.find(({ id }) => id === record.live)?.shown.open;
    for (const [id, student, numbers] of answers) {
      const [round, place] = [roundWith(record, id), Number(places.get(student))];
      if (!round || String(round.answers[place]) === String(numbers)) continue;
      round.answers[place] = numbers;
      if (id === open) round.removed = round.removed.filter((each) => each !== place);
      // It may have been given in time, on a phone with no network.
      round.late = [
        ...round.late.filter((each) => each !== place),
        ...(id === open ? [] : [place]),
      ];
    }
    this.size = size;
    if (newcomers.length || answers.length) this.keepSoon();
    this.answered([...new Set(answers.map(([id]) => id))]);
  }

  /** @param {string[]} rounds whose answers have changed */
  answered(rounds) {
    for (const cue of this.record.cues) if (rounds.includes(cue.pool)) this.unsent.add(cue.id);
    if (this.unsent.size) this.send();
    this.onNews(rounds);
  }

  /** It becomes the live slide. @param {Cue} cue */
  show(cue) {
    const { record } = this;
    const at = record.cues.findIndex(({ id }) => id === cue.id);
    this.isTooLarge = JSON.stringify(cue.question).length > MOST_IN_ONE;
    const isAsBefore = JSON.stringify(cue) === JSON.stringify(record.cues[at]);
    if (this.isTooLarge || (isAsBefore && record.live === cue.id)) return;
    record.cues[at < 0 ? record.cues.length : at] = structuredClone(cue);
    record.live = cue.id;
    while (record.cues.length > MOST_SLIDES || JSON.stringify(record.cues).length > MOST_IN_ALL) {
      record.cues.splice(Number(record.cues[0].id === cue.id), 1);
    }
    this.unsent.add(cue.id);
    this.changed();
  }

  /** After any change to the record. */
  changed() {
    this.record.time = Date.now();
    this.send();
    this.keepSoon();
  }

  /** At once, unless something has just gone. A slide's data file goes first. */
  async send() {
    this.isDue = true;
    if (this.isSending) return;
    this.isSending = true;
    while (this.isDue && this.line.isOpen) {
      const cues = this.record.cues.filter(({ id }) => this.unsent.has(id));
      this.isDue = false;
      this.unsent.clear();
      for (const { question } of cues) await this.deliver(keyOf(question.state?.source));
      const asked = cues.flatMap(({ shown }) => (shown.open ? shown.open.split("#")[0] : []));
      this.line.send({ ...this.message(cues), type: "show", polls: this.forms(asked) });
      await new Promise((later) => setTimeout(later, SEND_EVERY));
    }
    this.isSending = false;
  }

  /** @param {string} key of a data file, or "" */
  async deliver(key) {
    const file = key && !this.delivered.has(key) && (await kept(key));
    if (file)
      this.delivered.add(
        (await way.classes?.post("files", this.record.code, file).catch(() => "")) ?? "",
      );
  }

  /** @param {Cue[]} cues */
  message(cues) {
    const { record } = this;
    const withAnswers = cues.map(({ pool, ...cue }) => {
      const rows = counted(roundWith(record, pool));
      const answers = Object.fromEntries(rows.map(([place, row]) => [record.students[place], row]));
      return { ...cue, room: pool ? { pool: pool.split("#")[0], answers } : null };
    });
    return { cues: withAnswers, live: record.live, locked: record.isLocked, ended: record.isEnded };
  }

  /** What answers to these polls must look like. @param {string[]} names */
  forms(names) {
    const forms = names.flatMap((name) => {
      const { rounds, columns, options } = this.record.polls[name];
      const form = { size: columns.length || 1, options: options.length };
      return rounds.map((_, k) => [`${name}#${k + 1}`, form]);
    });
    return Object.fromEntries(forms.slice(-MOST_POLLS));
  }

  /** Until then, the server and the phones have what is new. */
  keepSoon() {
    this.keeping ||= setTimeout(() => this.keepNow(), KEEP_EVERY);
  }

  keepNow() {
    clearTimeout(this.keeping);
    this.keeping = 0;
    // Another tab has taken the class over, and its record is the newer.
    if (this.line.refusal?.refused !== "elsewhere") this.isStored = keep(this.record);
  }
}
