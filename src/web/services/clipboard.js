import { Failure } from "../port/failure.js";
import { textOf } from "../port/wire.js";

function clipboard() {
  if (!navigator.clipboard) throw new Failure("unavailable", "the clipboard needs a secure page");
  return navigator.clipboard;
}

/** @returns {import("../port/real.js").Service} */
export default () => ({
  jobs: {
    read: async () => [await clipboard().readText()],
    write: ([text]) => clipboard().writeText(textOf(text)),
  },
});
