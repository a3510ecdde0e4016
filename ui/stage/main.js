/** The component's entry point: mounts a stage, and hands it Streamlit's updates. */

import { plotlyLoaded } from "./figures/loaded.js";
import { Host } from "./hall/host.js";
import { Session } from "./session.js";

/** @type {WeakMap<HTMLElement, Session>} */
const sessions = new WeakMap();

/** A live class goes on from lesson to lesson. */
const host = new Host();

await plotlyLoaded;

/** Called on every change of data or theme. Returns the cleanup. @param {Component} component */
export function render(component) {
  const { parentElement } = component;
  const session = sessions.get(parentElement) ?? new Session(component, host);
  if (!sessions.has(parentElement)) session.start();
  sessions.set(parentElement, session);
  session.update(component);
  return () => {
    if (sessions.delete(parentElement)) session.dispose();
  };
}
