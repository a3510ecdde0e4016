import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, changes } from "../../ui/stage/channel/changes.js";

test("one moved point of thousands is sent alone", () => {
  const x = Array.from({ length: 5000 }, (_, i) => i);
  const [old, fresh] = [{ state: { x, y: x } }, { state: { x, y: x.with(7, 0.5) } }];
  assert.deepEqual(changes(old, fresh), { state: { y: { 7: [0.5] } } });
});

test("the changes turn any value into any other", () => {
  const values = [null, 0, "a", [], [1], [1, 2], [[1], 2], {}, { a: 1 }, { a: [1] }, { b: null }];
  for (const old of values)
    for (const fresh of values) assert.deepEqual(changed(old, changes(old, fresh)), fresh);
});
