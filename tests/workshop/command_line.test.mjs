import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { weft } from "../builds.mjs";
import { Folder, repository } from "./folder.mjs";

const folder = new Folder({ after });
const commands = folder.weft(0, "--complete", "").match(/^\w+/gm);

test("each command is in the help and the docs, and has an example that it would take", () => {
  const docs = readFileSync(`${repository}/docs/commands.md`, "utf8");
  assert.deepEqual(docs.match(/(?<=^\| \[`weft )\w+/gm), commands);
  for (const command of commands) {
    assert.match(folder.weft(0, "--help"), new RegExp(`^ {2}${command} +[A-Z]`, "m"));
    const [options, example] = folder.weft(0, "help", command).split(/^Examples?:\n/m);
    assert.ok(example.includes(`weft ${command}`), example);
    for (const option of example.match(/--[-\w]+/g) ?? [])
      assert.ok(options.includes(option), option);
  }
});

test("a typo is given the nearest word", () => {
  assert.match(folder.weft(2, "biuld"), /no command biuld; did you mean build\?/);
  assert.match(folder.weft(2, "--verison"), /did you mean --version\?/);
  assert.match(folder.weft(2, "test", "--junti=r"), /did you mean --junit\?\nweft test --help/);
  assert.match(folder.weft(2, "new", "a", "--hosts=wbe"), /wbe not in \{web,desktop\}/);
});

const shells = {
  bash: ["bash --norc", "source <(weft completion bash)"],
  zsh: ["zsh -f", "bindkey -e; autoload compinit; compinit -u -D; source <(weft completion zsh)"],
  "zsh, from fpath": [
    "zsh -f",
    "weft completion zsh >_weft; fpath+=($PWD); bindkey -e; autoload compinit; compinit -u -D",
  ],
  fish: ["fish --no-config", "weft completion fish | source"],
};

for (const [name, [shell, setup]] of Object.entries(shells)) {
  test(`Tab completes in ${name}`, () => {
    folder.write("budget.toml", "");
    const PATH = `${path.dirname(weft)}:${process.env.PATH}`;
    folder.env = { PATH, HOME: folder.root, TERM: "vt100", LANG: "C.UTF-8" };
    const lines = {
      "doc\t": "doctor",
      "test --fail\t": "test --fail-fast",
      "new a --hosts d\t": "new a --hosts desktop",
      "completion z\t": "completion zsh",
      "test --config bud\t": "test --config budget.toml",
    };
    // Control-A goes to the start of the line, which is then noted and not run.
    const typed = Object.keys(lines).map((keys) => `weft ${keys}\x01echo >>lines \n`);
    const input = `${setup}\n${typed.join("")}exit\n`;
    folder.write("lines", "");
    const screen = folder.run(0, "script", ["-qec", shell, "/dev/null"], input);
    assert.deepEqual(folder.read("lines").match(/(?<=weft ).*/g), Object.values(lines), screen);
  });
}
