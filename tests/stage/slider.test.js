import assert from "node:assert/strict";
import { test } from "node:test";
import "./browser.js";

const { valueAt } = await import("../../ui/stage/controls/slider.js");

test("a slider's values are whole steps from its low end", () => {
  const values = (slider, notches) => notches.map((notch) => valueAt(slider, notch));
  assert.deepEqual(values({ low: 1, high: 39, step: 2 }, [0, 1, 19]), [1, 3, 39]);
  assert.deepEqual(values({ low: -0.3, high: 1, step: 0.1 }, [0, 3, 4]), [-0.3, 0, 0.1]);
});
