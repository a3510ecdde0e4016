import assert from "node:assert/strict";
import test from "node:test";
import { ticksIn } from "../../ui/stage/figures/box.js";
import { angleOf, Camera, clipped } from "../../ui/stage/figures/camera.js";

const rounded = (places) => places.map((place) => place.map((each) => +each.toFixed(3) + 0));

test("a polygon is cut at the walls of the box, and one outside it is gone", () => {
  const triangle = [
    [0, 0, 0],
    [2, 0, 0],
    [0, 1, 0],
  ];
  const expected = [
    [0, 0, 0],
    [1, 0, 0],
    [1, 0.5, 0],
    [0, 1, 0],
  ];
  assert.deepEqual(rounded(clipped(triangle)), expected);
  assert.deepEqual(clipped(triangle.map(([x, y]) => [x, y, 3])), []);
});

test("ticks are round, and inside their range", () => {
  assert.deepEqual(ticksIn([0.05, 0.52], 5), [0.1, 0.2, 0.3, 0.4, 0.5]);
  assert.deepEqual(ticksIn([-3, 11], 3), [0, 5, 10]);
});

test("what lies toward the eye is in front, and the picture is no mirror image", () => {
  const size = { width: 400, height: 400 };
  const camera = new Camera({ equal_scales: true }, angleOf([0, -2, 0]), size, 1);
  const [origin, x, y, z] = [-1, 0, 1, 2].map((axis) =>
    camera.see([0, 1, 2].map((k) => +(k === axis))),
  );
  assert.ok(x.x > origin.x && z.y < origin.y && y.depth < origin.depth);
});
