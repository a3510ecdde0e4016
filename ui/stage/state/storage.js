/** localStorage, which may be full or switched off. */

/** The start of the keys of states that were too long for their links. They may make room. */
export const KEPT = "shatterline.kept.";

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return null;
  }
}

/** @param {string} prefix */
export function keysFrom(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/**
 * Returns whether it was stored. If there is no room, the oldest kept states go.
 * @param {string} key @param {object | null} value null removes the entry
 */
export function retain(key, value) {
  const older = keysFrom(KEPT).filter((each) => each !== key);
  for (const oldest of [null, ...older.sort()]) {
    try {
      if (oldest) localStorage.removeItem(oldest);
      if (value) localStorage.setItem(key, JSON.stringify(value));
      else localStorage.removeItem(key);
      return true;
    } catch {
      // Go round again without the oldest.
    }
  }
  return false;
}

/** Names sort in the order in which they were made, and no two tabs make the same. */
export const newName = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
