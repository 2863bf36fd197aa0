// Runs clang-tidy over native and Wasm code alike. It reads each source once, and those of one
// target together, since most of its time goes on their headers.

import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { joinSources } from "./joined_source.mjs";

/**
 * @typedef {{ directory: string, command: string, file: string, output: string }} CompileCommand
 * @typedef {{ file: string, size: number, origins?: string[] }} Unit What one process checks.
 */

const trees = "build/lint";

/**
 * @param {string[]} files Relative to the root, which is the working directory.
 * @returns {Promise<boolean>} Whether clang-tidy found nothing.
 */
export async function tidy(files) {
  const commands = compileCommands();
  const headers = files.filter((file) => file.endsWith(".hpp"));
  const sources = files.filter((file) => file.endsWith(".cpp"));
  const unbuilt = sources.filter((file) => !commands.has(path.resolve(file)));
  if (unbuilt.length > 0) console.log(`Skipped, as no target builds them: ${unbuilt.join(" ")}`);

  const scratch = mkdtempSync(path.resolve(trees, "joined-"));
  try {
    const chosen = sources.flatMap((file) => commands.get(path.resolve(file)) ?? []);
    const groups = [...Map.groupBy(chosen, targetOf).values()];
    const joined = groups
      .filter((group) => group.length > 1)
      .map((group, index) => join(group, `${scratch}/${index}.cpp`));
    const alone = groups
      .flatMap((group) => (group.length === 1 ? group[0].file : []))
      .concat(headers)
      .map((file) => ({ file, size: statSync(file).size }));
    const database = [...commands.values(), ...joined.map(({ entry }) => entry)];
    writeFileSync(`${scratch}/compile_commands.json`, JSON.stringify(database));
    return await checkAll([...joined, ...alone], scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Gives one command for each source file, a native one if it has both. */
function compileCommands() {
  // Clang would pick the system's libstdc++, which may be older than the compiler's.
  const compiler = process.env.CXX ?? "c++";
  const libgcc = execFileSync(compiler, ["-print-libgcc-file-name"], { encoding: "utf8" });
  const native = configure("native").map((entry) => ({
    ...entry,
    command: `${entry.command} --gcc-install-dir="${path.dirname(libgcc)}"`,
  }));
  return new Map([...configure("web"), ...native].map((entry) => [entry.file, entry]));
}

/**
 * @param {string} preset
 * @returns {CompileCommand[]}
 */
function configure(preset) {
  const tree = `${trees}/${preset}`;
  const options = ["-DWEFT_TESTS=ON", "-DWEFT_BENCHMARKS=ON", "-DWEFT_UNITY_BUILD=OFF"];
  execFileSync("cmake", ["--preset", preset, "-B", tree, ...options], { encoding: "utf8" });
  return JSON.parse(readFileSync(`${tree}/compile_commands.json`, "utf8"));
}

/**
 * Is the same for the sources that one target compiles with the same flags.
 * @param {CompileCommand} entry
 */
function targetOf({ directory, command, file }) {
  return `${directory} ${command.replace(file, "").replace(/(?<=CMakeFiles\/\S+\.dir)\/\S+/, "")}`;
}

/**
 * Writes the sources of `group` to `file`.
 * @param {CompileCommand[]} group
 * @param {string} file
 * @returns {Unit & { entry: CompileCommand }}
 */
function join(group, file) {
  const { text, origins } = joinSources(group.map((entry) => entry.file));
  writeFileSync(file, text);
  const [first] = group;
  const entry = { ...first, file, command: first.command.replace(first.file, () => file) };
  return { file, size: text.length, origins, entry };
}

/**
 * @param {Unit[]} units
 * @param {string} database The folder of compile_commands.json.
 */
async function checkAll(units, database) {
  // Taking the largest first keeps every core busy to the end.
  const queue = units.toSorted((a, b) => a.size - b.size);
  let clean = true;
  async function work() {
    for (let unit; (unit = queue.pop()); ) {
      if (!(await check(unit, database))) clean = false;
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}

/**
 * @param {Unit} unit
 * @param {string} database
 * @returns {Promise<boolean>}
 */
function check({ file, origins = [] }, database) {
  /** @param {string} findings */
  const relocate = (findings) =>
    findings.replace(/^(.+?):(\d+)(?=:\d+: )/gm, (place, name, line) =>
      name === file ? (origins[line - 1] ?? place) : place,
    );
  const args = [
    ...["--quiet", "--config-file=.clang-tidy", "-p", database, file],
    // A header borrows the command of a file with a like name, which may not use Weft at all.
    `--extra-arg=-I${path.resolve("include")}`,
  ];
  return new Promise((resolve) => {
    execFile("clang-tidy-22", args, { maxBuffer: Infinity }, (error, findings) => {
      if (error) console.log(relocate(findings) || error.message);
      resolve(!error);
    });
  });
}
