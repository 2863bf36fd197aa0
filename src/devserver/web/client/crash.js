// Turns the browser's stack at a crash into C++ functions and lines.

/**
 * @typedef {object} Frame
 * @property {string} name
 * @property {string} place
 * @property {boolean} isOwn it is in the project, not in a library
 */

/**
 * The Wasm frames of a stack, as Chromium or Firefox writes it.
 * @param {string} stack
 */
function callsIn(stack) {
  const call = /^(?:\s*at )?(?:(.*?)(?: \(|@))?[^\s@]*:wasm-function\[\d+\]:(0x[\da-f]+)/gm;
  return [...stack.matchAll(call)].map(([, name = "?", offset]) => ({
    name: name.replace(/^[^\s(]*\.wasm\./, ""),
    offset: Number(offset),
  }));
}

/**
 * @param {string} stack
 * @param {URL} url where the server looks offsets up
 * @returns {Promise<Frame[]>}
 */
async function framesOf(stack, url) {
  const calls = callsIn(stack);
  url.searchParams.set("offsets", calls.map(({ offset }) => offset).join(" "));
  /** @type {Frame[][]} */
  const found = await fetch(url)
    .then((response) => response.json())
    .catch(() => []);
  return calls.flatMap(({ name }, index) =>
    found[index]?.length ? found[index] : [{ name, place: "", isOwn: false }],
  );
}

/**
 * Also logs the stack.
 * @param {ErrorEvent} event
 * @param {URL} url
 * @returns {Promise<import("./overlay.js").Problem>}
 */
export async function describeCrash({ message, error }, url) {
  const frames = await framesOf(String(error?.stack), url);
  const lines = frames.map(({ name, place }) => `    at ${name}${place && ` (${place})`}`);
  if (lines.length) console.error(["weft: the C++ stack was:", ...lines].join("\n"));
  const place = frames.find(({ isOwn }) => isOwn)?.place;
  return { title: "The app crashed", message, place, frames };
}
