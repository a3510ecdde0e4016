/** One visit to a lesson: keeps the store, the link, Python and the stage in step. */

import { Channel } from "./channel.js";
import { streamlitConnected, watchStreamlit } from "./connection.js";
import { kept, upload } from "./files.js";
import { Words } from "./format.js";
import { Link } from "./link.js";
import { Stage } from "./stage.js";
import { Store } from "./store.js";
import { applyZoom, writeZoom } from "./zoom.js";

const PATIENCE = 10; // Milliseconds: less than a frame.

export class Session {
  store = new Store(() => this.changed());
  /** What is being opened, until Python has checked it. @type {ReturnType<Link["read"]> | null} */
  opening = null;
  /** What Python could not use, and in which edition it said so. */
  complaint = { heading: "", problems: /** @type {string[]} */ ([]), edition: -1 };
  /** The edition that the link was opened at. Its address stays as it is until an edit. */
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
    this.link = new Link(component.data.setup);
    this.channel = new Channel(component.data.live, {
      request: () => this.request(),
      commit: (request) => {
        // What the live channel answers, Streamlit need not compute a second time.
        this.component.setStateValue("request", { ...request, answered: this.channel.live });
      },
      receive: (reply) => this.receive(reply),
      onStatus: () => this.draw(),
    });
    this.opening = this.link.read();
    // Streamlit's first run has already answered for the link itself.
    const answered = this.opening.source === "link" && JSON.parse(component.data.reply).tag === "";
    if (!answered) this.store.refresh();
    watchStreamlit(() => this.reconnected(), this.lifetime.signal);
    const { signal } = this.lifetime;
    addEventListener("popstate", () => this.reopen(), { signal });
    addEventListener("offline", () => this.channel.checkHealth(), { signal });
  }

  /** Streamlit has rerun, or the theme has changed. @param {Component} component */
  update(component) {
    this.component = component;
    const { setup, reply } = component.data;
    if (this.stage?.words.language !== setup.language) {
      const translated = this.stage !== null;
      this.stage?.dispose();
      this.stage = new Stage(setup, new Words(setup.language, setup.words), this.store);
      component.parentElement.append(this.stage.element);
      if (translated) this.translate();
    }
    this.stage.readTheme();
    this.receive(JSON.parse(reply));
    if (!this.store.moving) this.record();
    this.draw();
  }

  /** Python's complaints about a link come again in the new language by opening it again. */
  translate() {
    if (this.store.edition === this.untouched) this.reopen();
    else this.store.refresh();
  }

  get offline() {
    return this.channel.silent || (!this.channel.live && !streamlitConnected());
  }

  reconnected() {
    if (!this.offline) this.store.refresh();
    this.draw();
  }

  reopen() {
    if (location.pathname !== this.link.path) return;
    this.opening = this.link.read();
    this.store.refresh();
  }

  request() {
    const { state, selected, moving, frames, revision, edition } = this.store;
    const { slug, language } = this.component.data.setup;
    const common = {
      lesson: slug,
      language,
      lacking: this.lacking,
      tag: `${this.link.name} ${revision} ${edition}`,
    };
    return this.opening
      ? { ...common, opening: true, state: this.opening.state }
      : { ...common, state, selected, moving, frames, job: this.store.running };
  }

  changed() {
    if (!this.store.moving) this.record();
    this.channel.ask(this.store.moving);
    // A frame with only the handle moved would compete with Python for the processor, and push
    // its answer into the next frame. So if the answer is about to come, both are drawn together.
    const { moving, scene } = this.store;
    if (moving && !scene?.twin?.suffices && this.channel.answersWithin(PATIENCE)) {
      this.overdue ||= setTimeout(() => this.draw(), PATIENCE);
    } else {
      this.draw();
    }
  }

  record() {
    const { state, edition } = this.store;
    if (this.opening) return;
    const faulty = this.complaint.edition === edition && edition === this.untouched;
    this.link.remember(state, !faulty);
    if (faulty) return;
    this.place = this.link.write(state);
    if (location.pathname === this.link.path) writeZoom(this.store);
  }

  /** @param {Reply} reply */
  receive(reply) {
    const { store, opening } = this;
    const [visit, revision, edition] = (reply.tag || `${this.link.name} 0 0`).split(" ");
    const version = { revision: Number(revision), edition: Number(edition) };
    if (visit !== this.link.name || reply.language !== this.component.data.setup.language) return;
    if (reply.need) return void this.resend(reply.need, version.revision);
    if (opening) {
      if (!reply.state || version.revision !== store.revision) return;
      this.open(reply.state, reply.problems, opening.source);
      version.edition = store.edition;
    }
    if (reply.scene) {
      // Streamlit may have brought the same scene first, but only this reply has the job's edit.
      if (!store.accept(reply.scene, version) && reply.edit === undefined) return;
      if (store.running && version.edition === store.edition && reply.edit !== undefined) {
        if (reply.edit) store.advance(store.running, reply.edit);
        else store.stop();
      }
    } else if (version.edition === store.edition) {
      store.refuse();
      this.complaint = { heading: "refused", problems: reply.problems, edition: store.edition };
    }
    if (opening) {
      applyZoom(store);
      this.record();
    }
    this.draw();
  }

  /** Give Python a file that it has lost, or never had. @param {string} key @param {number} revision */
  async resend(key, revision) {
    if (this.sending === key || revision !== this.store.revision) return;
    this.sending = key;
    const file = await kept(key);
    this.lacking = file ? "" : key;
    try {
      if (file) await upload(this.component.data.setup, file);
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
    store.edition += 1;
    this.untouched = store.edition;
    if (source === "lost" || problems.length) {
      const heading = { link: "bad_link", lost: "lost" }[source] ?? "not_carried";
      this.complaint = { heading, problems, edition: store.edition };
    }
  }

  draw() {
    clearTimeout(this.overdue);
    this.overdue = 0;
    const { stage, complaint, store } = this;
    if (!stage || !store.scene) return;
    const alerts = this.offline ? [stage.words.say("notice.offline")] : [];
    document.documentElement.toggleAttribute("data-offline", this.offline);
    if (complaint.edition === store.edition) {
      alerts.push(
        [stage.words.say(`notice.${complaint.heading}`), ...complaint.problems].join(" "),
      );
    }
    const notices = this.place === "linked" ? [] : [stage.words.say(`notice.${this.place}`)];
    stage.draw(store.scene, { alerts, notices, live: this.channel.live });
  }

  dispose() {
    delete document.documentElement.dataset.stage;
    clearTimeout(this.overdue);
    this.lifetime.abort();
    this.channel.close();
    this.stage?.dispose();
  }
}
