/** A student's side of a live class: what she is shown, and her answers, which this browser keeps. */

import { seedOf } from "../classes/work.js";
import { Line } from "../hall/line.js";
import { secret } from "../hall/record.js";
import { keysFrom, recall, retain } from "../state/storage.js";

const JOINED = "shatterline.joined.";
const MOST_KEPT = 10;
const MOST_POLLS = 200; // As in ui/server/classes/messages.py.
const SEATS = 1024;

/** @typedef {import("../classes/decks.js").Slide} Slide */
/** @typedef {{ numbers: number[], verdict: number }} Own */
/**
 * @typedef {object} Ticket what this browser keeps of a class
 * @property {string} student her secret name in it
 * @property {string} code
 * @property {number} began
 * @property {number | null} seat
 * @property {Record<string, Own>} answers by poll
 * @property {Record<string, Values>} drafts her own figures
 * @property {Slide[]} slides
 * @property {boolean} isEnded
 */
/**
 * @typedef {object} Told each part comes only when it has changed
 * @property {boolean} [away] whether the lecturer is
 * @property {string[]} [order] of the slides
 * @property {string} [live]
 * @property {number | null} [seat]
 * @property {import("../hall/record.js").Shown} [shown]
 * @property {Py.Setup} [setup]
 * @property {{ id: string, reply: Py.Reply, yours: number | null }} [view]
 */
/** @typedef {Told & { slides?: Record<string, Slide>, heard?: Record<string, number[]> }} News */

export class Guest {
  /** @type {"guest"} */
  role = "guest";
  isLive = true;
  /** @type {Told} */
  told = {};
  /** The answers that the server is known to have. @type {Record<string, number[]>} */
  heard = {};
  /** The id of the slide that she has gone back to. @type {string | null} */
  looking = null;

  /** @param {string} code @param {string} language @param {() => void} onChange */
  constructor(code, language, onChange) {
    this.language = language;
    this.onChange = onChange;
    const blank = { seat: null, answers: {}, drafts: {}, slides: [], isEnded: false };
    /** @type {Ticket} */
    this.ticket = recall(JOINED + code) ?? {
      student: secret(8),
      code,
      began: Date.now(),
      ...blank,
    };
    /** @type {Line<News>} */
    this.line = new Line(code, {
      steers: false,
      hello: () => ({ ...this.lookMessage(), type: "join", student: this.ticket.student }),
      onWelcome: () => {
        this.heard = {};
        this.line.send(this.lookMessage());
        this.sendAnswers(Object.keys(this.ticket.answers).slice(-MOST_POLLS));
      },
      receive: (news) => this.receive(news),
      onStatus: () => {
        if (this.line.refusal?.refused === "ended" && this.ticket.slides.length)
          this.keep({ isEnded: true });
        onChange();
      },
      isDoubtful: () => Boolean(this.told.away),
    });
  }

  /** @param {Partial<Ticket>} news */
  keep(news) {
    Object.assign(this.ticket, news);
    const others = keysFrom(JOINED).filter((key) => key !== JOINED + this.ticket.code);
    if (others.length >= MOST_KEPT)
      retain(others.sort((a, b) => recall(a)?.began - recall(b)?.began)[0], null);
    retain(JOINED + this.ticket.code, { ...this.ticket, format: 1 });
  }

  /** @param {News} news */
  receive({ slides = {}, heard, ...told }) {
    const { ticket } = this;
    // After a new connection all is told again, which must not undo what she is doing.
    const seen = (/** @type {Told} */ { view }) => JSON.stringify([view?.reply, view?.yours]);
    if (told.view && seen(told) === seen(this.told)) told.view = this.told.view;
    Object.assign(this.told, told);
    Object.assign(this.heard, heard);
    if (told.order || Object.keys(slides).length) {
      const known = new Map(ticket.slides.map((slide) => [slide.id, slide]));
      const listed = (this.told.order ?? []).flatMap((id) => slides[id] ?? known.get(id) ?? []);
      this.keep({ slides: listed, seat: ticket.seat ?? told.seat ?? null });
    }
    if (this.looking === this.told.live) this.look(null);
    this.onChange();
  }

  lookMessage() {
    return { type: "look", language: this.language, slide: this.looking };
  }

  /** @param {string | null} id of a slide, or null to follow the lecturer */
  look(id, language = this.language) {
    Object.assign(this, { looking: id === this.told.live ? null : id, language });
    this.line.send(this.lookMessage());
    this.onChange();
  }

  /** @param {string[]} polls */
  sendAnswers(polls) {
    const answers = polls.map((id) => [id, this.ticket.answers[id].numbers]);
    if (polls.length) this.line.send({ type: "answer", answers: Object.fromEntries(answers) });
  }

  /** The poll that takes answers, or "". */
  get open() {
    const { shown, view, live } = this.told;
    return (view?.id === live && shown?.open) || "";
  }

  /** @param {number} index of a stop @returns {import("../hall/poll.js").Standing} */
  standing(index) {
    const { id = "", spread } = this.told.shown?.polls[index] ?? {};
    const own = this.ticket.answers[id];
    const isHeard = own && String(own.numbers) === String(this.heard[id]);
    return { id, isOpen: Boolean(id) && id === this.open, spread, own, isHeard };
  }

  /** @param {number} index of a stop @param {Own} own */
  answer(index, own) {
    const { id, isOpen, own: before } = this.standing(index);
    if (!isOpen || String(own.numbers) === String(before?.numbers)) return;
    this.keep({ answers: { ...this.ticket.answers, [id]: own } });
    this.sendAnswers([id]);
    queueMicrotask(this.onChange);
  }

  /** The seed of her sample. Neighbouring seats get neighbouring seeds, so labelings are dealt evenly. @param {number} index */
  seatAt(index) {
    const { code, seat } = this.ticket;
    return SEATS * seedOf(code, "", this.standing(index).id) + ((seat ?? 0) % SEATS);
  }

  // A stage asks these of either side. A phone has nothing to steer.
  attend() {}
  follow() {}
  step = () => false;
  roomFor = () => null;
}
