/** Small helpers for building the page. Text is only ever set as text, never as markup. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function svg(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  return element;
}

/** @param {string} label @param {() => void} onClick @param {Record<string, string>} attributes */
export function button(label, onClick, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.onclick = onClick;
  return element;
}

/** Unchanged text is left alone, which spares a layout. @param {Node} node @param {string} text */
export function setText(node, text) {
  const only = node.firstChild === node.lastChild ? node.firstChild : null;
  if (only instanceof Text && text) {
    if (only.data !== text) only.data = text; // A new node would need its style worked out.
  } else if (node.textContent !== text) node.textContent = text;
}

/** @param {Element} element @param {string} name @param {string | number | boolean} value */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** Returns a test of whether a value differs from the one that it was last given. */
export function watcher() {
  let last = "";
  return (/** @type {unknown} */ value) => {
    const before = last;
    last = JSON.stringify(value);
    return last !== before;
  };
}

/**
 * Keeps one child per description. A child whose key stays keeps its element, and so its focus,
 * its half-typed text and the pointer that holds it.
 * @template Spec
 * @template {Part<Spec>} [Made=Part<Spec>]
 */
export class PartList {
  /** @type {Map<string, Made>} */
  parts = new Map();

  /**
   * @param {HTMLElement} element
   * @param {(spec: Spec) => string} keyOf
   * @param {(spec: Spec) => Made} create
   */
  constructor(element, keyOf, create) {
    this.element = element;
    this.keyOf = keyOf;
    this.create = create;
  }

  /** @param {Spec[]} specs */
  update(specs) {
    const keys = specs.map(this.keyOf);
    const wanted = new Set(keys);
    for (const [key, part] of this.parts) {
      if (wanted.has(key)) continue;
      this.parts.delete(key);
      part.dispose?.();
      part.element.remove();
    }
    let next = this.element.firstElementChild;
    specs.forEach((spec, i) => {
      const part = this.parts.get(keys[i]) ?? this.create(spec);
      this.parts.set(keys[i], part);
      if (part.element === next) next = next.nextElementSibling;
      else this.element.insertBefore(part.element, next);
      part.update(spec);
    });
  }
}
