/** The twin of ui/scene/changes.py. */

/**
 * The old value with these changes. Whatever they leave alone stays the very same object.
 * @template T @param {T} old @param {object} change @returns {T}
 */
export function changed(old, change) {
  if (Array.isArray(change)) return change[0];
  const entries = /** @type {Record<string, unknown>} */ (old);
  const news = Object.entries(change).map(([key, each]) => [key, changed(entries[key], each)]);
  return Object.assign(Array.isArray(old) ? [...old] : { ...entries }, Object.fromEntries(news));
}
