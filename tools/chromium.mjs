// Starts the system's Chromium for tests and benchmarks.

import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

// Without these, every start looks up and calls the vendor's services.
const offlineFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/**
 * Launches the `chromium` on PATH, headless and with an empty profile.
 *
 * @param {import("playwright-core").LaunchOptions} [options] Its `args` are added to the defaults.
 */
export function launchChromium({ args = [], ...options } = {}) {
  const executablePath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"))
    .find((file) => existsSync(file));
  if (!executablePath) throw new Error("There is no chromium on PATH. `./dev test` installs it.");

  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", ...offlineFlags, ...args],
    ...options,
  });
}
