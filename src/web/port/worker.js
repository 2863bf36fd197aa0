// A Worker's script. It does one piece of work, in a fresh instance of the app's module whose
// `main` never runs.

import { instantiate } from "../executor/instance.js";
import { KINDS, readFields, writeFields, writeReply } from "./wire.js";

/** @typedef {import("./wire.js").Reply} Reply */
/** @typedef {Reply | {kind: "warning", fields: string[]}} Message */

/** @type {import("./wire.js").Exports & {_initialize: () => void}} */
let wasm;

/** @type {(message: Message, transfer?: Transferable[]) => void} */
const post = (message, transfer) => postMessage(message, { transfer });

/** @param {string} reason */
const fail = (reason) => post({ kind: "failed", fields: ["rejected", reason] });

export const imports = {
  commit() {},
  start() {},
  cancel() {},
  call: () =>
    writeReply(wasm, {
      kind: "failed",
      fields: ["unavailable", "background work has no services"],
    }),
  /** @type {(kind: number, address: number, count: number) => void} */
  send(kind, address, count) {
    const copies = readFields(wasm, address, count).map((field) => field.slice());
    post(
      { kind: KINDS[kind], fields: copies },
      copies.map((copy) => copy.buffer),
    );
  },
};

/** @param {{module: WebAssembly.Module, fields: Uint8Array[]}} job */
async function perform({ module, fields }) {
  wasm = await instantiate(module, imports, (message, fatal) =>
    fatal ? fail(message) : post({ kind: "warning", fields: [message] }),
  );
  wasm._initialize();
  writeFields(wasm, fields);
  wasm.work();
}

onmessage = ({ data }) => perform(data).catch((trap) => fail("crashed: " + trap));
