import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../../ui/stage/state/store.js";

function answer(store, values = {}, version = store) {
  const { requestNumber, stateNumber } = version;
  const scene = { panels: [], values, browser_fit: null };
  return store.accept({ scene, exercise: null }, { requestNumber, stateNumber });
}

function opened(state) {
  const store = new Store(() => {});
  store.open(state);
  answer(store);
  return store;
}

test("undo and redo walk through the edits, and a new edit ends the redoing", () => {
  const store = opened({ n: 1 });
  for (const n of [2, 2, 3]) store.edit({ n });
  const seen = ["undo", "undo", "undo", "redo"].map((way) => {
    store[way]();
    return store.state.n;
  });
  assert.deepEqual(seen, [2, 1, 1, 2]);
  store.edit({ n: 9 });
  store.redo();
  assert.equal(store.state.n, 9);
});

test("a gesture and a run are one undo each, and a cancelled gesture is none", () => {
  const store = opened({ n: 1 });
  store.begin();
  for (const n of [2, 3]) store.edit({ n });
  store.end();
  store.run("n", { n: 4 });
  store.advance("n", { n: 5 });
  store.begin();
  store.edit({ n: 6 });
  store.cancel();
  assert.deepEqual([store.state.n, ...store.past.map(({ state }) => state.n)], [5, 1, 3]);
});

test("the history holds the last 200 edits", () => {
  const store = opened({ n: 0 });
  for (let n = 1; n <= 300; n++) store.edit({ n });
  while (store.past.length) store.undo();
  assert.equal(store.state.n, 100);
});

test("a scene never changes the state, and an older one is dropped", () => {
  const store = opened({ n: 1, x: null });
  store.edit({ n: 2 });
  const older = { ...store };
  store.edit({ n: 3 });
  assert.equal(answer(store, { x: [3], n: 7 }), true);
  assert.equal(answer(store, { x: [2] }, older), false);
  assert.deepEqual(
    [store.state, store.values()],
    [
      { n: 3, x: null },
      { n: 3, x: [3] },
    ],
  );
});

test("a refusal takes back every edit since the last that was accepted, and its undo", () => {
  const store = opened({ n: 1 });
  store.edit({ n: 2 });
  answer(store);
  for (const n of [-1, -2]) store.edit({ n });
  store.refuse();
  assert.deepEqual([store.state.n, store.past.length], [2, 1]);
});

test("the browser's own fit stands in only until Python has answered", () => {
  const store = opened({ x: [0, 1], y: [0, 1] });
  store.scene.browser_fit = { through_origin: false };
  store.edit({ y: [1, 4] });
  assert.equal(store.values().best_w1, 3);
  answer(store, { best_w1: 3.5 });
  assert.equal(store.values().best_w1, 3.5);
});
