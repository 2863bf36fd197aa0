// The tests' side of the page: it loads the scenes, and records what they do.

import { load } from "/scenes/weft.js";

/** Wraps a method, to be told of each call's result. */
function watch(owner, name, hear) {
  const original = owner[name];
  owner[name] = function (...args) {
    const result = original.apply(this, args);
    hear(result, this);
    return result;
  };
}

/** Keeps the module's exports, which the executor does not hand out. */
watch(WebAssembly, "instantiate", async (instance) => (stage.wasm = (await instance).exports));

const clones = new WeakSet();
watch(Node.prototype, "cloneNode", (clone) => clones.add(clone));

const observing = new Set();
for (const { prototype } of [MutationObserver, ResizeObserver]) {
  watch(prototype, "observe", (_, observer) => observing.add(observer));
  watch(prototype, "disconnect", (_, observer) => observing.delete(observer));
}

// Unlike the console's messages, these can be read as soon as they are written.
const lines = [];
console.log = (line) => lines.push(line);

function send(element, type, detail) {
  element.dispatchEvent(new CustomEvent(type, { detail }));
}

const stage = (window.stage = {
  lines,
  observing,
  send,

  async load(options) {
    stage.app = await load("/scenes/app.wasm", options);
  },

  /** Mounts the app and shows a scene. The second time that it is shown, it is a clone. */
  show(name, container, cloned = false) {
    const mounted = stage.app.mount(container);
    const root = container.querySelector(":is(:scope, :host) > main:last-of-type");
    for (const step of cloned ? [name, "", name] : [name]) send(root, "show", step);
    const scene = root.firstElementChild;
    if (clones.has(scene) !== cloned) throw new Error(`${name} was not made as the test meant`);
    return { ...mounted, scene };
  },

  /** Timers run in order, so this waits for those that the executor has set. */
  timers: () => new Promise((resolve) => setTimeout(resolve)),

  /** Waits until a whole frame has run, with its scroll events and observers. */
  frame: () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
});
