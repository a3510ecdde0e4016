/** Which traces lie at a place on screen. */

/** @typedef {import("./axes.js").Axes} Axes */

const REACH = 9; // Pixels.

/** Each unbroken run of a trace, in pixels. @param {Trace} trace @param {Axes} axes */
export function runsOf({ x, y }, axes) {
  /** @type {Point[][]} */
  const runs = [[]];
  x.forEach((across, i) => {
    const up = y[i];
    if (across === null || up === null) runs.push([]);
    else runs[runs.length - 1].push({ x: axes.x.pixel(across), y: axes.y.pixel(up) });
  });
  return runs.filter((run) => run.length);
}

/** Whether a trace's line or one of its markers is near a pixel. @param {Trace} trace @param {Point[][]} runs @param {Point} at */
export function touches(trace, runs, at, reach = REACH) {
  return runs.some((run) =>
    run.some((corner, i) => distance(at, (trace.line && run[i - 1]) || corner, corner) < reach),
  );
}

/** The key of the topmost mark at a pixel, or "". @param {Trace[]} traces @param {Point} at @param {Axes} axes */
export function keyAt(traces, at, axes) {
  const isHit = (/** @type {Trace} */ trace) => {
    const runs = runsOf(trace, axes);
    return trace.fill ? runs.some((run) => encloses(run, at)) : touches(trace, runs, at);
  };
  return traces.findLast(isHit)?.key ?? "";
}

/** From a point to the segment from a to b. @param {Point} at @param {Point} a @param {Point} b */
function distance(at, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((at.x - a.x) * dx + (at.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(a.x + share * dx - at.x, a.y + share * dy - at.y);
}

/** Whether a ray from the point crosses the outline an odd number of times. @param {Point[]} corners @param {Point} at */
function encloses(corners, at) {
  const crossings = corners.filter((a, i) => {
    const b = corners[(i + 1) % corners.length];
    return a.y > at.y !== b.y > at.y && at.x < a.x + ((at.y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}
