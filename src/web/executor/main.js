// Mounts the app in its own page. With ?weft-trace in the address, each turn's bytes are logged.

import { load } from "./weft.js";

const container = /** @type {Element} */ (document.getElementById("app"));

/** @type {import("./weft.js").Options["trace"]} */
const trace = ({ commands, text }) =>
  console.log(`weft: ${commands.length} command bytes, ${text.length} text bytes`, commands, text);

try {
  const options = new URLSearchParams(location.search).has("weft-trace") ? { trace } : {};
  (await load(new URL("app.wasm", import.meta.url), options)).mount(container);
} catch (error) {
  container.textContent = String(error);
  throw error;
}
