/** The address bar. Browsers allow only so many changes in a row, so the newest may have to wait. */

const RETRY = 1000; // Milliseconds.

/** @type {URL | null} */
let waiting = null;
let timer = 0;

/** The address as it is, or as it is about to be. */
export function address() {
  return new URL(waiting?.pathname === location.pathname ? waiting : location.href);
}

/** Replaces the history's entry. @param {string | URL} to */
export function replaceAddress(to) {
  clearTimeout(timer);
  const wanted = new URL(to);
  waiting = null;
  if (wanted.pathname !== location.pathname || wanted.href === location.href) return;
  try {
    history.replaceState(history.state, "", wanted);
  } catch {
    // Safari refuses with an error, and Chromium in silence.
  }
  if (location.href === wanted.href) return;
  waiting = wanted;
  timer = setTimeout(() => replaceAddress(wanted), RETRY);
}

/** Of those that are no part of the state. @param {string} name @param {string | null} value */
export function setParameter(name, value) {
  const to = address();
  const pairs = to.search.slice(1).split("&");
  const others = pairs.filter((pair) => pair && !pair.startsWith(`${name}=`));
  to.search = (value === null ? others : [...others, `${name}=${value}`]).join("&");
  replaceAddress(to);
}
