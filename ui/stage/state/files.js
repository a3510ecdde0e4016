/** The user's files. This browser keeps them, and Python borrows them by their hash. */

import { post } from "../channel/channel.js";

export const MOST_BYTES = 50 * 2 ** 20;
const MOST_KEPT = 20;

/** For a browser that refuses to store anything. @type {Map<string, Blob>} */
const opened = new Map();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function shelf() {
  const request = indexedDB.open("shatterline", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  return (await done(request)).transaction("files", "readwrite").objectStore("files");
}

/** Hand a file to Python, and keep it. Resolves to its hash. @param {Blob} file */
export async function upload(file) {
  // A copy, since the file on disk may change or go.
  const blob = new Blob([await file.arrayBuffer()]);
  const key = await post("files", blob);
  opened.set(key, blob);
  try {
    const files = await shelf();
    await done(files.put({ key, blob, time: Date.now() }, key));
    const all = (await done(files.getAll())).sort((a, b) => b.time - a.time);
    for (const old of all.slice(MOST_KEPT)) files.delete(old.key);
  } catch {
    // It then lasts until the page is left.
  }
  return key;
}

/** The file with this hash, if this browser has it. @param {string} key @returns {Promise<Blob | undefined>} */
export async function kept(key) {
  try {
    return opened.get(key) ?? (await done((await shelf()).get(key)))?.blob;
  } catch {
    return undefined;
  }
}
