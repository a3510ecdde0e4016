/** The ways to Python: the live WebSocket, Streamlit's rerun on release, and plain posts. */

const COMMIT_DELAY = 250;
const LONGEST_WAIT = 4000;
// A dead network closes no socket. So after this much silence, the server is asked for its health.
const SILENCE = 1500;
const HEALTH_WITHIN = 4000;

/** Ask for something that is no scene. @param {Setup} setup @param {string} what @param {string | Blob} body */
export async function fetched({ routes }, what, body) {
  const response = await fetch(`${routes}/${what}`, { method: "POST", body });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

export class Channel {
  /** @type {WebSocket | null} */
  socket = null;
  inFlight = false;
  waiting = false;
  closed = false;
  /** Whether the server failed to say that it is there. */
  silent = false;
  backoff = 500;
  sentAt = 0;
  /** Milliseconds that the last few answers took. @type {number[]} */
  delays = [];
  timers = { commit: 0, reconnect: 0, silence: 0 };

  /**
   * @param {string} path of the WebSocket
   * @param {object} stage
   * @param {() => object} stage.request builds the request for the newest state
   * @param {(request: object) => void} stage.commit hands a request to Streamlit
   * @param {(reply: Reply) => void} stage.receive
   * @param {() => void} stage.onStatus called when the live channel comes or goes
   */
  constructor(path, stage) {
    this.address = location.origin.replace(/^http/, "ws") + path;
    this.health = new URL("../_stcore/health", location.origin + path);
    this.stage = stage;
    this.connect();
  }

  get live() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** Whether an answer can be expected within this many milliseconds. @param {number} time */
  answersWithin(time) {
    return this.live && !this.waiting && this.delays.some((delay) => delay < time);
  }

  connect() {
    const socket = new WebSocket(this.address);
    this.socket = socket;
    socket.onopen = () => {
      this.inFlight = this.silent = false;
      this.stage.onStatus();
      if (this.waiting) this.send();
    };
    socket.onmessage = (event) => {
      clearTimeout(this.timers.silence);
      this.inFlight = false;
      this.backoff = 500;
      this.delays = [...this.delays.slice(-4), event.timeStamp - this.sentAt];
      if (this.waiting) this.send(); // Python works on the next state while this one is painted.
      this.stage.receive(JSON.parse(event.data));
    };
    socket.onclose = () => this.lost();
  }

  lost() {
    const { socket } = this;
    if (!socket || this.closed) return;
    this.socket = socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (this.inFlight) this.stage.commit(this.stage.request());
    this.waiting ||= this.inFlight;
    this.inFlight = false;
    this.stage.onStatus();
    this.timers.reconnect = setTimeout(() => this.connect(), this.backoff);
    this.backoff = Math.min(2 * this.backoff, LONGEST_WAIT);
  }

  /** Goes on for as long as an answer is overdue, or the server silent. */
  async checkHealth() {
    const [sentAt, signal] = [this.sentAt, AbortSignal.timeout(HEALTH_WITHIN)];
    const answer = await fetch(this.health, { cache: "no-store", signal }).catch(() => null);
    if (this.closed || sentAt !== this.sentAt) return;
    this.silent = !answer;
    if (this.silent) this.lost();
    this.stage.onStatus();
    if (this.silent || this.inFlight) this.listen();
  }

  listen() {
    clearTimeout(this.timers.silence);
    this.timers.silence = setTimeout(() => this.checkHealth(), SILENCE);
  }

  /** Ask for the newest state's scene. @param {boolean} moving whether a gesture is under way */
  ask(moving) {
    this.send();
    clearTimeout(this.timers.commit);
    if (moving) return;
    // With the scene coming live, the rerun can wait to see whether another gesture follows.
    const commit = () => this.stage.commit(this.stage.request());
    this.timers.commit = setTimeout(commit, this.live ? COMMIT_DELAY : 0);
  }

  /** One request is in flight at a time, and the newest state wins. */
  send() {
    this.waiting = this.inFlight || !this.live;
    if (this.waiting) return;
    this.inFlight = true;
    this.sentAt = performance.now();
    this.socket?.send(JSON.stringify(this.stage.request()));
    this.listen();
  }

  close() {
    this.closed = true;
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
    this.socket?.close();
  }
}
