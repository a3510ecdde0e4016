/** The way to the Python in this browser. To the stage's channel it looks like a server. */

import { changed } from "../../stage/channel/changes.js";
import { prebuiltReply } from "./prebuilt.js";

/** @typedef {import("./python.js").Python} Python */
/** @typedef {() => import("./pages.js").Page["data"]} Contents of the page that is shown */

export class LocalWay {
  classes = null;

  /** @param {Python} python @param {Contents} contents */
  constructor(python, contents) {
    this.python = python;
    this.contents = contents;
  }

  get isReady() {
    return this.python.state === "ready";
  }

  async isWell() {
    return this.python.state !== "failed";
  }

  /** @param {"reply" | "files" | "qr"} route @param {string | Blob} body @returns {Promise<string>} */
  post(route, body) {
    return new Promise((resolve, reject) => {
      const done = (/** @type {string} */ answer) =>
        answer ? resolve(answer) : reject(new Error(route));
      this.python.add({ task: () => ({ route, body }), done });
    });
  }

  socket() {
    return /** @type {WebSocket} */ (/** @type {unknown} */ (new LocalSocket(this)));
  }
}

/** As much of a WebSocket as the channel uses. Of the requests that wait, only the newest is answered. */
class LocalSocket {
  /** @type {number} */
  readyState = WebSocket.OPEN;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {(() => void) | null} */
  onclose = null;
  /** @type {((event: { data: string, timeStamp: number }) => void) | null} */
  onmessage = null;
  /** @type {Partial<Py.Question>} */
  request = {};
  /** The tag of the request that Python took last. */
  begun = "";
  /** The same, once the channel has its reply. */
  answered = "";

  /** @param {LocalWay} way */
  constructor(way) {
    this.way = way;
    queueMicrotask(() => this.onopen?.());
    /** @type {import("./python.js").Job} */
    this.job = {
      task: () => {
        this.begun = String(this.request.tag);
        return { route: "reply", body: JSON.stringify(this.request), since: this.answered };
      },
      done: (answer) => (answer ? this.deliver(answer, this.begun) : this.onclose?.()),
      isOvertaken: () =>
        this.readyState !== WebSocket.OPEN ||
        (this.request.tag !== this.begun && !this.request.moving),
    };
  }

  /** @param {string} text */
  send(text) {
    const message = JSON.parse(text);
    this.request = message.changes ? changed(this.request, message.changes) : message;
    const { python, isReady, contents } = this.way;
    const prebuilt = !isReady && prebuiltReply(this.request, contents());
    if (prebuilt) setTimeout(() => this.deliver(JSON.stringify(prebuilt), ""));
    python.add(this.job); // Even then, so that Python has the lesson loaded for the first drag.
  }

  /** @param {string} data @param {string} tag */
  deliver(data, tag) {
    this.answered = tag;
    if (this.readyState === WebSocket.OPEN)
      this.onmessage?.({ data, timeStamp: performance.now() });
  }

  close() {
    const { python } = this.way;
    this.readyState = WebSocket.CLOSED;
    python.queue = python.queue.filter((job) => job !== this.job);
  }
}
