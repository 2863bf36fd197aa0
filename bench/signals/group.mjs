// The reactive core, natively and as Wasm, beside alien-signals.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { root } from "../../tools/project_files.mjs";
import { compare, geometricMean, interleave } from "../sampling.mjs";

/** @import { Figure, Options } from "../figure.js" */
/** @typedef {{ prepare(workload: number): void, run(): void, finish(): number }} Trial */
/** @typedef {(workload: number) => Promise<{ nanoseconds: number, checksum: number }>} Contender */

/** In the order of trial.cpp and peer.mjs. */
export const cases = ["deep", "broad", "diamond", "dynamic", "cellx", "create", "dispose"];

const targets = [
  { name: "native", floor: 0.6, goal: 0.25 },
  { name: "wasm", floor: 0.8, goal: 0.5 },
];

// Enough for V8 to finish optimising both the peer and the Wasm module.
const warmUps = 15;

/**
 * @param {Options} options
 * @returns {Promise<Figure[]>}
 */
export async function measure({ cases: chosen, samples = 60 }) {
  const peer = await import("./peer.mjs");
  const wasm = await loadWasm(path.join(root, "build/web/bin/signals_bench.wasm"));
  const native = startNative(path.join(root, "build/release/bin/signals_bench"));
  const contenders = [native.contender, inProcess(wasm), inProcess(peer), inProcess(peer)];

  /** @param {string} name */
  async function timeWorkload(name) {
    const workload = cases.indexOf(name);
    const { checksum } = await inProcess(peer)(workload);
    /** @param {Contender} contender */
    async function sample(contender) {
      const result = await contender(workload);
      assert.equal(result.checksum, checksum, `Weft and its peer disagree on ${name}`);
      return result.nanoseconds / peer.nodes[workload];
    }
    await interleave(contenders, warmUps, sample);
    return interleave(contenders, samples, sample);
  }

  /** @type {number[][][]} */
  const times = [];
  try {
    for (const name of chosen) times.push(await timeWorkload(name));
  } finally {
    native.stop();
  }

  return targets.map((target, index) => {
    const parts = times.map((all, i) =>
      compare(chosen[i], "ns/node", [all[index], all[2], all[3]]),
    );
    const partial = chosen.length < cases.length;
    return { ...target, ...geometricMean(parts), peer_name: "alien-signals 2", partial, parts };
  });
}

/**
 * @param {Trial} trial
 * @returns {Contender}
 */
function inProcess(trial) {
  return async (workload) => {
    trial.prepare(workload);
    const start = process.hrtime.bigint();
    trial.run();
    const nanoseconds = Number(process.hrtime.bigint() - start);
    return { nanoseconds, checksum: trial.finish() >>> 0 };
  };
}

/** @param {string} file */
async function loadWasm(file) {
  /** @type {(text: number, size: number) => never} */
  const report = (text, size) => {
    throw new Error(Buffer.from(exports.memory.buffer, text, size).toString());
  };
  const { instance } = await WebAssembly.instantiate(readFileSync(file), { weft: { report } });
  const exports = /** @type {Trial & { memory: WebAssembly.Memory, _initialize(): void }} */ (
    instance.exports
  );
  exports._initialize();
  return exports;
}

/** @param {string} program */
function startNative(program) {
  const child = spawn(program, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

  /** @type {Contender} */
  async function contender(workload) {
    child.stdin.write(`${workload}\n`);
    const { value, done } = await lines.next();
    assert.ok(!done, `${program} ended early`);
    const [nanoseconds, checksum] = value.split(" ").map(Number);
    return { nanoseconds, checksum };
  }
  return { contender, stop: () => child.stdin.end() };
}
