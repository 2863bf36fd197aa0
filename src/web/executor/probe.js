// What the inspector is told. A development site has inspector/probe.js in this file's place, and
// minifying removes every call to these.

/* eslint-disable no-unused-vars */

/** @param {unknown[]} blocks those of the mount that is being made */
export function noteBlocks(blocks) {}
/** @type {(wasm: object, handle: number, container: Node) => void} */
export function noteMount(wasm, handle, container) {}
/** @type {(wasm: object, handle: number) => void} */
export function noteUnmount(wasm, handle) {}
export function noteTurnStart() {}
export function noteTurnEnd() {}
