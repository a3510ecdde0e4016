/** One of Plotly's axes as drawn: converts between data values and pixels of the figure. */

export class Axis {
  /** @param {PlotlyAxis} axis @param {boolean} upward whether values grow towards the top */
  constructor({ type, range, _offset, _length }, upward) {
    this.log = type === "log";
    this.origin = range[0];
    this.start = upward ? _offset + _length : _offset;
    this.scale = (upward ? -_length : _length) / (range[1] - range[0]);
    /** The edges of the plot, in pixels and in values. */
    this.from = _offset;
    this.to = _offset + _length;
    this.low = this.log ? 10 ** range[0] : range[0];
    this.high = this.log ? 10 ** range[1] : range[1];
  }

  /** @param {number} value */
  pixel(value) {
    return this.start + ((this.log ? Math.log10(value) : value) - this.origin) * this.scale;
  }

  /** @param {number} pixel */
  value(pixel) {
    const position = this.origin + (pixel - this.start) / this.scale;
    return this.log ? 10 ** position : position;
  }

  /** @param {number} value */
  shows(value) {
    return this.low <= value && value <= this.high;
  }

  /** The value this share of the way along the axis. @param {number} share */
  along(share) {
    return this.value(this.start + share * (this.to - this.from) * Math.sign(this.scale));
  }

  /** The power of ten that is no more than this many pixels long, near a value. */
  decade(/** @type {number} */ near, pixels = 1) {
    return Math.floor(Math.log10(Math.abs(this.value(this.pixel(near) + pixels) - near) || 1e-99));
  }

  /** Where a handle dragged to this pixel goes: inside the plot, with no more digits than seen. */
  landing(/** @type {number} */ pixel, snap = 1) {
    const value = this.value(Math.min(Math.max(pixel, this.from + INSET), this.to - INSET));
    const snapped = roundTo(value, this.decade(value, snap));
    return this.shows(snapped) ? snapped : roundTo(value, this.decade(value));
  }

  /** Where a handle goes after some key presses: a round step on, but not out of the plot. */
  nudged(/** @type {number} */ value, /** @type {number} */ presses, snap = 1) {
    const decade = this.decade(value, Math.max(6, snap));
    const pixels = Math.abs(this.pixel(value + 10 ** decade) - this.pixel(value));
    const step = (pixels < 1.3 ? 5 : pixels < 3.2 ? 2 : 1) * 10 ** decade;
    const moved = Number((value + presses * step).toPrecision(15));
    const next = Math.abs(moved) < step * 1e-9 ? 0 : moved;
    const edge = this.landing(presses * this.scale > 0 ? this.to : this.from);
    if ((edge - value) * presses <= 0) return value;
    return (edge - next) * presses < 0 ? edge : next;
  }
}

const INSET = 8;

/** The nearest multiple of 10^decade, as a short decimal. */
export function roundTo(/** @type {number} */ value, /** @type {number} */ decade) {
  const steps = Math.round(value / 10 ** decade);
  return Math.abs(steps) < 1e15 ? Number(`${steps}e${decade}`) : value;
}

/** @typedef {{ x: Axis, y: Axis }} Axes */

/** The least of 1, 2 and 5 times a power of ten that is at least so long. @param {number} least */
export function roundStep(least) {
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((each) => each * decade >= least) ?? 10);
}
