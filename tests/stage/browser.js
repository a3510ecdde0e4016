/** As much of a browser as the modules on states need. */

/** @param {{ room?: number }} options how many characters the storage holds */
export function newBrowser(address = "http://app.test/fit", { room = Infinity } = {}) {
  const entries = {};
  const methods = {
    getItem: (key) => entries[key] ?? null,
    removeItem: (key) => delete entries[key],
    setItem(key, text) {
      if (Object.values({ ...entries, [key]: text }).join("").length > room)
        throw new Error("Full");
      entries[key] = text;
    },
  };
  const localStorage = Object.setPrototypeOf(entries, methods);
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
  globalThis.location = new URL(address);
  globalThis.history = {
    replaceState(_state, _title, to) {
      globalThis.location = new URL(to);
    },
  };
}
