/** Looks at a 3-D figure's box from an angle. There is no perspective, so parallels stay parallel. */

/** @typedef {number[]} Place x, y and z in the box, each from −1 to 1 */
/** @typedef {Point & { depth: number }} Seen in pixels; a greater depth is nearer to the eye */

const RADIANS = Math.PI / 180;

/** The turn and the tilt, in degrees, of an eye at this place. @param {number[]} eye @returns {Interval} */
export function angleOf([x, y, z]) {
  return [Math.atan2(y, x) / RADIANS, Math.atan2(z, Math.hypot(x, y)) / RADIANS];
}

export class Camera {
  /**
   * @param {Py.Solid} solid @param {Interval} angle
   * @param {{ width: number, height: number }} size @param {number} scale of the type
   */
  constructor(solid, angle, { width, height }, scale) {
    const [turn, tilt] = angle.map((degrees) => degrees * RADIANS);
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    this.right = [-sin, cos, 0];
    this.up = [-cos * Math.sin(tilt), -sin * Math.sin(tilt), Math.cos(tilt)];
    this.toEye = [cos * Math.cos(tilt), sin * Math.cos(tilt), Math.sin(tilt)];

    // The room that is left between the ticks, as half its width and height.
    const across = Math.max(20, width / 2 - 36 * scale);
    const down = Math.max(20, height / 2 - 46 * scale);
    const halfWidth = Math.abs(cos) + Math.abs(sin);
    const halfFloor = halfWidth * Math.abs(Math.sin(tilt));
    const fittingHeight = ((down / across) * halfWidth - halfFloor) / Math.max(0.01, this.up[2]);
    /** The box's height over its width. */
    this.tall = solid.equal_scales ? 1 : Math.max(0.7, Math.min(1.4, fittingHeight));
    this.unit = Math.min(across / halfWidth, down / (halfFloor + this.tall * this.up[2]));
    this.centre = { x: width / 2 + 20 * scale, y: height / 2 };
  }

  /** @param {Place} place @returns {Seen} */
  see([x, y, z]) {
    const along = (/** @type {number[]} */ [a, b, c]) => a * x + b * y + c * z * this.tall;
    return {
      x: this.centre.x + this.unit * along(this.right),
      y: this.centre.y - this.unit * along(this.up),
      depth: along(this.toEye),
    };
  }
}

/** The part of a segment or a convex polygon that is inside the box. @param {Place[]} corners */
export function clipped(corners) {
  let kept = corners;
  for (const axis of [0, 1, 2]) {
    for (const side of [-1, 1]) {
      const beyond = (/** @type {Place} */ place) => side * place[axis] - 1.0001;
      if (kept.every((place) => beyond(place) <= 0)) continue;
      kept = kept.flatMap((from, i, all) => {
        const to = all[(i + 1) % all.length];
        const share = beyond(from) / (beyond(from) - beyond(to));
        const crossing = from.map((value, k) => value + share * (to[k] - value));
        const crosses = beyond(from) > 0 !== beyond(to) > 0;
        return [...(beyond(from) <= 0 ? [from] : []), ...(crosses ? [crossing] : [])];
      });
    }
  }
  return kept;
}

/** @param {Point[]} corners */
export const pathOf = (corners) => ({
  type: /** @type {const} */ ("scatter"),
  x: corners.map(({ x }) => x),
  y: corners.map(({ y }) => y),
});
