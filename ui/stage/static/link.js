/** Where a state lives outside the stage: in the address, and in this browser if it is too long. */

import { equal, same } from "./store.js";

const LINK_LIMIT = 8000;
const KEPT = "shatterline.kept.";
const FORMAT = 1;

/** The fields that travel between lessons, as the student last changed them. @type {Values} */
let luggage = {};
/** Each lesson's last state in this tab, and the luggage that it had then. */
const visited = /** @type {Map<string, { state: Values, luggage: Values }>} */ (new Map());

export class Link {
  path = location.pathname;
  /** A new name for each visit, so that two tabs never overwrite each other. */
  name = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

  /** The travelling fields as last seen here. @type {Values | null} */
  seen = null;

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    this.defaults = setup.defaults;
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
    const { slug, travels, tied, stays } = this.setup;
    const last = visited.get(slug);
    const carried = Object.entries(luggage).filter(([name]) => travels.includes(name));
    // What could not travel from here must not be overwritten by what does.
    const rooted = last && stays.some((name) => !equal(last.state[name], this.defaults[name]));
    const arriving =
      !rooted && carried.length && luggage !== last?.luggage
        ? [...tied.map((name) => [name, null]), ...carried]
        : [];
    const before = { ...last?.state, ...Object.fromEntries(arriving) };
    const remembered = !Object.keys(linked).length && Object.keys(before).length;
    return remembered ? { state: before, source: "browser" } : { state: linked, source: "link" };
  }

  /**
   * Remember the state for a return to this lesson, and pack what has changed for the others.
   * @param {Values} state @param {boolean} own false if it stands in for one that was unusable
   */
  remember(state, own) {
    const { slug, travels, stays } = this.setup;
    const isDefault = (/** @type {string} */ name) => equal(state[name], this.defaults[name]);
    // An untouched default travels as "no choice", since each lesson has a default of its own.
    const untouched = travels.every(isDefault);
    const packed = Object.fromEntries(
      travels.map((name) => [name, untouched ? null : state[name]]),
    );
    const news = this.seen ? !same(packed, this.seen) : !untouched && !same(packed, luggage);
    this.seen = packed;
    if (news && own && stays.every(isDefault)) luggage = { ...luggage, ...packed };
    visited.set(slug, { state, luggage });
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
export function encode(value) {
  if (Array.isArray(value)) {
    // The address is decoded before it is split, so a text's own commas are escaped twice.
    const guarded = (/** @type {string} */ text) => text.replace(/[%,]/g, encodeURIComponent);
    return value.map((each) => encode(typeof each === "string" ? guarded(each) : each)).join(",");
  }
  if (typeof value === "string") return encodeURIComponent(value.toWellFormed());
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
