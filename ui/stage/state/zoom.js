/** Zoomed axes in the link, as `zoom=figure,left,right,bottom,top,…`. */

import { setParameter } from "./address.js";

/** @param {import("./store.js").Store} store */
const plotsOf = (store) => (store.scene?.panels ?? []).filter(({ kind }) => kind === "Plot");

/** @param {import("./store.js").Store} store */
export function writeZoom(store) {
  const listed = plotsOf(store).flatMap(({ id }) => {
    const frame = store.frames[id];
    return frame?.zoomed ? [id, ...frame.x, ...frame.y] : [];
  });
  setParameter("zoom", listed.join(",").replaceAll("e+", "e") || null);
}

/** Axes that make no sense are left to the scene. @param {import("./store.js").Store} store */
export function applyZoom(store) {
  const listed = new URLSearchParams(location.search).get("zoom")?.split(",") ?? [];
  for (const { id } of plotsOf(store).filter(({ id }) => listed.includes(id))) {
    const [left, right, bottom, top] = listed.slice(listed.indexOf(id) + 1).map(Number);
    if ([right - left, top - bottom].every((size) => size > 0 && size < 1e200)) {
      store.reframe(id, { ...store.frames[id], x: [left, right], y: [bottom, top], zoomed: true });
    }
  }
}
