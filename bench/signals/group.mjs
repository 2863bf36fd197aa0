// The reactive core, natively and as Wasm, beside alien-signals.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import path from "node:path";
import { createInterface } from "node:readline";
import { root } from "../../tools/project_files.mjs";
import { compare, geometricMean, interleave } from "../sampling.mjs";

/** @import { Figure, Options } from "../figure.js" */

/** In the order of trial.cpp and peer.mjs. */
export const cases = ["deep", "broad", "diamond", "dynamic", "cellx", "create", "dispose"];

const targets = [
  { name: /** @type {const} */ ("native"), floor: 0.6, goal: 0.25 },
  { name: /** @type {const} */ ("wasm"), floor: 0.8, goal: 0.5 },
];

// Enough for V8 to finish optimising both the peer and the Wasm module.
const warmUps = 20;

/**
 * @param {Options} options
 * @returns {Promise<Figure[]>}
 */
export async function measure({ cases: chosen, samples = 80 }) {
  /** @type {Awaited<ReturnType<typeof timeWorkload>>[]} */
  const timed = [];
  for (const name of chosen) timed.push(await timeWorkload(name, samples));

  return targets.map((target) => {
    const parts = timed.map((each) => each[target.name]);
    const partial = chosen.length < cases.length;
    return { ...target, ...geometricMean(parts), peer_name: "alien-signals 2", partial, parts };
  });
}

/**
 * @param {string} name
 * @param {number} samples
 */
async function timeWorkload(name, samples) {
  const workload = cases.indexOf(name);
  // Imported late, since the other groups do not install alien-signals.
  const nodes = (await import("./peer.mjs")).nodes[workload];

  // Each workload gets fresh processes. What V8 had learned from the others halved the peer's speed.
  const nodeMain = path.join(import.meta.dirname, "node_main.mjs");
  const contenders = [
    start(path.join(root, "build/release/bin/signals_bench")),
    start(process.execPath, nodeMain, path.join(root, "build/web/signals_bench/app.wasm")),
    start(process.execPath, nodeMain),
    start(process.execPath, nodeMain),
  ];

  try {
    const { checksum } = await contenders[2].run(workload);
    /** @param {ReturnType<typeof start>} contender */
    const sample = async (contender) => {
      const result = await contender.run(workload);
      assert.equal(result.checksum, checksum, `Weft and its peer disagree on ${name}`);
      return result.nanoseconds / nodes;
    };
    await interleave(contenders, warmUps, sample);
    const [native, wasm, peer, again] = await interleave(contenders, samples, sample);
    return {
      native: compare(name, "ns/node", [native, peer, again]),
      wasm: compare(name, "ns/node", [wasm, peer, again]),
    };
  } finally {
    for (const contender of contenders) contender.stop();
  }
}

/**
 * @param {string} program
 * @param {string[]} args
 */
function start(program, ...args) {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    /** @param {number} workload */
    async run(workload) {
      child.stdin.write(`${workload}\n`);
      const { value, done } = await lines.next();
      assert.ok(!done, `${child.spawnargs.join(" ")} ended early`);
      const [nanoseconds, checksum] = value.split(" ").map(Number);
      return { nanoseconds, checksum };
    },
    stop: () => child.stdin.end(),
  };
}
