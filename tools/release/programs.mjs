import { execFileSync } from "node:child_process";

/** @typedef {{ cwd?: string, env?: NodeJS.ProcessEnv, input?: Buffer }} Context */

/**
 * Runs a program that shows its own progress, and throws if it fails.
 *
 * @param {string[]} command
 * @param {Context} [context]
 */
export function run([program, ...args], context) {
  execFileSync(program, args, { stdio: ["ignore", "inherit", "inherit"], ...context });
}

/**
 * What a program prints.
 *
 * @param {string[]} command
 * @param {Context} [context]
 */
export function ask([program, ...args], context) {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...context }).trim();
}
