/** The way to Python. It leads to the server, unless the static site has set its own. */

import { recall, retain } from "../state/storage.js";

const HEALTH_WITHIN = 4000; // Milliseconds.
const BROWSER = "shatterline.browser";

/** This file is served as stage/<stamp>/channel/way.js, under whatever path the app has. */
const ROUTES = new URL("../../", import.meta.url);

/** A random name, by which the server gives each browser its fair share, and nothing more. */
const browser = recall(BROWSER)?.name ?? Math.random().toString(36).slice(2);
retain(BROWSER, { name: browser });

/** On a phone in a live class, its code. A proxy then leads to the server that has the class's files. */
let joined = "";

/** @param {string} code */
export function routeBy(code) {
  joined = code;
}

/** @param {string} route */
const address = (route, code = joined) =>
  new URL(`${route}?browser=${browser}${code && `&code=${code}`}`, ROUTES).href;

/** @param {string} url @param {string | Blob} body @param {AbortSignal} [signal] */
async function posted(url, body, signal) {
  const response = await fetch(url, { method: "POST", body, signal });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

const socketAt = (/** @type {string} */ url) => new WebSocket(url.replace(/^http/, "ws"));

const toClasses = {
  /** @param {"code" | "replica" | "files"} route @param {string} code @param {string | Blob} body */
  post: (route, code, body = "") => posted(address(route, code), body),

  /** @param {string} code @param {boolean} steers */
  socket: (code, steers) => socketAt(`${address("class", code)}${steers ? "&steer" : ""}`),
};

export let way = {
  /** Whether Python has started. */
  isReady: true,

  /** @param {"reply" | "files" | "qr"} route @param {string | Blob} body @param {AbortSignal} [signal] */
  post: (route, body, signal) => posted(address(route), body, signal),

  socket: () => socketAt(address("live")),

  /** Null where there is no server. @type {typeof toClasses | null} */
  classes: toClasses,

  async isWell() {
    const [health, signal] = [
      new URL("../_stcore/health", ROUTES),
      AbortSignal.timeout(HEALTH_WITHIN),
    ];
    const answer = await fetch(health, { cache: "no-store", signal }).catch(() => null);
    return Boolean(answer?.ok);
  },
};

/** @param {typeof way} other */
export function useWay(other) {
  way = other;
}
