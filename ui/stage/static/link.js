/** Where a state lives outside the stage: in the address, and in this browser if it is too long. */

import { equal } from "./store.js";

const LINK_LIMIT = 8000;
const KEPT = "shatterline.kept.";
const FORMAT = 1;

/** Each lesson's last state in this tab, and the fields that travel between lessons. */
const visited = /** @type {Map<string, Values>} */ (new Map());
/** @type {Values} */
let luggage = {};

export class Link {
  path = location.pathname;
  /** A new name for each visit, so that two tabs never overwrite each other. */
  name = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

  /** @param {Setup} setup */
  constructor({ slug, defaults, travels }) {
    this.slug = slug;
    this.defaults = defaults;
    this.travels = travels;
  }

  /**
   * What to open: the link's fields, a state kept for it, or what the student had before.
   * @returns {{ state: Values, source: "link" | "browser" | "lost" }}
   */
  read() {
    const query = new URLSearchParams(location.search);
    const linked = Object.fromEntries([...query].filter(([name]) => name in this.defaults));
    if (query.has("kept")) {
      const kept = load(KEPT + query.get("kept"));
      return { state: { ...kept, ...linked }, source: kept ? "browser" : "lost" };
    }
    const carried = Object.entries(luggage).filter(([name]) => this.travels.includes(name));
    const before = { ...visited.get(this.slug), ...Object.fromEntries(carried) };
    const remembered = !Object.keys(linked).length && Object.keys(before).length;
    return remembered ? { state: before, source: "browser" } : { state: linked, source: "link" };
  }

  /** Remember the state for a return to this lesson, and for the others. @param {Values} state */
  remember(state, travels = true) {
    visited.set(this.slug, state);
    if (!travels) return;
    luggage = { ...luggage, ...Object.fromEntries(this.travels.map((f) => [f, state[f]])) };
  }

  /**
   * Put the state in the address, replacing the history entry.
   * @param {Values} state
   * @returns {"linked" | "kept" | "unkept"} where it went
   */
  write(state) {
    if (location.pathname !== this.path) return "linked"; // The next page is already loading.
    const changed = Object.entries(state).filter(([f, value]) => !equal(value, this.defaults[f]));
    const others = [...new URLSearchParams(location.search)]
      .filter(([name]) => !(name in this.defaults) && name !== "kept")
      .map((pair) => pair.map(encodeURIComponent).join("="));
    const address = (/** @type {[string, Value][]} */ fields) => {
      const query = [...fields.map(([name, value]) => `${name}=${encode(value)}`), ...others];
      return `${location.origin}${this.path}${query.length ? "?" : ""}${query.join("&")}`;
    };
    if (address(changed).length <= LINK_LIMIT) {
      replaceAddress(address(changed));
      return "linked";
    }
    const lists = Object.fromEntries(changed.filter(([, value]) => Array.isArray(value)));
    const saved = save(KEPT + this.name, lists);
    replaceAddress(address([...changed.filter(([f]) => !(f in lists)), ["kept", this.name]]));
    return saved ? "kept" : "unkept";
  }
}

/** @param {Value} value @returns {string} */
function encode(value) {
  if (Array.isArray(value)) return value.map(encode).join(",");
  if (typeof value === "string") return encodeURIComponent(value);
  return String(Number(value)).replace("e+", "e");
}

let retry = 0;

/** @param {string} address */
function replaceAddress(address) {
  clearTimeout(retry);
  if (address === location.href) return;
  const path = location.pathname;
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Safari allows only so many changes in a row.
    retry = setTimeout(() => path === location.pathname && replaceAddress(address), 2000);
  }
}

/** @param {string} key @returns {Values | null} */
function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "").state ?? null;
  } catch {
    return null;
  }
}

/** Makes room by dropping the oldest kept states. @param {string} key @param {Values} state */
function save(key, state) {
  const text = JSON.stringify({ format: FORMAT, state });
  try {
    const older = Object.keys(localStorage).filter((name) => name.startsWith(KEPT) && name !== key);
    for (const oldest of [null, ...older.sort()]) {
      if (oldest) localStorage.removeItem(oldest);
      try {
        localStorage.setItem(key, text);
        return true;
      } catch {
        // Full: go round again without the oldest.
      }
    }
  } catch {
    // Storage is switched off.
  }
  return false;
}
