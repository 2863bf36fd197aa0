// The workloads, on alien-signals. trial.cpp has the same ones, line for line.

import { computed, effect, effectScope, endBatch, signal, startBatch } from "alien-signals";

const size = 500;
const writes = 200;
const population = 10_000;

let checksum = 0;
let head = signal(0);
let work = () => {};
let disposeScope = () => {};

/** @param {() => number} value */
function watch(value) {
  effect(() => {
    checksum = (checksum + value() + 1) | 0;
  });
}

function writeToHead() {
  for (let i = 1; i <= writes; i++) head(i);
}

function populate() {
  for (let i = 0; i < population; i++) {
    const own = signal(i);
    watch(computed(() => own() + head()));
  }
}

function deep() {
  let last = computed(() => head() + 1);
  for (let i = 1; i < size; i++) {
    const previous = last;
    last = computed(() => previous() + 1);
  }
  watch(last);
  return writeToHead;
}

function broad() {
  for (let i = 0; i < size; i++) watch(computed(() => head() + i));
  return writeToHead;
}

function diamond() {
  const sides = Array.from({ length: size }, (_, i) => computed(() => head() + i));
  watch(
    computed(() => {
      let sum = 0;
      for (let i = 0; i < sides.length; i++) sum += sides[i]();
      return sum;
    }),
  );
  return writeToHead;
}

function dynamic() {
  for (let i = 0; i < size; i++) {
    const odd = signal(i);
    const even = signal(i + size);
    watch(computed(() => (head() % 2 !== 0 ? odd() : even())));
  }
  return writeToHead;
}

function cellx() {
  const inputs = [head, signal(0), signal(0), signal(0)];
  /** @type {(() => number)[]} */
  let layer = inputs;
  for (let i = 0; i < size / 4; i++) {
    const [a, b, c, d] = layer;
    layer = [
      computed(() => b()),
      computed(() => a() - c()),
      computed(() => b() + d()),
      computed(() => c()),
    ];
    for (const cell of layer) watch(cell);
  }
  return () => {
    for (let i = 1; i <= writes; i++) {
      startBatch();
      for (let k = 0; k < 4; k++) inputs[k](i * (k + 1));
      endBatch();
    }
  };
}

function create() {
  return () => {
    disposeScope = effectScope(populate);
  };
}

function dispose() {
  populate();
  return () => disposeScope();
}

const workloads = [deep, broad, diamond, dynamic, cellx, create, dispose];

/** How many nodes each workload runs, creates or disposes of. */
export const nodes = [
  writes * (size + 1),
  writes * size * 2,
  writes * (size + 2),
  writes * size * 2,
  writes * size * 2,
  population * 3,
  population * 3,
];

/** @param {number} workload */
export function prepare(workload) {
  checksum = 0;
  head = signal(0);
  disposeScope = effectScope(() => {
    work = workloads[workload]();
  });
}

export function run() {
  work();
}

export function finish() {
  head(writes + 1);
  disposeScope();
  return checksum;
}
