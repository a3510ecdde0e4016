/** When, during a drag, to ask Python and when to draw. */

const PATIENCE = 10; // Milliseconds: less than a frame of a quick device.
const LONGEST_PATIENCE = 40;
const MANY_POINTS = 500;
const ASK_EVERY = 120; // Milliseconds.

export class Pace {
  /** Milliseconds that this device took for its last few frames. @type {number[]} */
  frameTimes = [];
  timers = { draw: 0, ask: 0 };

  /** @param {import("../channel/channel.js").Channel} channel @param {() => void} draw */
  constructor(channel, draw) {
    this.channel = channel;
    this.draw = draw;
  }

  /**
   * A frame with only the handle moved would push Python's answer into the next one. So if the
   * answer will come sooner than that frame could be made, the handle waits for it.
   */
  askThenDraw() {
    this.channel.ask(true);
    const frame = Math.max(0, ...this.frameTimes);
    const patience = Math.min(LONGEST_PATIENCE, PATIENCE + frame);
    if (this.channel.answersWithin(patience)) this.timers.draw ||= setTimeout(this.draw, patience);
    else this.draw();
  }

  /**
   * The browser fits the line itself, and Python only keeps the formulas and notes up to date.
   * Writing out very many points takes as long as drawing them, so those are sent less often.
   * @param {number} points how many there are
   */
  drawAndAsk(points) {
    this.draw();
    if (points < MANY_POINTS) return this.channel.ask(true);
    this.timers.ask ||= setTimeout(() => {
      this.timers.ask = 0;
      this.channel.ask(true);
    }, ASK_EVERY);
  }

  /** To be called as a drawing begins. @param {boolean} moving */
  drawing(moving) {
    clearTimeout(this.timers.draw);
    this.timers.draw = 0;
    if (!moving) return this.stop();
    requestAnimationFrame(() => {
      const start = performance.now();
      setTimeout(() => {
        this.frameTimes = [...this.frameTimes.slice(-4), performance.now() - start];
      });
    });
  }

  stop() {
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
    this.timers = { draw: 0, ask: 0 };
  }
}
