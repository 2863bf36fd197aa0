import { textOf } from "../port/wire.js";

/** @type {Record<string, string>} */
const queries = {
  dark: "(prefers-color-scheme: dark)",
  "high-contrast": "(prefers-contrast: more), (forced-colors)",
  "reduced-motion": "(prefers-reduced-motion)",
};

/** @param {Uint8Array} name */
const queryFor = (name) => matchMedia(queries[textOf(name)]);

/** @returns {import("../port/real.js").Service} */
export default () => ({
  calls: { get: ([name]) => [String(queryFor(name).matches)] },
  watches: {
    watch: ([name], { signal, more }) =>
      queryFor(name).addEventListener("change", (event) => more(String(event.matches)), { signal }),
  },
});
