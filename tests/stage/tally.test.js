import assert from "node:assert/strict";
import test from "node:test";
import { resultRows, rowOf, spreadOf, straysFirst } from "../../ui/stage/hall/tally.js";

const roundOf = (rows, removed = [], late = []) => ({
  answers: { ...rows.map((row) => [row].flat()) },
  removed,
  late,
});
const poll = (kind, rounds, more) => ({
  ...{ kind, rounds, title: "T", question: "Q", options: [], columns: [], right: null },
  ...more,
});

test("a choice counts each option in the last two rounds, less what was removed", () => {
  const rounds = [roundOf([1]), roundOf([1, 1, 3]), roundOf([3, 3, 1], [2])];
  const { counts } = spreadOf(poll("choice", rounds, { options: ["a", "b", "c"] }));
  assert.deepEqual(counts, [
    [2, 0, 1],
    [0, 0, 2],
  ]);
});

test("typed numbers show the commonest in order, and the rest together", () => {
  const { rows, counts } = spreadOf(poll("number", [roundOf([9, 9, 0, 0, 0, 5, 5, 7, 7, 1, 2])]));
  assert.deepEqual(rows, [[0], [5], [7], [9], []]);
  assert.deepEqual(counts, [[3, 2, 2, 2, 2]]);
  const rare = poll("number", [roundOf([9, 9, 0, 0, 0, 5, 5, 7, 7, 1, 2])], { right: 2 });
  assert.deepEqual(spreadOf(rare).rows, rows);
  assert.deepEqual(spreadOf(rare, true).rows, [[0], [2], [5], [9], []]);
});

test("every placed mark falls in one of a few ranges", () => {
  const sets = [
    [0.3, 0.6, 0.1],
    [10, 35, 60],
    [-5, 1e100],
    [1, 1 + 2e-16],
    [1e15, 1e15 + 1],
    [4, 4],
  ];
  for (let k = 1; k < 200; k++) sets.push([Math.sin(k), k / 10, 0.1 * k * Math.cos(k)]);
  for (const values of sets) {
    const { rows, counts } = spreadOf(poll("mark", [roundOf(values)]));
    assert.ok(rows.length <= 7 && values.every((value) => rowOf(rows, value) >= 0), `${values}`);
    assert.equal(
      counts[0].reduce((a, b) => a + b),
      values.length,
    );
  }
});

test("the answer that is far off in any one number is listed first", () => {
  const round = roundOf([
    [170, 40],
    [175, 42],
    [172, 50],
    [180, 43],
    [165, 41],
  ]);
  assert.equal(straysFirst(round)[0].student, 2);
});

test("the results have a row for each answer, and a column for each number on a figure", () => {
  const polls = {
    a: poll("choice", [roundOf([2, 1], [1]), roundOf([1], [], [0])], {
      options: ["no", "yes"],
      right: 2,
    }),
    b: poll("gather", [roundOf([[1.5, 0]])], { columns: ["w0", "w1"] }),
    c: poll("gather", [roundOf([])], { columns: ["unused"] }),
  };
  assert.deepEqual(resultRows({ polls }, { say: (key) => key.split(".")[2] }), [
    ["slide", "question", "round", "student", "answer", "correct", "late", "w0", "w1"],
    ["T", "Q", 1, 1, "yes", 1, 0, undefined, undefined],
    ["T", "Q", 2, 1, "no", 0, 1, undefined, undefined],
    ["T", "Q", 1, 1, null, null, 0, 1.5, 0],
  ]);
});
