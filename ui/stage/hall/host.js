/** The lecturer's side of a live class: it shows her stage to the phones, and runs its polls. */

import { way } from "../channel/way.js";
import { newPoll, pollName, questionOn, slideOn, stepOn } from "./cue.js";
import { classPanel } from "./panel.js";
import { hasSpread, isOnFigure } from "./poll.js";
import { counted, newRecord, newRound, roundId, secret, unended } from "./record.js";
import { Relay } from "./relay.js";
import { spreadOf } from "./tally.js";

/** @typedef {import("../stage.js").Stage} Stage */

/** A tab's name outlasts a reload. So the tab that steers takes its class up again, and no other does unasked. */
const STEERING_TAB = "shatterline-host";

export class Host {
  /** @type {"host"} */
  role = "host";
  /** @type {Relay | null} */
  relay = null;
  /** @type {Stage | null} */
  stage = null;
  /** @type {ReturnType<typeof classPanel> | null} */
  panel = null;
  /** The step at which the phones were let loose, or "". */
  exploring = "";
  /** The student whose answer she has pointed out. @type {number | null} */
  picked = null;
  /** The round whose answers Python was last sent. */
  pooled = "";

  constructor() {
    const record = window.name === STEERING_TAB && way.classes && unended();
    if (record) this.takeUp(record);
  }

  get isLive() {
    return Boolean(this.relay && !this.relay.record.isEnded && !this.relay.line.isClosed);
  }

  /** The stage that is on screen, unless the page is no lesson. */
  get present() {
    return this.stage?.lifetime.signal.aborted ? null : this.stage;
  }

  /** @param {Stage} stage */
  attend(stage) {
    this.stage = stage;
    this.panel = classPanel(stage, this);
  }

  /** It fails if the server is away. */
  async start() {
    const key = secret(32);
    this.resume(newRecord(key, String(await way.classes?.post("code", "", key))));
  }

  /** @param {import("./record.js").ClassRecord} record */
  resume(record) {
    window.name = STEERING_TAB;
    this.takeUp(record);
    this.relay?.keepNow();
    this.present?.store.refresh();
  }

  /** @param {import("./record.js").ClassRecord} record */
  takeUp(record) {
    this.relay?.line.close();
    this.relay = new Relay(record, (rounds) => this.hear(rounds));
    const live = record.cues.find(({ id }) => id === record.live);
    this.exploring = live?.shown.isExploring ? live.shown.theirs.split("@")[0] : "";
  }

  /** @param {Partial<import("./record.js").ClassRecord>} change such as locking or ending it */
  set(change) {
    if (!this.relay) return;
    Object.assign(this.relay.record, change);
    this.relay.changed();
    this.relay.keepNow();
    this.present?.store.refresh();
  }

  /** @param {boolean} isFree */
  letExplore(isFree) {
    this.exploring = isFree && this.stage ? stepOn(this.stage) : "";
    this.stage?.store.refresh();
  }

  /** @param {string[]} rounds those with new answers */
  hear(rounds) {
    const stage = this.present;
    if (!stage) return;
    if (this.relay?.line.refusal?.refused === "elsewhere") window.name = "";
    if (this.relay?.line.isClosed || rounds.includes(this.pooled)) stage.store.refresh();
    else if (rounds.length && !stage.store.moving) this.follow(stage);
    stage.story.beats.refresh();
    this.panel?.update();
  }

  /** @param {Py.Scene | null} scene */
  poolOf(scene) {
    const name = (this.isLive && scene?.telling?.gathered?.pool) || "";
    const poll = this.relay?.record.polls[name];
    return { name, id: poll ? roundId(name, poll) : "", round: poll?.rounds.at(-1) };
  }

  /** The answers for Python to draw. They may be of the last chapter, which it can tell. @param {Py.Scene | null} scene @returns {Py.Pooled | null} */
  roomFor(scene) {
    if (!this.isLive) return null;
    const { name, id, round } = this.poolOf(scene);
    const rows = counted(round);
    const picked = rows.findIndex(([student]) => student === this.picked);
    this.pooled = id;
    return { pool: name, answers: rows.map(([, row]) => row), picked: picked < 0 ? null : picked };
  }

  /** @param {number | null} place among the answers on the figure */
  pick(place) {
    if (!this.isLive || !this.stage) return;
    const rows = counted(this.poolOf(this.stage.store.scene).round);
    this.picked = place === null ? null : (rows[place]?.[0] ?? null);
    this.stage.store.refresh();
  }

  /** Or puts it back. @param {string} name of the poll @param {number} student */
  remove(name, student) {
    const { relay } = this;
    const round = relay?.record.polls[name].rounds.at(-1);
    if (!relay || !round) return;
    const others = round.removed.filter((each) => each !== student);
    round.removed = others.length < round.removed.length ? others : [...others, student];
    this.picked = null;
    relay.answered([roundId(name, relay.record.polls[name])]);
    relay.changed();
  }

