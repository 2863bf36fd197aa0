// Turns the browser's stack at a crash into C++ functions and lines.

const LONGEST_NAME = 100;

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
 * Leaves out libc++'s private marks, and the template arguments and parameters of a long name.
 * @param {string} name
 */
function shortened(name) {
  name = name.replaceAll("std::__2::", "std::").replace(/\[abi:\w+\]/g, "");
  if (name.length <= LONGEST_NAME) return name;
  let depth = 0;
  return name.replace(/operator(?:\(\)|[-<>=]+)|\(\)|./g, (part) => {
    if (part === "<" || part === "(") return depth++ ? "" : `${part}…`;
    if (part === ">" || part === ")") depth--;
    return depth > 0 ? "" : part;
  });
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
  return calls.flatMap(({ name }, index) => {
    const inlined = found[index] ?? [];
    // LLVM 22 misnames the outermost function: it seeks DWARF's offset among the module's own.
    return [...inlined.slice(0, -1), { place: "", isOwn: false, ...inlined.at(-1), name }];
  });
}

/**
 * Also logs the stack.
 * @param {ErrorEvent} event
 * @param {URL} url
 * @returns {Promise<import("./overlay.js").Problem>}
 */
export async function describeCrash({ message, error }, url) {
  const frames = await framesOf(String(error?.stack), url);
  for (const frame of frames) frame.name = shortened(frame.name);
  const lines = frames.map(({ name, place }) => `    at ${name}${place && ` (${place})`}`);
  if (lines.length) console.error(["weft: the C++ stack was:", ...lines].join("\n"));
  const place = frames.find(({ isOwn }) => isOwn)?.place;
  const [headline, ...rest] = message.split("\n");
  const detail = rest.map((line) => line.trim()).join("\n");
  return { title: "The app crashed", message: headline, detail, place, frames };
}
