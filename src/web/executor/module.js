// Checks and links a Wasm module. boundary.cpp is the module's side.

import { readText } from "./memory.js";
import { formatNumber } from "./numbers.js";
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
 * Returns a function that takes a stream's bytes, in pieces of any size, and logs each whole line.
 * @param {"log" | "error"} level
 */
function linePrinter(level) {
  const decoder = new TextDecoder();
  let unfinished = "";
  /** @param {Uint8Array} bytes */
  return (bytes) => {
    const lines = (unfinished + decoder.decode(bytes, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) console[level](line);
  };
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

  const printers = [linePrinter("log"), linePrinter("error")];
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const weft = {
    commit,
    report: (address, size, fatal) => report(readText(wasm.memory.buffer, address, size), !!fatal),
    format: (address, number, digits) =>
      new TextEncoder().encodeInto(
        formatNumber(number, digits),
        new Uint8Array(wasm.memory.buffer, address),
      ).written,
    parse: (address, size) => +readText(wasm.memory.buffer, address, size),
    print: (address, size, isError) =>
      printers[isError](new Uint8Array(wasm.memory.buffer, address, size)),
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
