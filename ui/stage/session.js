/** One visit to a lesson: keeps the store, the link, Python and the stage in step. */

import { Channel } from "./channel/channel.js";
import { dismissConnectionDialogs } from "./channel/streamlit.js";
import { Words } from "./common/format.js";
import { Stage } from "./stage.js";
import { kept, upload } from "./state/files.js";
import { Link } from "./state/link.js";
import { Store, same } from "./state/store.js";
import { applyZoom, writeZoom } from "./state/zoom.js";

const PATIENCE = 10; // Milliseconds: less than a frame.

export class Session {
  store = new Store(() => this.changed());
  /** What is being opened, until Python has checked it. @type {ReturnType<Link["read"]> | null} */
  opening = null;
  /** What Python could not use, and of which state it said so. */
  complaint = { heading: "", problems: /** @type {string[]} */ ([]), stateNumber: -1 };
  /** The number of the state that the link opened. Its address stays as it is until an edit. */
  untouched = -1;
  /** @type {ReturnType<Link["write"]>} */
  place = "linked";
  /** @type {Stage | null} */
  stage = null;
  /** The hash of a file that is on its way to Python, and of one that this browser lacks. */
  sending = "";
  lacking = "";
  overdue = 0;
  lifetime = new AbortController();

  /** @param {Component} component */
  constructor(component) {
    this.component = component;
    /** The fields that the page's prose follows, as Streamlit last had them. */
    this.told = component.data.followed;
    this.link = new Link(component.data.setup);
    this.channel = new Channel({
      request: () => this.request(),
      receive: (reply) => this.receive(reply),
      onStatus: () => this.draw(),
    });
    this.opening = this.link.read();
    this.store.refresh();
    const { signal } = this.lifetime;
    dismissConnectionDialogs(signal);
    addEventListener("popstate", () => this.reopen(), { signal });
    addEventListener("offline", () => this.channel.checkHealth(), { signal });
  }

  /** Streamlit has rerun, or the theme has changed. @param {Component} component */
  update(component) {
    this.component = component;
    this.told = component.data.followed;
    const { setup } = component.data;
    if (this.stage?.words.language !== setup.language) {
      const translated = this.stage !== null;
      this.stage?.dispose();
      this.stage = new Stage(setup, new Words(setup.language, setup.words), this.store);
      component.parentElement.append(this.stage.element);
      if (translated) this.translate();
    }
    this.stage.readTheme();
    if (!this.store.moving) this.record();
    this.draw();
  }

  /** Python's complaints about a link come again in the new language by opening it again. */
  translate() {
    if (this.store.stateNumber === this.untouched) this.reopen();
    else this.store.refresh();
  }

  reopen() {
    if (location.pathname !== this.link.path) return;
    this.opening = this.link.read();
    this.store.refresh();
  }

  /** @returns {Partial<Py.Question>} */
  request() {
    const { state, selected, moving, frames, requestNumber, stateNumber } = this.store;
    const { slug, language } = this.component.data.setup;
    const common = {
      lesson: slug,
      language,
      lacking: this.lacking,
      tag: `${this.link.name} ${requestNumber} ${stateNumber}`,
    };
    return this.opening
      ? { ...common, opening: true, state: this.opening.state }
      : { ...common, state, selected, moving, frames, job: this.store.running ?? "" };
  }

  changed() {
    if (!this.store.moving) this.record();
    this.channel.ask(this.store.moving);
    // A frame with only the handle moved would compete with Python for the processor, and push
    // its answer into the next frame. So if the answer is about to come, both are drawn together.
    const { moving, scene } = this.store;
    if (moving && !scene?.browser_fit?.suffices && this.channel.answersWithin(PATIENCE)) {
      this.overdue ||= setTimeout(() => this.draw(), PATIENCE);
    } else {
      this.draw();
    }
  }

  record() {
    const { state, stateNumber } = this.store;
    if (this.opening) return;
    this.tellPage();
    const faulty = this.complaint.stateNumber === stateNumber && stateNumber === this.untouched;
    this.link.remember(state, !faulty);
    if (faulty) return;
    this.place = this.link.write(state);
    if (location.pathname === this.link.path) writeZoom(this.store);
  }

  /** Streamlit runs the page again when a field that its prose follows has changed. */
  tellPage() {
    const names = Object.keys(this.component.data.followed);
    const followed = Object.fromEntries(names.map((name) => [name, this.store.state[name]]));
    if (same(followed, this.told)) return;
    this.told = followed;
    this.component.setStateValue("followed", followed);
  }

  /** @param {Py.Reply} reply */
  receive(reply) {
    const { store, opening } = this;
    const [visit, requestNumber, stateNumber] = reply.tag.split(" ");
    const version = { requestNumber: Number(requestNumber), stateNumber: Number(stateNumber) };
    if (visit !== this.link.name || reply.language !== this.component.data.setup.language) return;
    if (reply.need) return void this.resend(reply.need, version.requestNumber);
    if (opening) {
      if (!reply.state || version.requestNumber !== store.requestNumber) return;
      this.open(reply.state, reply.problems, opening.source);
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
      this.complaint = {
        heading: "refused",
        problems: reply.problems,
        stateNumber: store.stateNumber,
      };
    }
    if (opening) {
      applyZoom(store);
      this.record();
    }
    this.draw();
  }

  /** Give Python a file that it has lost, or never had. @param {string} key @param {number} requestNumber */
  async resend(key, requestNumber) {
    if (this.sending === key || requestNumber !== this.store.requestNumber) return;
    this.sending = key;
    const file = await kept(key);
    this.lacking = file ? "" : key;
    try {
      if (file) await upload(file);
    } catch {
      await new Promise((again) => setTimeout(again, 2000));
    }
    this.sending = "";
    if (!this.lifetime.signal.aborted) this.store.refresh();
  }

  /** @param {Values} state @param {string[]} problems @param {string} source */
  open(state, problems, source) {
    const { store } = this;
    this.opening = null;
    store.state = state;
    store.frames = {};
    store.stateNumber += 1;
    this.untouched = store.stateNumber;
    if (source === "lost" || problems.length) {
      const heading = { link: "bad_link", lost: "lost" }[source] ?? "not_carried";
      this.complaint = { heading, problems, stateNumber: store.stateNumber };
    }
  }

  draw() {
    clearTimeout(this.overdue);
    this.overdue = 0;
    const { stage, complaint, store } = this;
    if (!stage) return;
    const alerts = this.channel.offline ? [stage.words.say("notice.offline")] : [];
    document.documentElement.toggleAttribute("data-offline", this.channel.offline);
    if (complaint.stateNumber === store.stateNumber) {
      alerts.push(
        [stage.words.say(`notice.${complaint.heading}`), ...complaint.problems].join(" "),
      );
    }
    const notices = this.place === "linked" ? [] : [stage.words.say(`notice.${this.place}`)];
    const { live, offline } = this.channel;
    stage.draw(store.scene, { alerts, notices, live, offline });
  }

  dispose() {
    delete document.documentElement.dataset.stage;
    clearTimeout(this.overdue);
    this.lifetime.abort();
    this.channel.close();
    this.stage?.dispose();
  }
}
