/** Controls that run by themselves: a player, whose clock is here, and a job that Python does. */

import { button, el, setText } from "../common/dom.js";

/** @type {import("./controls.js").Maker<Py.Player>} */
export function playerControl({ store, words }, spec) {
  const { field: id } = spec;
  const position = () => Math.min(Number(store.known[id] ?? spec.last), spec.last);
  const move = (/** @type {number} */ to) => store.edit({ [id]: to });
  const tool = (/** @type {string} */ name, /** @type {() => void} */ action) =>
    button(words.say(`player.${name}`), action, { "data-testid": `${id}-${name}` });
  const rewind = tool("rewind", () => move(0));
  const back = tool("back", () => move(position() - 1));
  const step = tool("step", () => move(position() + 1));
  const play = tool("play", () => {
    if (store.running === id) store.stop();
    else store.run(id, { [id]: position() < spec.last ? position() + 1 : 0 });
  });
  const count = el("span");
  let timer = 0;

  function tick() {
    timer = 0;
    if (store.running !== id || store.behind) return; // The scene's arrival winds the clock again.
    if (position() >= spec.last) return store.stop();
    // A long run gathers pace, so that its slow end does not bore.
    const stride = spec.pace < 500 ? 1 + Math.floor(position() / 15) : 1;
    store.advance(id, { [id]: Math.min(position() + stride, spec.last) });
  }

  return {
    element: el("div", { class: "sl-player" }, count, rewind, back, play, step),
    update(next) {
      spec = next;
      const playing = store.running === id;
      setText(count, `${spec.label} ${position()} / ${spec.last}`);
      setText(play, words.say(playing ? "player.pause" : "player.play"));
      rewind.disabled = back.disabled = position() === 0;
      step.disabled = position() >= spec.last;
      play.disabled = spec.last === 0;
      if (playing) timer ||= setTimeout(tick, spec.pace);
    },
    dispose: () => clearTimeout(timer),
  };
}

/** @type {import("./controls.js").Maker<Py.Job>} */
export function jobControl({ store, words }, { id }) {
  const start = button("", () => {}, { "data-testid": `job-${id}` });
  const progress = el("progress", { "data-testid": `progress-${id}` });
  return {
    element: el("div", { class: "sl-player" }, start, progress),
    update({ label, edit, done, total }) {
      const running = store.running === id;
      setText(start, running ? words.say("player.stop") : label);
      start.onclick = () => (running ? store.stop() : store.run(id, edit));
      Object.assign(progress, { max: total, value: done, ariaLabel: label });
    },
  };
}
