/** Turns colour roles such as "$best/0.2" into the colours of the theme in use. */

export class Theme {
  /** @type {Map<string, string>} */
  colors = new Map();

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.style = getComputedStyle(stage);
    this.font = this.style.fontFamily;
    const [red, green, blue] = (this.style.color.match(/[\d.]+/g) ?? []).map(Number);
    this.name = red + green + blue > 384 ? "dark" : "light"; // Light text means a dark page.
    /** How much larger than usual the page's type is. Marks grow with it. */
    this.scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    /** Whatever was painted under another key must be painted again. */
    this.key = `${this.name} ${this.scale}`;
    stage.dataset.theme = this.name;
  }

  /** @param {Py.Paint} role */
  color(role) {
    let color = this.colors.get(role);
    if (color === undefined) {
      const [name, opacity = "1"] = role.slice(1).split("/");
      color = `rgba(${this.style.getPropertyValue(`--sl-${name}`)}, ${opacity})`;
      this.colors.set(role, color);
    }
    return color;
  }

  /** A copy with real colours, for Plotly. @template T @param {T} part @returns {T} */
  colored(part) {
    return JSON.parse(
      JSON.stringify(part).replace(
        /"(\$[a-z]+(?:\/[\d.]+)?)"/g,
        (_, role) => `"${this.color(role)}"`,
      ),
    );
  }
}

/** The same role for a style sheet, where it follows the theme by itself. @param {Py.Paint} role */
export function cssColor(role) {
  const [name, opacity = "1"] = role.slice(1).split("/");
  return `rgba(var(--sl-${name}), ${opacity})`;
}
