// Text in the module's memory. A view of that memory dies when it grows, so none is kept.

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * @param {ArrayBufferLike} buffer
 * @param {number} address
 * @param {number} size
 */
export const readText = (buffer, address, size) =>
  decoder.decode(new Uint8Array(buffer, address, size));

/**
 * @param {ArrayBufferLike} buffer
 * @param {number} address of a C string
 */
export const readName = (buffer, address) =>
  readText(buffer, address, new Uint8Array(buffer, address).indexOf(0));

/**
 * Returns a function that takes a turn's strings in order, by their sizes in bytes.
 * @param {ArrayBufferLike} buffer
 * @param {number} address
 * @param {number} total
 * @returns {(size: number) => string}
 */
export function textReader(buffer, address, total) {
  const all = readText(buffer, address, total);
  let offset = 0;
  // Equal lengths mean one character for each byte, so the one decoding serves every string.
  return all.length === total
    ? (size) => all.slice(offset, (offset += size))
    : (size) => (size === total ? all : readText(buffer, address + (offset += size) - size, size));
}
