/** The two ways to Python: the live WebSocket, and Streamlit's rerun on release. */

const COMMIT_DELAY = 250;
const LONGEST_WAIT = 4000;

export class Channel {
  /** @type {WebSocket | null} */
  socket = null;
  inFlight = false;
  waiting = false;
  closed = false;
  backoff = 500;
  sentAt = 0;
  /** Milliseconds that the last few answers took. @type {number[]} */
  delays = [];
  timers = { commit: 0, reconnect: 0 };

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
      this.inFlight = false;
      this.stage.onStatus();
      if (this.waiting) this.send();
    };
    socket.onmessage = (event) => {
      this.inFlight = false;
      this.backoff = 500;
      this.delays = [...this.delays.slice(-4), event.timeStamp - this.sentAt];
      if (this.waiting) this.send(); // Python works on the next state while this one is painted.
      this.stage.receive(JSON.parse(event.data));
    };
    socket.onclose = () => {
      if (this.closed) return;
      if (this.inFlight) this.stage.commit(this.stage.request());
      this.waiting ||= this.inFlight;
      this.inFlight = false;
      this.stage.onStatus();
      this.timers.reconnect = setTimeout(() => this.connect(), this.backoff);
      this.backoff = Math.min(2 * this.backoff, LONGEST_WAIT);
    };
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
  }

  close() {
    this.closed = true;
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
    this.socket?.close();
  }
}
