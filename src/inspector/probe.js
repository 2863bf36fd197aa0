// Takes the place of executor/probe.js in a development site. It loads no more until F12 is pressed.

/**
 * @typedef {object} Mounted
 * @property {Record<string, any>} wasm
 * @property {number} handle
 * @property {({nodes: Node[]} | undefined)[]} blocks by id
 * @property {Node} container
 */

const TIMES_KEPT = 48;

const subject = {
  /** @type {Set<Mounted>} */
  mounts: new Set(),
  /** @type {number[]} */
  times: [],
  onTurn() {},
};

/** @type {Mounted["blocks"]} */
let newestBlocks = [];
let turnStart = 0;

/** @param {Mounted["blocks"]} blocks */
export function noteBlocks(blocks) {
  newestBlocks = blocks;
}

/** @type {(wasm: Mounted["wasm"], handle: number, container: Node) => void} */
export function noteMount(wasm, handle, container) {
  subject.mounts.add({ wasm, handle, container, blocks: newestBlocks });
  newestBlocks = [];
}

/** @type {(wasm: Mounted["wasm"], handle: number) => void} */
export function noteUnmount(wasm, handle) {
  for (const each of subject.mounts) {
    if (each.wasm === wasm && each.handle === handle) subject.mounts.delete(each);
  }
}

export function noteTurnStart() {
  turnStart = performance.now();
}

export function noteTurnEnd() {
  if (subject.times.push(performance.now() - turnStart) > TIMES_KEPT) subject.times.shift();
  subject.onTurn();
}

addEventListener(
  "keydown",
  async (event) => {
    const modified = event.ctrlKey || event.shiftKey || event.altKey || event.metaKey;
    if (event.key !== "F12" || modified || !subject.mounts.size) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const page = new URL("inspector/script.js", import.meta.url);
    if (!event.repeat) (await import(page.href)).toggle(subject);
  },
  { capture: true },
);
