/** The socket of a live class. It dials again whenever it is lost, silent, or at the wrong replica. */

import { way } from "../channel/way.js";

const BEAT = 5000; // Milliseconds.
const QUIET_BEATS = 3; // After so many with no message, it asks for one.
const SILENCE = 5000;
const LONGEST_WAIT = 3000;
/** Trying again would not mend these refusals. */
const FINAL = ["ended", "elsewhere", "not_yours", "unreadable", "too_large"];

/** @typedef {{ refused: string, limit: number }} Refusal */

/** A line of JSON, perhaps with Python's reply after it, deflated. @param {Uint8Array<ArrayBuffer>} bytes */
async function messageIn(bytes) {
  const end = bytes.indexOf(10);
  const message = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  if (end + 1 === bytes.length) return message;
  const packed = new Blob([bytes.subarray(end + 1)]).stream();
  const reply = await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).json();
  return { ...message, view: { ...message.view, reply } };
}

/** @template News */
export class Line {
  /** @type {WebSocket | null} */
  socket = null;
  /** The server that has let it in, or "". */
  replica = "";
  /** Why it was last turned away. @type {Refusal | null} */
  refusal = null;
  backoff = 250;
  quietBeats = 0;
  timers = { dial: 0, silence: 0, beat: 0 };
  lifetime = new AbortController();

  /**
   * @param {string} code
   * @param {object} side
   * @param {boolean} side.steers
   * @param {() => object} side.hello the first message
   * @param {() => void} side.onWelcome
   * @param {(news: News) => void} side.receive
   * @param {() => void} side.onStatus
   * @param {() => boolean} side.isDoubtful whether the class may have moved to another replica
   */
  constructor(code, side) {
    this.code = code;
    this.side = side;
    const { signal } = this.lifetime;
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("offline", () => this.lost(), { signal });
    this.timers.beat = setInterval(() => this.beat(), BEAT);
    this.dial();
  }

  get isOpen() {
    return Boolean(this.replica);
  }

  dial() {
    this.hangUp();
    const socket = way.classes?.socket(this.code, this.side.steers);
    if (!socket) return;
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.side.hello()));
    socket.binaryType = "arraybuffer";
    // Unpacking takes its time, and what comes meanwhile waits.
    let turn = Promise.resolve();
    const inTurn = (/** @type {() => Promise<void> | void} */ step) => {
      turn = turn.then(step).catch(reportError);
    };
    socket.onmessage = ({ data }) =>
      inTurn(async () => {
        const message = await messageIn(new Uint8Array(data));
        if (socket === this.socket) this.read(message);
      });
    socket.onclose = () => inTurn(() => void (socket === this.socket && this.lost()));
    this.expect(3 * SILENCE); // A whole room may be dialling.
  }

  /** @param {News & Partial<Refusal> & { replica?: string }} message */
  read(message) {
    clearTimeout(this.timers.silence);
    this.timers.silence = this.quietBeats = 0;
    const { refused, limit = 0, replica } = message;
    if (refused) {
      this.refusal = { refused, limit };
      if (FINAL.includes(refused) || (refused === "idle" && this.side.steers)) this.close();
      this.lost();
    } else if (replica) {
      Object.assign(this, { replica, refusal: null, backoff: 250 });
      this.side.onWelcome();
      this.side.onStatus();
    } else this.side.receive(message);
  }

  /** While it is closed, nothing goes. The next hello says it all. @param {object} message */
  send(message) {
    if (!this.isOpen) return;
    this.socket?.send(JSON.stringify(message));
    this.expect(SILENCE);
  }

  /** A dead network closes no socket. @param {number} within */
  expect(within) {
    this.timers.silence ||= setTimeout(() => this.lost(), within);
  }

  wake() {
    if (this.isOpen) this.send({ type: "ping" });
    else this.dial();
  }

  /** When a stopped replica is back, the proxy sends newcomers there, and the class must follow. */
  async beat() {
    const { replica } = this;
    if (!replica) return;
    if (++this.quietBeats >= QUIET_BEATS) this.send({ type: "ping" });
    if (!this.side.isDoubtful()) return;
    const reached = await way.classes?.post("replica", this.code).catch(() => replica);
    if (reached !== replica && this.replica === replica) this.dial();
  }

  lost() {
    this.hangUp();
    this.side.onStatus();
    if (this.isClosed) return;
    this.timers.dial = setTimeout(() => this.dial(), this.backoff * (0.5 + Math.random()));
    this.backoff = Math.min(2 * this.backoff, LONGEST_WAIT);
  }

  hangUp() {
    const { socket, timers } = this;
    for (const timer of [timers.dial, timers.silence]) clearTimeout(timer);
    timers.silence = 0;
    this.replica = "";
    if (socket) this.socket = socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  get isClosed() {
    return this.lifetime.signal.aborted;
  }

  close() {
    this.lifetime.abort();
    clearInterval(this.timers.beat);
    this.hangUp();
  }
}
