/**
 * The least-squares line, so that a drag needs no round trip. This is the only mathematics in the
 * browser: a twin of core/regression/line.py, whose exact values replace these at rest.
 */

const ROUNDING = 1e-13;

/** A result that is only the rounding error of terms of this size is zero. */
const clean = (/** @type {number} */ value, /** @type {number} */ size) =>
  Math.abs(value) <= ROUNDING * size ? 0 : value;

/** The mean and each deviation from it. Starting from the first value loses no digits. */
function centred(/** @type {number[]} */ values) {
  const shift = values.reduce((sum, value) => sum + (value - values[0]), 0) / values.length;
  const mean = clean(values[0] + shift, Math.abs(shift));
  return { mean, deviations: values.map((value) => value - values[0] - shift) };
}

const dot = (/** @type {number[]} */ a, /** @type {number[]} */ b) =>
  a.reduce((sum, value, i) => sum + value * b[i], 0);

/**
 * @param {{ x: number[], y: number[], w0?: number, w1?: number, probe?: number }} given
 * @param {boolean} origin whether the line must pass through the origin
 * @returns {Record<string, number | null>}
 */
export function fitLine({ x, y, w0, w1, probe }, origin) {
  const { mean: meanX, deviations: dx } = centred(x);
  const { mean: meanY, deviations: dy } = centred(y);
  const [u, v] = origin ? [x, y] : [dx, dy];
  const [uu, vv] = [dot(u, u), dot(v, v)];
  const spread = Math.sqrt(dot(dx, dx)) * Math.sqrt(dot(dy, dy));

  const slope = uu ? clean(dot(u, v), Math.sqrt(uu) * Math.sqrt(vv)) / uu : Number.NaN;
  const height = origin ? slope * meanX : meanY + 0 * slope;
  const at = (/** @type {number} */ where) =>
    clean(height + slope * (where - meanX), Math.abs(height) + Math.abs(slope * (where - meanX)));
  const misses = v.map((value, i) => value - (slope || 0) * u[i]);
  const squares = clean(dot(misses, misses), ROUNDING * vv);

  const ownMiss = meanY - (origin ? 0 : Number(w0)) - Number(w1) * meanX;
  const own = dy.map((value, i) => value - Number(w1) * dx[i] + ownMiss);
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
    own_error: clean(dot(own, own), ROUNDING * dot(y, y) * 1e-4) / 2,
    prediction: at(Number(probe)),
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      x.length && Number.isFinite(value) ? value : null,
    ]),
  );
}
