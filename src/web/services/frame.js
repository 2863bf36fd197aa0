/** @param {number} milliseconds */
const timeField = (milliseconds) => String(Math.round(milliseconds * 1000));

/** @returns {import("../port/real.js").Service} */
export default () => ({
  calls: { now: () => [timeField(performance.now())] },
  jobs: {
    next: (_, { signal }) =>
      new Promise((done) => {
        const request = requestAnimationFrame((time) => done([timeField(time), "false"]));
        signal.addEventListener("abort", () => cancelAnimationFrame(request));
      }),
  },
});
