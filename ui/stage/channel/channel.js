/** The ways to Python: the live WebSocket or, where that cannot be had, plain posts. */

import { changed, changes } from "./changes.js";
import { way } from "./way.js";

// So many requests may be on their way, so that a drag does not wait for a round trip.
const IN_FLIGHT = 4;
// A post gives way to a newer state at rest after this long, as work on the socket does.
const PATIENCE = 500;
const LONGEST_WAIT = 4000;
// A dead network closes no socket. So after this much silence, the server is asked for its health.
const SILENCE = 1500;

export class Channel {
  /** @type {WebSocket | null} */
  socket = null;
  /** The requests that the socket has yet to answer. @type {{ tag?: string, time: number }[]} */
  unanswered = [];
  /** The socket's last request, to which the next is sent as changes. @type {object | null} */
  lastSent = null;
  /** Ends the post that is under way. @type {AbortController | null} */
  posting = null;
  /** Whether the newest state has yet to be sent. */
  waiting = false;
  isStarted = false;
  closed = false;
  /** Whether the server cannot be reached. */
  offline = false;
  backoff = 500;
  /** Milliseconds that the last few answers took. @type {number[]} */
  delays = [];
  timers = { reconnect: 0, silence: 0 };

  /**
   * @param {object} stage
   * @param {() => Partial<Py.Question>} stage.request builds the request for the newest state
   * @param {(reply: Py.Reply) => void} stage.receive
   * @param {() => void} stage.onStatus called when the live channel or the server comes or goes
   */
  constructor(stage) {
    this.stage = stage;
  }

  /** Until then, requests go by post. */
  start() {
    if (this.isStarted) return;
    this.isStarted = true;
    this.connect();
  }

  get live() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** Whether an answer can be expected within this many milliseconds. @param {number} time */
  answersWithin(time) {
    return this.live && this.unanswered.length <= 1 && this.delays.some((delay) => delay < time);
  }

  /** Ask for the newest state's scene. @param {boolean} moving whether a gesture is under way */
  ask(moving) {
    this.waiting = true;
    // A state at rest is never held back: the server drops slow work on older ones for it.
    this.send(!moving);
  }

  send(urgent = false) {
    if (!this.waiting || this.closed) return;
    if (this.live && (urgent || this.unanswered.length < IN_FLIGHT)) this.sendLive();
    else if (!this.live && !this.posting) this.sendByPost();
    else if (urgent) this.overtakePost();
  }

  overtakePost() {
    const { posting } = this;
    setTimeout(() => posting?.abort(), PATIENCE);
  }

  sendLive() {
    const request = this.stage.request();
    this.waiting = false;
    this.posting?.abort();
    const whole = JSON.parse(JSON.stringify(request)); // A copy, as Python will have it.
    const message = this.lastSent ? { changes: changes(this.lastSent, whole) } : whole;
    this.socket?.send(JSON.stringify(message));
    this.lastSent = whole;
    if (this.unanswered.push({ tag: request.tag, time: performance.now() }) === 1) this.listen();
  }

  async sendByPost() {
    this.waiting = false;
    this.posting = new AbortController();
    const { signal } = this.posting;
    this.listen();
    const text = await way
      .post("reply", JSON.stringify(this.stage.request()), signal)
      .catch(() => "");
    this.posting = null;
    if (signal.aborted) return this.send();
    this.setOffline(!text);
    if (!text) {
      this.waiting = true; // It goes again with the next try at connecting.
      this.start();
      return;
    }
    this.send();
    this.stage.receive(JSON.parse(text));
  }

  connect() {
    const socket = way.socket();
    /** @type {Py.Reply} */
    let reply;
    this.socket = socket;
    this.lastSent = null;
    socket.onopen = () => {
      this.offline = false;
      this.stage.onStatus();
      this.send();
    };
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      reply = message.changes ? changed(reply, message.changes) : message;
      this.noteAnswer(reply.tag, event.timeStamp);
      this.send(); // Python works on the next state while this one is painted.
      this.stage.receive(reply);
    };
    socket.onclose = () => this.lost();
  }

  /** An answer settles the requests before it too. @param {string} tag @param {number} time */
  noteAnswer(tag, time) {
    const answered = this.unanswered.findIndex((each) => each.tag === tag);
    if (answered < 0) return;
    this.delays = [...this.delays.slice(-4), time - this.unanswered[answered].time];
    this.unanswered = this.unanswered.slice(answered + 1);
    this.backoff = 500;
    this.listen();
  }

  lost() {
    const { socket } = this;
    if (!socket || this.closed) return;
    this.socket = socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.waiting ||= this.unanswered.length > 0;
    this.unanswered = [];
    this.send();
    this.checkHealth();
    this.timers.reconnect = setTimeout(() => this.connect(), this.backoff);
    this.backoff = Math.min(2 * this.backoff, LONGEST_WAIT);
  }

  /** @param {boolean} offline */
  setOffline(offline) {
    this.offline = offline;
    this.stage.onStatus();
  }

  /** Goes on for as long as an answer is overdue. */
  listen() {
    clearTimeout(this.timers.silence);
    if (!this.unanswered.length && !this.posting) return;
    this.timers.silence = setTimeout(
      () => (this.unanswered.length || this.posting) && this.checkHealth(),
      SILENCE,
    );
  }

  async checkHealth() {
    const { delays } = this;
    const isWell = await way.isWell();
    if (this.closed || delays !== this.delays) return; // An answer has come meanwhile.
    this.setOffline(!isWell);
    if (this.offline && this.live) this.lost();
    this.listen();
  }

  close() {
    this.closed = true;
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
    this.posting?.abort();
    this.socket?.close();
  }
}
