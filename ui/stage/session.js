/** One visit to a lesson: keeps the store, the link, Python and the stage in step. */

import { Channel } from "./channel/channel.js";
import { dismissConnectionDialogs } from "./channel/streamlit.js";
import { way } from "./channel/way.js";
import { wordsOf } from "./classes/decks.js";
import { Showing } from "./classes/showing.js";
import { assignment } from "./classes/work.js";
import { Words } from "./common/format.js";
import { fieldLabels } from "./controls/labels.js";
import { Pace } from "./gestures/pace.js";
import { Courier } from "./my-data/courier.js";
import { Keeper } from "./my-data/keeper.js";
import { Tab, Visit } from "./my-data/visit.js";
import { Stage } from "./stage.js";
import { address } from "./state/address.js";
import { Link } from "./state/link.js";
import { listOf, Store } from "./state/store.js";
import { applyZoom, writeZoom } from "./state/zoom.js";
import { Places } from "./story/places.js";

const tab = new Tab();

/** @typedef {ReturnType<Visit["returning"]> & { byLink?: boolean, isLost?: boolean, lacksSlide?: boolean }} Opening */

export class Session {
  /** What is being opened, until Python has checked it. @type {Opening | null} */
  opening = null;
  /** What could not be done, and in which state. A faulty link stays as it is, to be mended. */
  complaint = { text: "", stateNumber: -1, isOfLink: false };
  /** The number of the state that the link opened. */
  untouched = -1;
  /** @type {ReturnType<Link["write"]>} */
  place = "linked";
  /** @type {Stage | null} */
  stage = null;
  courier = new Courier();
  lifetime = new AbortController();

  /** @param {Component} component @param {Hall} hall her part in a live class */
  constructor(component, hall) {
    this.component = component;
    this.hall = hall;
    const { setup } = component.data;
    const keeper = setup.table_room && new Keeper(setup.table_room, () => this.words);
    this.store = new Store(() => this.changed(), keeper);
    this.visit = new Visit(tab, setup, this.store);
    this.places = new Places(setup, this.store, tab.placesOf(setup.slug));
    this.link = new Link(setup.defaults);
    this.showing = new Showing(setup.slug, () => this.reopen());
    this.channel = new Channel({
      request: () => this.request(),
      receive: (reply) => this.receive(reply),
      onStatus: () => this.draw(),
    });
    this.pace = new Pace(this.channel, () => this.draw());
  }

  start() {
    this.channel.start();
    this.reopen();
    const { signal } = this.lifetime;
    dismissConnectionDialogs(signal);
    addEventListener("popstate", () => this.reopen(), { signal });
    addEventListener("storage", () => this.otherTabChanged(), { signal });
    addEventListener("offline", () => this.channel.checkHealth(), { signal });
  }

  get words() {
    const { language, words } = this.component.data.setup;
    return new Words(language, words);
  }

  /** Streamlit has rerun, or the theme has changed. @param {Component} component */
  update(component) {
    this.component = component;
    const { setup } = component.data;
    if (this.stage?.words.language !== setup.language) {
      const translated = this.stage !== null;
      this.stage?.dispose();
      this.places.setup = setup;
      this.stage = new Stage(setup, this.words, this.store, this.places, this.showing, this.hall);
      component.parentElement.append(this.stage.element);
      if (translated) this.translate();
    }
    this.stage.readTheme();
    this.record();
    this.draw();
  }

  /** A table, or the class that is being shown. */
  otherTabChanged() {
    const before = JSON.stringify(this.showing.slide);
    if (location.pathname === this.link.path) this.showing.read();
    if (JSON.stringify(this.showing.slide) === before) this.draw();
    else this.store.refresh();
  }

  /** A slide or a homework only borrows the lesson, which stays as she left it. */
  get isBorrowed() {
    return Boolean(this.showing.slide || assignment());
  }

  /** Python's complaints about a link come again in the new language by opening it again. */
  translate() {
    if (this.store.stateNumber === this.untouched) this.reopen();
    else this.store.refresh();
  }

  reopen() {
    if (location.pathname !== this.link.path) return;
    const linked = this.link.read();
    // The names of data that are lost must not stand on the default data.
    if (linked.isLost)
      for (const name of this.store.keeper?.room.details ?? []) delete linked.state[name];
    const lacksSlide = this.showing.read();
    const isBare = !Object.keys(linked.state).length && !linked.isLost;
    const isAsLeft = address().search === this.visit.left?.query;
    const opening =
      isBare || isAsLeft ? this.visit.returning(this.places) : { ...linked, byLink: true };
    this.opening = { ...opening, lacksSlide, state: this.places.opened(opening.state) };
    this.store.refresh();
  }

