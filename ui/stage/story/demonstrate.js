/** "Show me": a gesture that the page makes by itself, so that figure and numbers follow it. */

import { prefersStillness } from "../figures/motion.js";
import { equal } from "../state/store.js";

const DURATION = 1400; // Milliseconds.

/**
 * Returns a function that ends it at once.
 * @param {import("../stage.js").Stage} stage @param {Values} target
 * @param {(hasEnded: boolean) => void} then false if the student's hand has taken over
 */
export function demonstrate({ store, setup }, target, then) {
  const [from, began] = [store.known, performance.now()];
  store.end();
  store.begin();
  const gesture = store.start;
  const glides = Object.entries(target).some(
    ([name, to]) => !equal(between(from[name], to, 0), to),
  );
  let frame = requestAnimationFrame(step);

  function step() {
    if (store.start !== gesture) return then(false);
    const share = (performance.now() - began) / DURATION;
    if (share >= 1 || !glides || prefersStillness()) return finish();
    const eased = share * share * (3 - 2 * share);
    const fields = Object.entries(target).map(([name, to]) => {
      const value = between(from[name], to, eased);
      const isCount = typeof value === "number" && setup.whole_fields.includes(name);
      return [name, isCount ? Math.round(value) : value];
    });
    store.edit(Object.fromEntries(fields));
    frame = requestAnimationFrame(step);
  }

  function finish() {
    cancelAnimationFrame(frame);
    store.edit(target);
    store.end();
    then(true);
  }
  return finish;
}

/** What is no number, or no list as long as before, changes at once. @param {Value} from @param {Value} to @param {number} share @returns {Value} */
function between(from, to, share) {
  if (Array.isArray(from) && Array.isArray(to) && from.length === to.length) {
    return /** @type {number[]} */ (to.map((each, i) => between(from[i], each, share)));
  }
  if (typeof from !== "number" || typeof to !== "number" || from === to) return to;
  return Number((from + share * (to - from)).toPrecision(5));
}
