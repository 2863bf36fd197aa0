// Runs a Weft app in a page:
//
//     const app = await load("app.wasm");
//     const mounted = app.mount(document.querySelector("#app"));
//     mounted.unmount();

import { instantiate } from "./instance.js";
import { textReader } from "./memory.js";
import { compile } from "./module.js";
import { createMount } from "./mount.js";
import { noteMount, noteTurnEnd, noteTurnStart, noteUnmount } from "./probe.js";

const LONGEST_DIAGNOSTIC = 512;
const MOST_ROUNDS = 1000;

/**
 * @typedef {object} Options
 * @property {(message: string, fatal: boolean) => void} [report] takes diagnostics in place of the
 *   console. After a fatal one, the app's pages stay as they are and nothing more runs.
 * @property {(turn: {commands: Uint8Array, text: Uint8Array}) => void} [trace] is given a copy of
 *   each turn's bytes.
 * @property {string | URL} [base] the folder that is the app's "/", if not that of its module
 * @property {object} [script] functions and guests for the app, as a SCRIPT would export them
 */

/**
 * @typedef {object} App
 * @property {(container: Element | ShadowRoot) => {unmount: () => void}} mount shows the app after
 *   the container's children, any number of times. The container must be in the tree where it will
 *   stay, which gets the styles.
 * @property {(name: string, ...values: unknown[]) => Promise<any>} [call] calls a function that the
 *   app has exposed
 */

/**
 * @param {string | URL} url of the app's Wasm module
 * @param {Options} [options]
 * @returns {Promise<App>}
 */
export async function load(url, options = {}) {
  const { report = (message) => console.error("weft: " + message), trace } = options;
  const encoder = new TextEncoder();
  /** @type {Map<number, import("./mount.js").Mount>} */
  const mounts = new Map();
  /** @type {(() => unknown)[]} */
  const waiting = [];
  let mountCount = 0;
  let running = false;
  let poisoned = false;

  /**
   * @param {string} message
   * @param {unknown} [error] has the stack
   */
  function poison(message, error = new Error()) {
    if (poisoned) return;
    poisoned = true;
    for (const mount of mounts.values()) mount.stop();
    services?.stop();
    report(message.slice(0, LONGEST_DIAGNOSTIC), true);
    dispatchEvent(new ErrorEvent("weft-crash", { message, error }));
  }

  /**
   * Calls into the module. A DOM call can raise an event in the middle of a commit, and that waits.
   * @template T
   * @param {() => T} call
   * @returns {T | undefined}
   */
  function enter(call) {
    if (poisoned) return;
    if (running) return void waiting.push(call);
    running = true;
    noteTurnStart();
    try {
      const result = call();
      for (let round = 0; waiting.length; round++) {
        if (round === MOST_ROUNDS) return void poison("focus-loop: handlers keep raising events");
        for (const next of waiting.splice(0)) next();
      }
      return result;
    } catch (error) {
      poison("crashed: " + error, error);
    } finally {
      waiting.length = 0;
      running = false;
      noteTurnEnd();
    }
  }

  /** @type {(mount: number, words: number, count: number, text: number, size: number) => void} */
  function commit(id, address, count, textAddress, textSize) {
    const { buffer } = wasm.memory;
    trace?.({
      commands: new Uint8Array(buffer, address, 4 * count).slice(),
      text: new Uint8Array(buffer, textAddress, textSize).slice(),
    });
    const words = new Uint32Array(buffer, address, count);
    mounts.get(id)?.apply(words, textReader(buffer, textAddress, textSize));
  }

  const [module, start, usesServices] = await compile(url);
  /** @type {import("../port/connect.js").Connection | undefined} */
  const services = usesServices
    ? (await import(`${new URL("services.js", new Request(url).url)}`)).default(
        module,
        enter,
        report,
        options,
      )
    : undefined;
  /** @type {import("./module.js").Exports & Record<string, any>} */
  const wasm = await instantiate(module, { commit, ...services?.imports }, (message, fatal) =>
    fatal ? poison(message) : report(message, false),
  );

  /** @type {App} */
  const app = {
    mount(container) {
      if (!(container instanceof Element || container instanceof ShadowRoot)) {
        throw new TypeError("weft: mount takes an element or a shadow root of this page");
      }
      const id = mountCount++;
      let handle = 0;
      const mount = createMount(container, (isCurrent, block, listener, [text, code, ...numbers]) =>
        enter(() => {
          if (!isCurrent()) return 0;
          const bytes = encoder.encode(text + code);
          const address = wasm.text(bytes.length);
          new Uint8Array(wasm.memory.buffer).set(bytes, address);
          return wasm.dispatch(handle, block, listener, encoder.encode(code).length, ...numbers);
        }),
      );
      mounts.set(id, mount);
      if (poisoned) mount.remove();
      enter(() => (handle = wasm.mount(id)));
      noteMount(wasm, handle, container);

      function leave() {
        noteUnmount(wasm, handle);
        // Through the map, so that a handle that is kept does not keep the nodes.
        mounts.get(id)?.remove();
        if (mounts.delete(id) && !poisoned) wasm.unmount(handle);
      }
      return {
        /** Runs the app's cleanups, and takes all that it added out of the page. */
        unmount() {
          if (poisoned) leave();
          else enter(leave);
        },
      };
    },
  };
  services?.start(wasm, app);
  enter(() => {
    wasm._initialize();
    wasm[start]();
  });
  return app;
}
