import assert from "node:assert/strict";
import { test } from "node:test";

import { asFileText, readNumber, readTable } from "../../ui/stage/common/parse.js";
import { isSeveralCells } from "../../ui/stage/panels/paste.js";

const PAIRS = { fewest: 2, most: 2 };
const NAMED = { fewest: 3, most: 3, named: true };

/** Each case is a text, its readings in English and, if they differ, those in Croatian. */
function check(title, read, cases) {
  for (const [text, english, croatian = english] of cases) {
    test(`${title}: ${JSON.stringify(text)}`, () => {
      assert.deepEqual([read(text, "."), read(text, ",")], [english, croatian]);
    });
  }
}
const tableOf = (columns) => (text, mark) => readTable(text, mark, columns).readings;

check("a typed number", readNumber, [
  ["23,4", [23.4]],
  ["23.4", [23.4]],
  ["1,234", [1.234, 1234], [1.234]],
  ["1.234", [1.234], [1.234, 1234]],
  ["0,123", [0.123]],
  ["1,234.5", [1234.5]],
  ["1.234.567", [1234567]],
  ["−12 345,6", [-12345.6]],
  ["1,5E-3", [0.0015]],
  ["1/2", [0.5]],
  ["0/2", [0]],
  ["−1,5 / 3", [-0.5]],
  ["1,500/3", [0.5, 500], [0.5]],
  ...["", "-", "1,2,3", "2 3", "0x1", "nan", "1e999", "1e-999"].map((text) => [text, []]),
  ...["1/0", "1/2/3", "1/", "1 1/2", "01/02", "1e-300/1e300"].map((text) => [text, []]),
]);

check("two columns", tableOf(PAIRS), [
  [
    "1,2\n3,4",
    [
      [
        [1, 2],
        [3, 4],
      ],
    ],
  ],
  [
    "1,5 2,5\n\n3 4\n",
    [
      [
        [1.5, 2.5],
        [3, 4],
      ],
    ],
  ],
  [
    "1,5, 2,5\n3, 4",
    [
      [
        [1.5, 2.5],
        [3, 4],
      ],
    ],
  ],
  ["1,234;2,5", [[[1.234, 2.5]]]],
  ["1,234\t2.5", [[[1234, 2.5]]]],
  ["1,234\t2", [[[1.234, 2]], [[1234, 2]]], [[[1.234, 2]]]],
  ['x1,y\n"1,5","2,5"', [[[1.5, 2.5]]]],
  [
    "1/2 3/4\n1 2",
    [
      [
        [0.5, 0.75],
        [1, 2],
      ],
    ],
  ],
  [
    "(0,4), (1,1)",
    [
      [
        [0, 4],
        [1, 1],
      ],
    ],
  ],
  [
    "(0; 4); (1; 1)",
    [
      [
        [0, 4],
        [1, 1],
      ],
    ],
  ],
  [
    "(x, y)\n(0, 4),\n(1, 1/2)\n",
    [
      [
        [0, 4],
        [1, 0.5],
      ],
    ],
  ],
  [
    "{(0,4);(1,1)}",
    [
      [
        [0, 4],
        [1, 1],
      ],
    ],
  ],
  [
    "[[0, 4], [1, 1]]",
    [
      [
        [0, 4],
        [1, 1],
      ],
    ],
  ],
  [
    "(0,5; 4), (1; 1,5)",
    [
      [
        [0.5, 4],
        [1, 1.5],
      ],
    ],
  ],
  [
    "(0,5, 4), (1, 1,5)",
    [
      [
        [0.5, 4],
        [1, 1.5],
      ],
    ],
  ],
  ...["1\t2\n3", "1\t2\t3", "1\t\n3\t4", "(0,5,4)", "(0,4), (1,1", "(0,4), 7"].map((text) => [
    text,
    [],
  ]),
]);

check("any width", tableOf({ fewest: 1, most: 4 }), [
  [
    "1,2\n3,4",
    [
      [[1.2], [3.4]],
      [
        [1, 2],
        [3, 4],
      ],
    ],
  ],
  [
    "(1,2), (3,4)",
    [
      [
        [1, 2],
        [3, 4],
      ],
    ],
  ],
  ["(1,2, 3)", [[[1.2, 3]], [[1, 2, 3]]], [[[1.2, 3]]]],
]);

const CLASSES = [
  [
    ["Tree of depth 2", 0.1, 8],
    ["3-NN", 0.25, 30],
  ],
];
check("named rows", tableOf(NAMED), [
  ["Tree of depth 2\t0.1\t8\n3-NN\t1/4\t30\n", CLASSES],
  ["Tree of depth 2;0,1;8\n3-NN;0,25;30", CLASSES],
  ["Tree of depth 2,0.1,8\n3-NN,0.25,30", CLASSES],
  ["Tree of depth 2, 0,1, 8\n3-NN, 0,25, 30", CLASSES],
  ["Tree of depth 2 0,1 8\n3-NN  0,25  30", CLASSES],
  ["class error VC(H)\nTree of depth 2 0.1 8\n3-NN 0.25 30", CLASSES],
  ["(Tree of depth 2, 0.1, 8), (3-NN, 0.25, 30)", CLASSES],
  ["SVM (RBF), wide, 0, 8", [[["SVM (RBF), wide", 0, 8]]]],
  [
    "0.1 8\n0.2 3",
    [
      [
        ["", 0.1, 8],
        ["", 0.2, 3],
      ],
    ],
  ],
  ["SVM,0,1,8", []],
  ["SVM 0.1 many\nTree 0.2 3", []],
]);

check("into a cell of names", tableOf({ ...NAMED, fewest: 1 }), [
  ["Tree 1\nTree 2", [[["Tree 1"], ["Tree 2"]]]],
  [
    "Tree 1 0.5 3\nTree 2 0.1 4",
    [
      [
        ["Tree 1", 0.5, 3],
        ["Tree 2", 0.1, 4],
      ],
    ],
  ],
  ["Tree 1 0.5 3\nTree", []],
]);

check("several cells", (text, mark) => isSeveralCells(text, mark, PAIRS), [
  ...["(0,4)", "1 2", "1;2", "1\n2"].map((text) => [text, true]),
  ...["0,4", "1 234", "1 / 2", "7\n", "oops"].map((text) => [text, false]),
]);

check("more than a name", (text, mark) => isSeveralCells(text, mark, NAMED), [
  ["Tree 2 0.1 8", true],
  ...["Tree 2", "SVM (RBF, wide)", "a; b"].map((text) => [text, false]),
]);

check("for the reader of files", asFileText, [
  ["(0,4), (1,1)", "0\t4\n1\t1"],
  ["(x; y) (0,5; 1/4)", "x\ty\n0.5\t0.25"],
  ["(a, 1), (b, 2)", "a, 1\nb, 2"],
  ["mass,time\n1/2,3\n1.5,4", "mass\ttime\n0.5\t3\n1.5\t4"],
  ...["1,5;2\n3;4", "1/2/2020,3", "01/02,3\n11/12,4", "(5)\t(3)"].map((text) => [text, text]),
]);
