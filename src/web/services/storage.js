import { Failure } from "../port/failure.js";
import { textOf } from "../port/wire.js";

/**
 * Where storage is blocked, some browsers throw a SecurityError here and others give null.
 * @param {Uint8Array} area
 */
function storageOf(area) {
  const storage = textOf(area) === "session" ? sessionStorage : localStorage;
  if (!storage) throw new Failure("unavailable", "this browser's storage is turned off");
  return storage;
}

/** @returns {import("../port/real.js").Service} */
export default () => ({
  calls: {
    get([area, key]) {
      const value = storageOf(area).getItem(textOf(key));
      return value === null ? [] : [value];
    },
    set: ([area, key, value]) => storageOf(area).setItem(textOf(key), textOf(value)),
    remove: ([area, key]) => storageOf(area).removeItem(textOf(key)),
  },
  watches: {
    watch([area, key], { signal, more }) {
      const storage = storageOf(area);
      const watched = textOf(key);
      /** @param {StorageEvent} event has no key if the whole area was cleared */
      const hear = (event) =>
        event.storageArea === storage && (event.key ?? watched) === watched && more();
      addEventListener("storage", hear, { signal });
    },
  },
});
