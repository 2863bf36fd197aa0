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
 * Launches Chromium from PATH, headless and with an empty profile. The default `program` has the
 * whole browser's engine without its windows, and runs page tests in a third of the time.
 *
 * @param {import("playwright-core").LaunchOptions & { program?: string }} [options] Its `args` are
 *   added to the defaults.
 */
export function launchChromium({
  program = "chromium-headless-shell",
  args = [],
  ...options
} = {}) {
  const executablePath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, program))
    .find((file) => existsSync(file));
  if (!executablePath) throw new Error(`There is no ${program} on PATH. ./dev test installs it.`);

  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", ...offlineFlags, ...args],
    ...options,
  });
}
