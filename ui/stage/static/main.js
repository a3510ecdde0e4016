/** The component's entry point: mounts a stage or a slot, and hands it Streamlit's updates. */

import { Session } from "./session.js";
import { mountSlot } from "./worked.js";

/** @type {WeakMap<HTMLElement, Session>} */
const sessions = new WeakMap();

/** @param {"script" | "link"} tag @param {object} properties */
function load(tag, properties) {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement(tag), properties, { onload, onerror }),
    );
  });
}

const beside = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
const plotly = load("script", { src: beside("plotly.min.js") });
await Promise.all(
  ["theme.css", "stage.css", "controls.css"].map((name) =>
    load("link", { rel: "stylesheet", href: beside(name) }),
  ),
);
await plotly;

/** Called on every change of data or theme. Returns the cleanup. @param {Component} component */
export function render(component) {
  const { data, parentElement } = component;
  if (data.slot) return mountSlot(data.slot, parentElement);
  const session = sessions.get(parentElement) ?? new Session(component);
  sessions.set(parentElement, session);
  session.update(component);
  return () => {
    if (sessions.delete(parentElement)) session.dispose();
  };
}
