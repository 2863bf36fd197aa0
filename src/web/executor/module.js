// Fetches and checks a Wasm module. boundary.cpp is the module's side.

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
 * @param {string | URL} url
 * @returns {Promise<[module: WebAssembly.Module, start: string, usesServices: boolean]>}
 */
export async function compile(url) {
  const module = await WebAssembly.compileStreaming(fetch(url));
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  const start = names.find((name) => name.startsWith(START));
  if (start !== START + VERSION) {
    const found = start ? `speaks protocol ${start.slice(START.length)}` : "is not a Weft app";
    throw new Error(
      `weft: ${url} ${found}, but this weft.js speaks protocol ${VERSION}. ` +
        "Serve both from the same build.",
    );
  }
  const foreign = WebAssembly.Module.imports(module).find((entry) => entry.module !== "weft");
  if (foreign) throw new Error(`weft: ${url} calls ${foreign.name}, which a page does not have.`);
  return [module, start, /weft_(deliver|assets)/.test(`${names}`)];
}
