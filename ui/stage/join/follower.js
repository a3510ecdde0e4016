/** A lesson on a phone in a live class. Its scenes come with the slides, until she moves something. */

import { newDeck } from "../classes/decks.js";
import { Showing } from "../classes/showing.js";
import { watcher } from "../common/dom.js";
import { Session } from "../session.js";
import { changedFields, same } from "../state/store.js";

/** @typedef {import("./guest.js").Guest} Guest */

/** The slides that the class has seen. Back and Next move among them. */
class Trail extends Showing {
  /** @param {Guest} guest @param {() => void} reopen */
  constructor(guest, reopen) {
    super("", reopen);
    this.guest = guest;
  }

  read() {
    const [{ view, shown }, { slides, code }] = [this.guest.told, this.guest.ticket];
    this.at = shown?.isExploring ? -1 : slides.findIndex(({ id }) => id === view?.id);
    this.slide = slides[this.at] ?? null;
    this.deck = this.slide && newDeck("class", "", slides, code);
    return false;
  }

  /** @param {number} index */
  show(index) {
    if (index === this.at) this.reopen();
    else if (this.deck?.slides[index]) this.guest.look(this.deck.slides[index].id);
  }
}

export class Follower extends Session {
  /** @type {Guest["told"]["view"]} */
  view = undefined;
  /** The poll that took answers when the view was opened. */
  poll = "";
  restyled = watcher();
  readOn = watcher();

  /** @param {Component} component @param {Guest} guest */
  constructor(component, guest) {
    super(component, guest);
    this.guest = guest;
    this.showing.cues.close();
    this.showing = new Trail(guest, () => this.reopen());
  }

  /** After any news from the class. */
  hear() {
    const { guest, store, stage } = this;
    const { view, shown } = guest.told;
    const isAskedAgain = guest.open !== this.poll && guest.open;
    this.showing.read();
    if (view !== this.view || isAskedAgain) this.reopen();
    else if (!store.moving) this.draw();
    this.showNewest();
    if (!stage || !shown || !this.restyled([view?.id, shown.angles, shown.covered])) return;
    store.angles = { ...shown.angles };
    stage.covered = new Set(shown.covered);
    this.draw();
  }

  /** The question that is open, or else the last passage. What leads up to it is on the projector. */
  showNewest() {
    const { guest, stage } = this;
    const beats = stage?.story.beats;
    const index = beats?.passed.length ?? 0;
    const { isOpen, spread, own } = guest.standing(index);
    if (!this.readOn([this.view?.id, index, isOpen, spread, Boolean(own)])) return;
    const newest = beats?.list.element.lastElementChild;
    const reply = newest?.previousElementSibling?.querySelector(".sl-reply:not([hidden])");
    const wanted =
      isOpen || spread ? [newest?.querySelector(".sl-stop")] : index ? [newest, reply] : [];
    // After the story's own scrolling.
    requestAnimationFrame(() => {
      for (const each of wanted) each?.scrollIntoView({ block: "nearest" });
    });
  }

  /** The lecturer's figure or, while she answers on it, the student's own as she left it. */
  reopen() {
    const { guest, store } = this;
    const { view, shown } = guest.told;
    Object.assign(this, { view, poll: guest.open });
    if (!view?.reply.state) return;
    Object.assign(store, { start: null, running: null, past: [], future: [] });
    store.selected = shown?.selected ?? 0;
    store.open(view.reply.state);
    if (view.reply.problems.length) this.complain(view.reply.problems);
    const draft = Object.entries(guest.ticket.drafts[this.poll] ?? {});
    store.refresh();
    store.edit(Object.fromEntries(draft.filter(([name]) => name in store.state)));
  }

  changed() {
    const { store, view } = this;
    const { reply, yours = null } = view ?? {};
    // Python has the class's answers only when it draws for everybody.
    const isPooled = Boolean(reply?.scene?.telling?.gathered?.is_pooled);
    this.stage?.element.classList.toggle("sl-pooled", isPooled);
    const isTouched =
      store.moving || store.past.length || store.selected !== this.guest.told.shown?.selected;
    const isAsSent = reply?.state && same(reply.state, store.state) && !isTouched;
    if (reply?.scene && (isPooled || isAsSent)) {
      const scene = { ...reply.scene, values: { ...reply.scene.values, yours } };
      store.accept(
        { ...reply, scene },
        { requestNumber: store.requestNumber, stateNumber: store.stateNumber },
      );
      this.record();
      return this.draw();
    }
    // A hall of dragging fingers should cost the server as little as it can.
    if (store.moving && store.scene?.browser_fit?.suffices) return this.draw();
    if (store.moving) this.channel.start();
    super.changed();
  }

  record() {
    const { guest, store, poll } = this;
    const sent = this.view?.reply.state;
    if (!poll || !sent || store.moving || !store.past.length) return;
    guest.keep({
      drafts: {
        ...guest.ticket.drafts,
        [poll]: Object.fromEntries(changedFields(store.state, sent)),
      },
    });
  }
}
