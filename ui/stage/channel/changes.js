/** The twin of ui/scene/changes.py. */

/** @typedef {Record<string, unknown>} Entries */

/** What turns the old value into the new. @param {unknown} old @param {unknown} fresh @returns {object} */
export function changes(old, fresh) {
  if (!haveSameKeys(old, fresh)) return [fresh];
  const [before, after] = /** @type {Entries[]} */ ([old, fresh]);
  const news = Object.keys(after)
    .filter((key) => before[key] !== after[key])
    .map((key) => [key, changes(before[key], after[key])])
    .filter(([, change]) => Object.keys(change).length);
  return Array.isArray(fresh) && 4 * news.length > fresh.length
    ? [fresh]
    : Object.fromEntries(news);
}

/** @param {unknown} a @param {unknown} b */
function haveSameKeys(a, b) {
  if (Array.isArray(a) || Array.isArray(b))
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  return JSON.stringify(Object.keys(a)) === JSON.stringify(Object.keys(b));
}

/**
 * The old value with these changes. Whatever they leave alone stays the very same object.
 * @template T @param {T} old @param {object} change @returns {T}
 */
export function changed(old, change) {
  if (Array.isArray(change)) return change[0];
  const entries = /** @type {Entries} */ (old);
  const news = Object.entries(change).map(([key, each]) => [key, changed(entries[key], each)]);
  return Object.assign(Array.isArray(old) ? [...old] : { ...entries }, Object.fromEntries(news));
}
