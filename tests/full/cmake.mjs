import { spawnSync } from "node:child_process";

/** Runs CMake, and gives its status and all that it printed. */
export function cmake(args, env = {}) {
  const { status, stdout, stderr, error } = spawnSync("cmake", args, {
    encoding: "utf8",
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
  });
  if (error) throw error;
  return { status, output: stdout + stderr };
}
