// Runs first in each page that `weft dev` serves. It reloads the page after a build, and shows
// what went wrong.

import { describeCrash } from "./crash.js";
import { showProblem, showStatus } from "./overlay.js";

const RETRY_MS = 500;

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const pageBuild = script.dataset.build ?? "";
/** @param {string} name */
const serverUrl = (name) => new URL(name, script.src);

/** @type {import("./overlay.js").Problem | undefined} */
let crash;
/** @type {import("./overlay.js").Problem | undefined} */
let buildFailure;

async function catchUp() {
  const { build, activity, failure } = await (await fetch(serverUrl("state"))).json();
  if (build && build !== pageBuild) return location.reload();
  showStatus(activity, !pageBuild);
  if (activity) return;
  buildFailure = failure ? { title: "The build failed", ...failure } : undefined;
  showProblem(buildFailure ?? crash);
}

/** Follows the server until it goes away. */
async function follow() {
  // This comes first because a browser delays a WebSocket after several have failed.
  await catchUp();
  const socket = new WebSocket(serverUrl("changes").href.replace("http", "ws"));
  await new Promise((resolve) => {
    // In turn, so that an old answer never follows a newer one.
    let last = Promise.resolve();
    socket.onopen = socket.onmessage = () => (last = last.then(catchUp).catch(resolve));
    socket.onclose = resolve;
  });
  socket.close();
}

async function keepFollowing() {
  for (;;) {
    await follow().catch(() => {});
    showStatus("Waiting for weft dev…", !pageBuild);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

// Ten frames, the default, seldom reach from a library's check to the app.
Error.stackTraceLimit = 100;
addEventListener("weft-crash", async (event) => {
  const url = serverUrl(`frames?build=${pageBuild}`);
  crash = await describeCrash(/** @type {ErrorEvent} */ (event), url);
  showProblem(buildFailure ?? crash);
});
keepFollowing();
