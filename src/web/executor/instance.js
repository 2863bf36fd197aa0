// Makes an instance of a module, in a page or in a Worker.

import { readText } from "./memory.js";
import { formatNumber } from "./numbers.js";

/** @type {{weftIds?: number}} Each site in a page has its own copy of this file. */
const shared = /** @type {object} */ (globalThis);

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
 * @param {WebAssembly.Module} module
 * @param {object} imports those beyond what any instance has
 * @param {(message: string, fatal: boolean) => void} report
 * @returns {Promise<any>} its exports
 */
export async function instantiate(module, imports, report) {
  const printers = [linePrinter("log"), linePrinter("error")];
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const weft = {
    ...imports,
    report: (address, size, fatal) => report(readText(wasm.memory.buffer, address, size), !!fatal),
    format: (address, number, digits) =>
      new TextEncoder().encodeInto(
        formatNumber(number, digits),
        new Uint8Array(wasm.memory.buffer, address),
      ).written,
    parse: (address, size) => +readText(wasm.memory.buffer, address, size),
    id: () => (shared.weftIds = (shared.weftIds ?? 0) + 1),
    print: (address, size, isError) =>
      printers[isError](new Uint8Array(wasm.memory.buffer, address, size)),
  };
  /** @type {any} */
  const wasm = (await WebAssembly.instantiate(module, { weft })).exports;
  return wasm;
}