  /** @param {number} index of a stop in the open chapter */
  pollAt(index) {
    const name = this.isLive && this.stage ? pollName(this.stage, index) : "";
    const poll = this.relay?.record.polls[name];
    return poll && { name, poll, count: counted(poll.rounds.at(-1)).length };
  }

  /** The poll that the chapter has stopped at. */
  get current() {
    const beats = this.stage?.story.beats;
    return beats?.open && this.pollAt(beats.passed.length);
  }

  /** A clicker shows the spread before the answer, and hides it again. Returns whether it did. @param {number} by 1 or −1 */
  step(by) {
    const { poll, count = 0 } = this.current || {};
    if (!poll) return false;
    const isUnused =
      poll.rounds.length > 1 && !Object.keys(poll.rounds.at(-1)?.answers ?? {}).length;
    if (isUnused) {
      // Either way, a further round that nobody has answered is taken back.
      poll.rounds.pop();
      poll.isClosed = hasSpread(poll.kind);
    } else if (!hasSpread(poll.kind) || poll.isClosed === by > 0 || (by > 0 && !count))
      return false;
    else poll.isClosed = by > 0;
    this.set({});
    return true;
  }

  get canAskAgain() {
    const { poll, count } = this.current || {};
    return Boolean(count && poll && (poll.isClosed || poll.kind === "gather"));
  }

  askAgain() {
    const { poll } = this.current || {};
    if (!poll || !this.canAskAgain) return;
    poll.rounds.push(newRound());
    poll.isClosed = false;
    this.set({});
  }

  /** @param {number} index of a stop @returns {import("./poll.js").Standing} */
  standing(index) {
    const { name = "", poll, count = 0 } = this.pollAt(index) ?? {};
    const isPassed = index < (this.stage?.story.beats.passed.length ?? 0);
    const hasAnswers = poll?.rounds.some((round) => counted(round).length);
    const isShown = poll && hasSpread(poll.kind) && hasAnswers && (poll.isClosed || isPassed);
    return {
      id: poll ? roundId(name, poll) : "",
      isOpen: !isPassed && !poll?.isClosed,
      spread: isShown ? spreadOf(poll, isPassed) : undefined,
      count,
    };
  }

  /** Whenever the stage is at rest. @param {Stage} stage */
  follow(stage) {
    const { relay } = this;
    const { store, story } = stage;
    const isSettled = !store.behind && !store.running && !store.state.upload;
    const isOfSlide = store.told?.slide === stage.showing.slide?.id;
    if (relay && this.isLive && isSettled && isOfSlide) {
      const [{ open, passed }, { polls }] = [story.beats, relay.record];
      const name = open ? pollName(stage, passed.length) : "";
      if (open && name) polls[name] ??= newPoll(stage, open);
      relay.show(this.cueOn(stage, relay.record));
      if (this.poolOf(store.scene).id !== this.pooled) {
        this.pooled = this.poolOf(store.scene).id;
        this.picked = null;
        queueMicrotask(() => store.refresh());
      }
    }
    this.panel?.update();
  }

  /** @param {Stage} stage @param {import("./record.js").ClassRecord} record @returns {import("./record.js").Cue} */
  cueOn(stage, { cues, live }) {
    const [slide, { open, passed }] = [slideOn(stage), stage.story.beats];
    const before = cues.find(({ id }) => id === slide.id && id === live);
    if (this.exploring !== stepOn(stage)) this.exploring = "";
    if (this.exploring && before?.shown.isExploring) return before;

    const standings = [...passed, 0].map((_, index) => this.standing(index));
    const last = standings[passed.length];
    const asked = open && last.isOpen && !this.exploring ? last.id : "";
    const { task, trial, variant } = stage.store.state;
    const answering = open && isOnFigure(open.stop) ? asked : "";
    const working = task ? [slide.id, task, trial, variant].join(" ") : answering;
    const theirs = this.exploring ? `${this.exploring}@${Date.now()}` : working;
    if (theirs && before?.shown.theirs === theirs && before.shown.open === asked) return before;
    const polls = standings.flatMap(({ id, spread }, index) =>
      id ? [[index, { id, spread }]] : [],
    );
    const shown = {
      polls: Object.fromEntries(polls),
      open: asked,
      theirs,
      isExploring: Boolean(this.exploring),
      selected: stage.store.selected,
      angles: stage.store.angles,
      covered: [...stage.covered],
    };
    const purpose = this.exploring ? "explore" : theirs ? "answer" : "follow";
    const { name, id } = this.poolOf(stage.store.scene);
    const isPooled = !this.exploring && open?.stop !== "gather";
    const pool = isPooled && name ? id || `${name}#1` : "";
    return { id: slide.id, question: questionOn(stage, purpose), slide, shown, pool };
  }
}
