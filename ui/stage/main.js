/** The component's entry point: mounts a stage, and hands it Streamlit's updates. */

import { Session } from "./session.js";

/** @type {WeakMap<HTMLElement, Session>} */
const sessions = new WeakMap();

// The page's head has asked for Plotly and the style sheets: see ui/server/assets.py.
if (!("Plotly" in window)) {
  await new Promise((loaded) =>
    document.getElementById("plotly")?.addEventListener("load", loaded),
  );
}

/** Called on every change of data or theme. Returns the cleanup. @param {Component} component */
export function render(component) {
  const { parentElement } = component;
  const session = sessions.get(parentElement) ?? new Session(component);
  sessions.set(parentElement, session);
  session.update(component);
  return () => {
    if (sessions.delete(parentElement)) session.dispose();
  };
}
