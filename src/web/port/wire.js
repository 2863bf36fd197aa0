// Fields, in and out of a module's memory. src/services/port_wasm.cpp is the module's side.

/**
 * Text crosses as UTF-8. Pieces are joined as they are copied in, so a large body is copied once.
 * @typedef {string | Uint8Array | Uint8Array[]} Field
 */

/**
 * @typedef {object} Reply
 * @property {"done" | "failed" | "more"} kind
 * @property {Field[]} fields
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} field
 * @property {(id: bigint, kind: number) => void} weft_deliver
 * @property {() => void} work
 */

/**
 * In the order of `port::Reply::Kind`.
 * @type {Reply["kind"][]}
 */
export const KINDS = ["done", "failed", "more"];

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {Uint8Array} field */
export const textOf = (field) => decoder.decode(field);

/** @param {Uint8Array} field */
export const numberOf = (field) => Number(textOf(field));

/**
 * These are views, which are good only until the module runs again.
 * @param {Exports} wasm
 * @param {number} address of each field's address and size
 * @param {number} count
 */
export function readFields({ memory: { buffer } }, address, count) {
  const words = new Uint32Array(buffer, address >>> 0, 2 * count);
  return Array.from(
    { length: count },
    (_, index) => new Uint8Array(buffer, words[2 * index], words[2 * index + 1]),
  );
}

/**
 * @param {Exports} wasm
 * @param {Field[]} fields
 */
export function writeFields(wasm, fields) {
  for (const field of fields) {
    const pieces = [typeof field === "string" ? encoder.encode(field) : field].flat();
    let address = wasm.field(pieces.reduce((size, piece) => size + piece.length, 0)) >>> 0;
    // Only now, since making room may have grown the memory.
    const memory = new Uint8Array(wasm.memory.buffer);
    for (const piece of pieces) {
      memory.set(piece, address);
      address += piece.length;
    }
  }
}

/**
 * Writes a reply's fields, and returns its kind's number.
 * @param {Exports} wasm
 * @param {Reply} reply
 */
export function writeReply(wasm, { kind, fields }) {
  writeFields(wasm, fields);
  return KINDS.indexOf(kind);
}
