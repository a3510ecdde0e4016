/** Where a state lives outside the stage: in the address, and in this browser if it is too long. */

import { recall } from "./storage.js";
import { changedFields, equal, same } from "./store.js";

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
      const kept = recall(KEPT + query.get("kept"))?.state;
      return { state: { ...kept, ...linked }, source: kept ? "browser" : "lost" };
    }
    const { slug, shared_with_other_lessons: shared, blocks_sharing: blocking } = this.setup;
    const last = visited.get(slug);
    const carried = Object.entries(luggage).filter(([name]) => shared.includes(name));
    // What could not travel from here must not be overwritten by what does.
    const rooted = last && blocking.some((name) => !equal(last.state[name], this.defaults[name]));
    const arriving =
      !rooted && carried.length && luggage !== last?.luggage
        ? [...this.setup.cleared_by_new_points.map((name) => [name, null]), ...carried]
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
    const { slug, shared_with_other_lessons: shared, blocks_sharing: blocking } = this.setup;
    const isDefault = (/** @type {string} */ name) => equal(state[name], this.defaults[name]);
    // An untouched default shared as "no choice", since each lesson has a default of its own.
    const untouched = shared.every(isDefault);
    const packed = Object.fromEntries(shared.map((name) => [name, untouched ? null : state[name]]));
    const news = this.seen ? !same(packed, this.seen) : !untouched && !same(packed, luggage);
    this.seen = packed;
    if (news && own && blocking.every(isDefault)) luggage = { ...luggage, ...packed };
    visited.set(slug, { state, luggage });
  }

  /**
   * Put the state in the address, replacing the history entry.
   * @param {Values} state
   * @returns {"linked" | "kept" | "unkept"} where it went
   */
  write(state) {
    if (location.pathname !== this.path) return "linked"; // The next page is already loading.
    const changed = changedFields(state, this.defaults);
    const others = [...new URLSearchParams(location.search)].filter(
      ([name]) => !(name in this.defaults) && name !== "kept",
    );
    const { address, place } = placed(location.origin + this.path, changed, others, this.name);
    replaceAddress(address);
    return place;
  }
}

/**
 * The address of some fields. If that is too long, their lists are kept in this browser.
 * @param {string} path @param {[string, Value][]} fields @param {string[][]} others @param {string} name
 * @returns {{ address: string, place: "linked" | "kept" | "unkept" }}
 */
function placed(path, fields, others, name) {
  const address = (/** @type {[string, Value][]} */ listed) => {
    const query = [
      ...listed.map(([field, value]) => `${encodeURIComponent(field)}=${encode(value)}`),
      ...others.map((pair) => pair.map(encodeURIComponent).join("=")),
    ];
    return `${path}${query.length ? "?" : ""}${query.join("&")}`;
  };
  if (address(fields).length <= LINK_LIMIT) return { address: address(fields), place: "linked" };
  const lists = Object.fromEntries(fields.filter(([, value]) => Array.isArray(value)));
  const place = save(KEPT + name, lists) ? "kept" : "unkept";
  return { address: address([...fields.filter(([f]) => !(f in lists)), ["kept", name]]), place };
}

/** Of another lesson in this state. @param {string} slug @param {Values} state @param {string[][]} others */
export function addressOf(slug, state, others) {
  const fields = Object.entries(state).filter(([, value]) => value !== null);
  return placed(slug, fields, others, Date.now().toString(36)).address;
}

/** Of those that are no part of the state. @param {string} name @param {string | null} value */
export function setParameter(name, value) {
  const pairs = location.search.slice(1).split("&");
  const query = pairs.filter((pair) => pair && !pair.startsWith(`${name}=`));
  if (value !== null) query.push(`${name}=${value}`);
  replaceAddress(
    `${location.origin}${location.pathname}${query.length ? "?" : ""}${query.join("&")}`,
  );
}

/** @param {Value} value @returns {string} */
function encode(value) {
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
