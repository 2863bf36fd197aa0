// Checks and links a Wasm module. boundary.cpp is the module's side.

import { readText } from "./memory.js";
import { VERSION } from "./protocol.js";

const START = "weft_protocol_";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(id: number) => number} mount
 * @property {(mount: number) => void} unmount
 * @property {(size: number) => number} text
 * @property {(...numbers: number[]) => number} dispatch
 */

/**
 * Prints a fraction for `weft::Digits`.
 * @param {number} number
 * @param {number} digits decimals, or -1 for a double's shortest form and -2 for a float's
 */
function formatNumber(number, digits) {
  if (digits >= 0) return number.toFixed(digits);
  for (let precision = 1; digits === -2 && precision < 10; precision++) {
    const rounded = +number.toPrecision(precision);
    if (Math.fround(rounded) === number) return "" + rounded;
  }
  return "" + number;
}

/**
 * @param {string | URL} url
 * @param {(mount: number, words: number, count: number, text: number, size: number) => void} commit
 * @param {(message: string, fatal: boolean) => void} report
 * @returns {Promise<{wasm: Exports, start: () => void}>}
 */
export async function link(url, commit, report) {
  const module = await WebAssembly.compileStreaming(fetch(url));
  const start = WebAssembly.Module.exports(module).find(({ name }) => name.startsWith(START))?.name;
  if (start !== START + VERSION) {
    const found = start ? `speaks protocol ${start.slice(START.length)}` : "is not a Weft app";
    throw new Error(
      `weft: ${url} ${found}, but this weft.js speaks protocol ${VERSION}. ` +
        "Serve both from the same build.",
    );
  }
  const foreign = WebAssembly.Module.imports(module).find((entry) => entry.module !== "weft");
  if (foreign) throw new Error(`weft: ${url} calls ${foreign.name}, which a page does not have.`);

  /** @type {(address: number, size: number) => string} */
  const read = (address, size) => readText(wasm.memory.buffer, address, size);
  let unfinishedLine = "";
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const weft = {
    commit,
    report: (address, size, fatal) => report(read(address, size), !!fatal),
    format: (address, number, digits) =>
      new TextEncoder().encodeInto(
        formatNumber(number, digits),
        new Uint8Array(wasm.memory.buffer, address),
      ).written,
    print(address, size) {
      const lines = (unfinishedLine + read(address, size)).split("\n");
      unfinishedLine = lines.pop() ?? "";
      for (const line of lines) console.log(line);
    },
  };
  const { exports } = await WebAssembly.instantiate(module, { weft });
  const wasm = /** @type {Exports} */ (/** @type {unknown} */ (exports));
  return {
    wasm,
    start() {
      wasm._initialize();
      /** @type {() => void} */ (exports[start])();
    },
  };
}
