// Does what native_main.cpp does, for the Wasm module that it is given or else for the peer.
//
//   node bench/signals/node_main.mjs [MODULE.wasm]

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

/** @typedef {{ prepare(workload: number): void, run(): void, finish(): number }} Trial */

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

const [wasm] = process.argv.slice(2);
/** @type {Trial} */
const trial = await (wasm ? loadWasm(wasm) : import("./peer.mjs"));

for await (const workload of createInterface(process.stdin)) {
  trial.prepare(Number(workload));
  const start = process.hrtime.bigint();
  trial.run();
  const time = process.hrtime.bigint() - start;
  console.log(`${time} ${trial.finish() >>> 0}`);
}
