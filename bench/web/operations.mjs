// The nine operations of js-framework-benchmark.

/**
 * @typedef {object} Operation
 * @property {string} name
 * @property {string} click What is clicked and timed.
 * @property {string} [first] What is clicked once, at the start.
 * @property {string} [before] What is clicked before each sample.
 * @property {number} samples
 * @property {boolean} [script] Whether it counts toward the script figure.
 */

/** @type {(row: number, cell: string) => string} */
const inRow = (row, cell) => `tbody > tr:nth-of-type(${row}) > ${cell}`;

/** @type {Operation[]} */
export const operations = [
  { name: "create", before: "#clear", click: "#run", samples: 10, script: true },
  { name: "replace", first: "#run", click: "#run", samples: 10, script: true },
  { name: "update", first: "#run", click: "#update", samples: 10 },
  {
    name: "select",
    first: "#run",
    before: inRow(5, ".col-md-4 > a"),
    click: inRow(2, ".col-md-4 > a"),
    samples: 10,
  },
  { name: "swap", first: "#run", click: "#swaprows", samples: 10 },
  { name: "remove", first: "#run", click: inRow(4, ".col-md-1 > a > span"), samples: 10 },
  { name: "create-10k", before: "#clear", click: "#runlots", samples: 4, script: true },
  { name: "append", before: "#run", click: "#add", samples: 8, script: true },
  { name: "clear", before: "#run", click: "#clear", samples: 10, script: true },
];
