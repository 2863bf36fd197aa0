// Runs clang-tidy over native and Wasm code alike, reading each file once.

import { execFile, execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";

/** @typedef {{ directory: string, command: string, file: string }} CompileCommand */

const folder = "build/lint";

/**
 * @param {string[]} files Relative to the root, which is the working directory.
 * @returns {Promise<boolean>} Whether clang-tidy found nothing.
 */
export async function tidy(files) {
  const compiled = writeDatabase();
  const unbuilt = files.filter(
    (file) => file.endsWith(".cpp") && !compiled.has(path.resolve(file)),
  );
  if (unbuilt.length > 0) console.log(`Skipped, as no target builds them: ${unbuilt.join(" ")}`);

  // Taking the largest first keeps every core busy to the end.
  const queue = files.filter((file) => !unbuilt.includes(file));
  queue.sort((a, b) => statSync(a).size - statSync(b).size);

  let clean = true;
  async function work() {
    for (let file; (file = queue.pop()); ) {
      if (!(await check(file))) clean = false;
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}

/** Writes one command for each source file, a native one if it has both. Returns those files. */
function writeDatabase() {
  // Clang would pick the system's libstdc++, which may be older than the compiler's.
  const compiler = process.env.CXX ?? "c++";
  const libgcc = execFileSync(compiler, ["-print-libgcc-file-name"], { encoding: "utf8" });
  const native = configure("native").map((entry) => ({
    ...entry,
    command: `${entry.command} --gcc-install-dir="${path.dirname(libgcc)}"`,
  }));

  const commands = new Map([...configure("web"), ...native].map((entry) => [entry.file, entry]));
  writeFileSync(`${folder}/compile_commands.json`, JSON.stringify([...commands.values()]));
  return new Set(commands.keys());
}

/**
 * @param {string} preset
 * @returns {CompileCommand[]}
 */
function configure(preset) {
  const tree = `${folder}/${preset}`;
  const everything = ["-DWEFT_TESTS=ON", "-DWEFT_BENCHMARKS=ON"];
  execFileSync("cmake", ["--preset", preset, "-B", tree, ...everything], { encoding: "utf8" });
  return JSON.parse(readFileSync(`${tree}/compile_commands.json`, "utf8"));
}

/**
 * @param {string} file
 * @returns {Promise<boolean>}
 */
function check(file) {
  return new Promise((resolve) => {
    // A header borrows the command of a file with a like name, which may not use Weft at all.
    const args = ["--quiet", `--extra-arg=-I${path.resolve("include")}`, "-p", folder, file];
    execFile("clang-tidy-22", args, { maxBuffer: Infinity }, (error, findings) => {
      if (error) console.log(findings || error.message);
      resolve(!error);
    });
  });
}