  /** @returns {Partial<Py.Question>} */
  request() {
    const { state, selected, moving, frames, requestNumber, stateNumber } = this.store;
    const { slug, language } = this.component.data.setup;
    const common = {
      lesson: slug,
      language,
      selected,
      slide: this.showing.slide && wordsOf(this.showing.slide),
      homework: Boolean(assignment()),
      room: this.hall.roomFor(this.store.scene),
      lacking: this.courier.lacking,
      labels: moving || this.opening ? {} : fieldLabels(this.store.scene),
      tag: `${this.link.name} ${requestNumber} ${stateNumber}`,
    };
    return this.opening
      ? { ...common, opening: true, state: this.opening.state }
      : { ...common, state, moving, frames, job: this.store.running ?? "" };
  }

  changed() {
    const { moving, scene, state } = this.store;
    const fitsItself = scene?.browser_fit?.suffices;
    if (moving && fitsItself) return this.pace.drawAndAsk(listOf("x", state).length);
    if (moving) return this.pace.askThenDraw();
    this.record();
    this.channel.ask(false);
    this.draw();
  }

  record() {
    const { state, stateNumber } = this.store;
    if (this.opening || this.store.moving) return;
    const isFaulty = this.complaint.stateNumber === stateNumber && this.complaint.isOfLink;
    if (isFaulty || location.pathname !== this.link.path || this.lifetime.signal.aborted) return;
    const needsFile = this.store.keeper?.room.several_inputs;
    const file = needsFile ? this.courier.packedFor(state.source, () => this.record()) : "";
    this.place = this.link.write(this.places.linked(state), file);
    writeZoom(this.store);
    if (!this.isBorrowed) this.visit.remember(address().search);
  }

  /** @param {Py.Reply} reply */
  receive(reply) {
    const { store, opening } = this;
    const panels = store.scene?.panels;
    const [visit, requestNumber, stateNumber] = reply.tag.split(" ");
    const version = { requestNumber: Number(requestNumber), stateNumber: Number(stateNumber) };
    if (visit !== this.link.name || reply.language !== this.component.data.setup.language) return;
    if (reply.need) return void this.resend(reply.need, version.requestNumber);
    if (opening) {
      if (!reply.state || version.requestNumber !== store.requestNumber) return;
      this.open(reply.state, reply.problems, opening);
      version.stateNumber = store.stateNumber;
    }
    if (reply.scene) {
      if (!store.accept(reply, version)) return;
      if (store.running && version.stateNumber === store.stateNumber && reply.job) {
        if (reply.job.edit) store.advance(store.running, reply.job.edit);
        else store.stop();
      }
    } else if (version.stateNumber === store.stateNumber) {
      store.refuse();
      this.complain([this.words.say("notice.refused"), ...reply.problems]);
    }
    if (opening) applyZoom(store);
    if (opening || store.scene?.panels !== panels) this.record(); // A figure that goes takes its zoom.
    this.draw();
  }

  /** Give Python a file that it has lost, or never had. @param {string} key @param {number} requestNumber */
  async resend(key, requestNumber) {
    if (requestNumber !== this.store.requestNumber || !(await this.courier.deliver(key))) return;
    if (!this.lifetime.signal.aborted) this.store.refresh();
  }

  /** @param {Values} state @param {string[]} problems @param {Opening} opening */
  open(state, problems, { byLink = false, isLost, lacksSlide, unheld, displacing }) {
    const { store, words } = this;
    this.opening = null;
    store.open(state);
    this.untouched = store.stateNumber;
    if (this.isBorrowed) Object.assign(store, { past: [], future: [], angles: {} });
    else this.visit.opened(byLink);
    if (isLost || problems.length) {
      const heading = isLost ? "lost" : byLink ? "bad_link" : "not_carried";
      this.complain([words.say(`notice.${heading}`), ...problems], byLink);
    } else if (lacksSlide) {
      this.complain([words.say("classes.lacking")]);
    } else if (unheld) {
      const name = unheld.name || words.say("my_data.linked");
      const limit = store.keeper?.room.most_rows ?? 0;
      const where = unheld.name ? [words.say("my_data.unheld.safe")] : [];
      this.complain([words.say(`my_data.unheld.${unheld.why}`, { name, limit }), ...where]);
    } else if (displacing !== undefined) {
      const name = displacing || words.say("my_data.linked");
      this.complain([words.say("my_data.followed", { name })]);
    }
  }

  /** @param {string[]} sentences */
  complain(sentences, isOfLink = false) {
    this.complaint = { text: sentences.join(" "), stateNumber: this.store.stateNumber, isOfLink };
  }

  draw() {
    this.pace.drawing(this.store.moving);
    const { stage, complaint, store } = this;
    if (!stage) return;
    const alerts = this.channel.offline ? [stage.words.say("notice.offline")] : [];
    document.documentElement.toggleAttribute("data-offline", this.channel.offline);
    if (complaint.stateNumber === store.stateNumber) alerts.push(complaint.text);
    const notices = this.place === "linked" ? [] : [stage.words.say(`notice.${this.place}`)];
    const { live, offline } = this.channel;
    stage.draw(store.scene, { alerts, notices, live, offline: offline || !way.isReady });
  }

  dispose() {
    delete document.documentElement.dataset.stage;
    this.pace.stop();
    this.lifetime.abort();
    this.channel.close();
    this.showing.cues.close();
    this.stage?.dispose();
  }
}
