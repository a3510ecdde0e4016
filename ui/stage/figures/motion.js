/** In a story, marks glide to their new places, and those that come or go fade. */

/** @typedef {import("./axes.js").Axes} Axes */
/** @typedef {{ traces: Trace[], axes: Axes }} Painting */

const DURATION = 450; // Milliseconds.

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Motion {
  /** What is on screen. @type {Painting | null} */
  shown = null;
  /** What was on screen when the motion under way began. @type {Painting | null} */
  from = null;
  began = 0;

  /** @param {boolean} glides false ends any motion */
  begin(glides) {
    this.from = glides && !prefersStillness() ? this.shown : null;
    this.began = performance.now();
  }

  /** The traces to paint now, on the way to these. @param {Trace[]} traces @param {Axes} axes */
  towards(traces, axes) {
    const share = (performance.now() - this.began) / DURATION;
    if (share >= 1) this.from = null;
    const now = this.from ? blend(this.from, { traces, axes }, 1 - (1 - share) ** 3) : traces;
    this.shown = { traces: now, axes };
    return now;
  }
}

/** @param {Painting} from @param {Painting} to @param {number} share @returns {Trace[]} */
function blend(from, to, share) {
  const [before, after] = [from, to].map(({ traces }) => byIdentity(traces));
  /** Where an old trace lies on the new axes. @param {Trace} trace @param {"x" | "y"} name */
  const carried = (trace, name) =>
    trace[name].map((v) => (v === null ? v : to.axes[name].value(from.axes[name].pixel(v))));
  const opacity = (/** @type {Trace | undefined} */ trace) => (trace ? (trace.opacity ?? 1) : 0);
  const mix = (/** @type {number} */ old, /** @type {number} */ fresh) =>
    old + share * (fresh - old);

  const leaving = [...before]
    .filter(([identity]) => !after.has(identity))
    .map(([, old]) => ({
      ...old,
      x: carried(old, "x"),
      y: carried(old, "y"),
      opacity: mix(opacity(old), 0),
    }));
  const staying = [...after].map(([identity, trace]) => {
    const old = before.get(identity);
    const [x, y] = /** @type {const} */ (["x", "y"]).map((name) => {
      const start = old && carried(old, name);
      return trace[name].map((v, i) => (v === null ? v : mix(start?.[i] ?? v, v)));
    });
    return { ...trace, x, y, opacity: mix(opacity(old), opacity(trace)) };
  });
  return [...leaving, ...staying];
}

/** A trace is the same as an earlier one if it is of the same mark, kind and length. @param {Trace[]} traces */
function byIdentity(traces) {
  /** @type {Map<string, Trace>} */
  const found = new Map();
  for (const trace of traces) {
    let identity = `${trace.key} ${trace.mode} ${trace.grows || trace.x.length}`;
    while (found.has(identity)) identity += "+";
    found.set(identity, trace);
  }
  return found;
}
