// Follows the app's life: when it is mounted, when it is at rest, and what its handlers return.

import { Refusal } from "./refusal.js";

/** `protocol::shortcut_matched`, which a page has no use for. */
const SHORTCUT_MATCHED = 4;

/** @type {PromiseWithResolvers<void>} */
const mounting = Promise.withResolvers();
mounting.promise.catch(() => {}); // The driver asks later.
let outcomes = 0;

/** A production site has no hooks for specs, so this comes between it and its module. */
export function watchApp() {
  const { instantiate } = WebAssembly;
  /** @type {(module: any, imports: any) => Promise<any>} */
  WebAssembly.instantiate = async (module, imports, ...options) => {
    /** @type {any} */
    const instance = await instantiate(module, imports, .../** @type {[]} */ (options));
    if (!imports?.weft) return instance;
    const { mount, dispatch } = instance.exports;
    const exports = {
      ...instance.exports,
      /** @param {number} id */
      mount(id) {
        mounting.resolve();
        return mount(id);
      },
      /** @param {number[]} numbers */
      dispatch(...numbers) {
        const outcome = dispatch(...numbers);
        outcomes |= outcome;
        return outcome;
      },
    };
    return { exports };
  };

  // The driver has heard of each of these itself, and needs only to stop waiting.
  const giveUp = () => mounting.resolve();
  addEventListener("unhandledrejection", giveUp);
  const { error } = console;
  console.error = (...parts) => {
    error(...parts);
    if (String(parts[0]).startsWith("weft: ")) giveUp();
  };
  addEventListener(
    "error",
    ({ target }) => {
      if (target === window) giveUp();
      if (!(target instanceof HTMLScriptElement)) return;
      const script = target.getAttribute("src") ?? "an inline script";
      mounting.reject(new Refusal(`page-failed: cannot load ${script}, or what it imports`));
    },
    { capture: true },
  );
}

export function forgetOutcomes() {
  outcomes = 0;
}

/**
 * Scroll, resize and focus events come with a frame, and the executor ends some work in a timer.
 * @returns {Promise<void>}
 */
const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** Fonts and pictures move boxes as they arrive. */
const isLoading = () =>
  document.fonts.status === "loading" ||
  [...document.images].some((image) => !image.complete && image.loading !== "lazy");

export async function comeToRest() {
  do await nextFrame();
  while (isLoading());
}

export const appActions = {
  mounted: () => mounting.promise,
  rest() {},
  shortcutMatched: () => (outcomes & SHORTCUT_MATCHED) !== 0,

  /** @type {(width: number, height: number) => Promise<void>} */
  async awaitViewport(width, height) {
    while (innerWidth !== width || innerHeight !== height) await comeToRest();
  },

  finishAnimations() {
    for (const animation of document.getAnimations()) {
      const ends = animation.effect?.getComputedTiming().endTime !== Infinity;
      if (ends && animation.playbackRate) animation.finish();
    }
  },
};
