/** Numbers and words as the reader's language writes them. */

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {number} exponent */
export const powerOfTen = (exponent) =>
  `10${[...String(exponent)].map((c) => (c === "-" ? "⁻" : SUPERSCRIPTS[Number(c)])).join("")}`;

/**
 * At least `digits` significant digits, without trailing zeros. Twin of `Words.number`.
 * @param {number} value @param {string} mark the decimal mark
 */
export function formatNumber(value, mark, digits = 4) {
  if (value === 0) return "0";
  const size = Math.abs(value);
  const exponent = Number(rounded(size, digits).toExponential().split("e")[1]);
  let text = String(rounded(size, Math.max(digits, exponent + 1)));
  let suffix = "";
  if (exponent < -4 || exponent >= Math.max(12, digits)) {
    text = rounded(size, digits).toExponential().split("e")[0];
    suffix = `×${powerOfTen(exponent)}`;
  }
  const [whole, fraction] = text.split(".");
  const grouped = whole.length > 4 ? whole.replace(/\B(?=(\d{3})+$)/g, "\u202f") : whole;
  return `${value < 0 ? "−" : ""}${grouped}${fraction ? mark + fraction : ""}${suffix}`;
}

/** The number that `formatNumber` wrote as this text, if it did. @param {string} text @param {string} mark */
export function shownNumber(text, mark) {
  const plain = text
    .replace(mark, ".")
    .replace(/[−⁻]/g, "-")
    .replace(
      /×10(-?)([⁰¹²³⁴-⁹]+)$/,
      (_, sign, power) => `e${sign}${[...power].map((c) => SUPERSCRIPTS.indexOf(c)).join("")}`,
    )
    .replaceAll("\u202f", "");
  const fits = /^-?(0|[1-9]\d*)(\.\d+)?(e-?\d+)?$/.test(plain) && Number.isFinite(Number(plain));
  return fits ? Number(plain) : undefined;
}

/**
 * Rounds the decimal that a number prints as, so 1.0005 goes up although its float is below it.
 * @param {number} size @param {number} digits
 */
function rounded(size, digits) {
  const [mantissa, exponent] = size.toExponential().split("e");
  const kept = Math.min(digits, 15) - 1;
  return Number(`${Math.round(Number(`${mantissa}e${kept}`))}e${Number(exponent) - kept}`);
}

/** The words of the stage in one language. */
export class Words {
  /** @param {string} language @param {Record<string, string>} texts */
  constructor(language, texts) {
    this.language = language;
    this.texts = texts;
    this.mark = texts.decimal_mark;
  }

  /** @param {string} key @param {Record<string, string | number>} values */
  say(key, values = {}) {
    return this.texts[key].replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name];
      return typeof value === "number" ? this.number(value, 15) : value;
    });
  }

  /** @param {number} value */
  number(value, digits = 4) {
    return formatNumber(value, this.mark, digits);
  }

  /** Every digit, as one would type it. @param {number} value */
  typed(value) {
    return String(value).replace(".", this.mark);
  }
}
