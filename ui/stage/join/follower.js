/** A lesson on a phone in a live class. Its scenes come with the slides, until she moves something. */

import { newDeck } from "../classes/decks.js";
import { Showing } from "../classes/showing.js";
import { watcher } from "../common/dom.js";
import { Session } from "../session.js";
import { changedFields, same } from "../state/store.js";

/** @typedef {import("./guest.js").Guest} Guest */

const MOST_DRAFTS = 20;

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
  /** While the figure is her own, the name under which it is kept. */
  draft = "";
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
    const isHersAnew = shown?.theirs && shown.theirs !== this.draft;
    this.showing.read();
    if (view !== this.view || isHersAnew) this.reopen();
    else if (!store.moving) this.draw();
    if (!stage || !shown || !this.restyled([view?.id, shown.angles, shown.covered])) return;
    store.angles = { ...shown.angles };
    stage.covered = new Set(shown.covered);
    this.draw();
  }

  draw() {
    super.draw();
    if (!this.store.moving) this.showNewest();
  }

  /** The open question, and above all the verdict on her last. What leads up to them is on the projector. */
  showNewest() {
    const { guest, stage, store } = this;
    const beats = stage?.story.beats;
    const index = beats?.passed.length ?? 0;
    const { isOpen, spread, own } = guest.standing(index);
    const place = [store.told?.slide, index, isOpen, spread, !own, store.scene?.notes.length];
    if (!this.readOn(place)) return;
    const newest = beats?.list.element.lastElementChild;
    const reply = newest?.previousElementSibling?.querySelector(".sl-reply:not([hidden])");
    const isAsking = isOpen || spread;
    const awaitsVerdict = guest.standing(index - 1).own && !own && !spread;
    const wanted = [
      isAsking ? newest?.querySelector(".sl-stop") : index ? newest : null,
      awaitsVerdict || !isAsking ? reply : null,
    ];
    // After the story's own scrolling.
    requestAnimationFrame(() => {
      for (const each of wanted) each?.scrollIntoView({ block: "nearest" });
    });
  }

  /** The lecturer's figure or, while she answers on it, the student's own as she left it. */
  reopen() {
    const { guest, store } = this;
    const { view, shown } = guest.told;
    Object.assign(this, { view, draft: shown?.theirs ?? "" });
    if (!view?.reply.state) return;
    Object.assign(store, { start: null, running: null, past: [], future: [] });
    store.selected = shown?.selected ?? 0;
    store.open(view.reply.state);
    if (view.reply.problems.length) this.complain(view.reply.problems);
    const draft = Object.entries(guest.ticket.drafts[this.draft] ?? {});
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
    const { guest, store, draft } = this;
    const sent = this.view?.reply.state;
    if (!draft || !sent || store.moving || !(store.past.length || store.future.length)) return;
    const { [draft]: _, ...others } = guest.ticket.drafts;
    const own = Object.fromEntries(changedFields(store.state, sent));
    guest.keep({
      drafts: Object.fromEntries([...Object.entries(others).slice(1 - MOST_DRAFTS), [draft, own]]),
    });
  }
}
