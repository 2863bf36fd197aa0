/** @returns {import("../port/real.js").Service} */
export default function () {
  // Chromium asks during `close`. The standard has it ask later, once `closed` is set.
  let closing = false;

  return {
    calls: {
      close() {
        closing = true;
        window.close();
        closing = false;
      },
    },

    watches: {
      "watch-close"(_, { signal }) {
        /** @param {Event} event */
        const ask = (event) => closing || window.closed || event.preventDefault();
        addEventListener("beforeunload", ask, { signal });
      },
    },
  };
}
