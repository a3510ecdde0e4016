/**
 * The least-squares line, so that a drag needs no round trip. This is the only mathematics in the
 * browser: a twin of core/regression/line.py, whose exact values replace these at rest.
 */

const ROUNDING = 1e-13;

/** A result that is only the rounding error of terms of this size is zero. */
const clean = (/** @type {number} */ value, /** @type {number} */ size) =>
  Math.abs(value) <= ROUNDING * size ? 0 : value;

// Plain loops over typed arrays: with 5,000 points, `map` and `reduce` would take a whole frame.

/** The mean and each deviation from it. Starting from the first value loses no digits. */
function centred(/** @type {number[]} */ values) {
  const deviations = new Float64Array(values);
  const first = values[0];
  let total = 0;
  for (let i = 0; i < deviations.length; i++) total += deviations[i] - first;
  const shift = total / values.length;
  for (let i = 0; i < deviations.length; i++) deviations[i] = deviations[i] - first - shift;
  return { mean: clean(first + shift, Math.abs(shift)), deviations };
}

/** @param {Float64Array} a @param {Float64Array} b */
function dot(a, b) {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** Σ(v − slope · u + offset)². @param {Float64Array} u @param {Float64Array} v */
function squaredMisses(u, v, slope = 0, offset = 0) {
  let total = 0;
  for (let i = 0; i < u.length; i++) {
    const miss = v[i] - slope * u[i] + offset;
    total += miss * miss;
  }
  return total;
}

/**
 * @param {{ x: number[], y: number[], w0?: number, w1?: number, probe?: number }} given
 * @param {boolean} origin whether the line must pass through the origin
 * @returns {Record<string, number | null>}
 */
export function fitLine({ x, y, w0, w1, probe }, origin) {
  const { mean: meanX, deviations: dx } = centred(x);
  const { mean: meanY, deviations: dy } = centred(y);
  const [u, v] = origin ? [new Float64Array(x), new Float64Array(y)] : [dx, dy];
  const [uu, vv] = [dot(u, u), dot(v, v)];
  const spread = Math.sqrt(dot(dx, dx)) * Math.sqrt(dot(dy, dy));

  const slope = uu ? clean(dot(u, v), Math.sqrt(uu) * Math.sqrt(vv)) / uu : Number.NaN;
  const height = origin ? slope * meanX : meanY + 0 * slope;
  const at = (/** @type {number} */ where) =>
    clean(height + slope * (where - meanX), Math.abs(height) + Math.abs(slope * (where - meanX)));
  const squares = clean(squaredMisses(u, v, slope || 0), ROUNDING * vv);

  const ownMiss = meanY - (origin ? 0 : Number(w0)) - Number(w1) * meanX;
  const ownSquares = squaredMisses(dx, dy, Number(w1), ownMiss);
  const values = {
    mean_x: meanX,
    mean_y: meanY,
    best_w0: at(0),
    best_w1: slope,
    best_height: height,
    best_error: squares / 2,
    best_mse: squares / x.length,
    best_r2: clean(1 - squares / vv, 1e-2),
    best_r: clean(dot(dx, dy), spread) / spread,
    own_error: clean(ownSquares, ROUNDING * squaredMisses(dx, dy, 0, meanY) * 1e-4) / 2,
    prediction: at(Number(probe)),
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      x.length && Number.isFinite(value) ? value : null,
    ]),
  );
}
