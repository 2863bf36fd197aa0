/** @returns {import("../port/real.js").Service} */
export default () => ({
  calls: { close: () => window.close() },
  watches: {
    "watch-close"(_, { signal }) {
      // `closed` is set as soon as the browser allows the app's own `close`.
      addEventListener("beforeunload", (event) => window.closed || event.preventDefault(), {
        signal,
      });
    },
  },
});
