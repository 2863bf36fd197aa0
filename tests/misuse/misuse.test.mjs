// Holds each misuse to the sentence that the compiler must give for it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { readSources } from "../project/read_sources.mjs";
import { prelude, reactive, view } from "./cases.mjs";

const compiler = process.env.CXX ?? "c++";
const include = path.join(import.meta.dirname, "../../include");

const cases = Object.entries({ ...reactive, ...view }).flatMap(([words, snippets]) =>
  snippets.map((code) => ({ words, code, output: "" })),
);

// Each case is a file of its own to the compiler, which names that file before each of its errors.
const functions = cases.map(({ code }, i) => `#line 1 "case-${i}"\nvoid f${i}() { ${code} }\n`);
const flags = ["-std=c++23", "-fsyntax-only", "-w", "-DWEFT_DEVELOPMENT=1", `-I${include}`];
const { stderr, error } = spawnSync(compiler, [...flags, "-xc++", "-"], {
  input: prelude + functions.join(""),
  encoding: "utf8",
  env: { ...process.env, LC_ALL: "C" },
  maxBuffer: Infinity,
});
if (error) throw error;

const preamble = { output: "" };
let current = preamble;
for (const line of stderr.split("\n")) {
  current = cases[line.match(/^case-(\d+):/)?.[1]] ?? current;
  current.output += `${line}\n`;
}

/** Each error, with the source lines that it quotes. */
const errorsOf = ({ output }) => output.match(/error: .*(\n .*)*/g) ?? [];

test("the headers themselves compile", () => assert.deepEqual(errorsOf(preamble), []));

for (const each of cases) {
  test(each.code, () => {
    // A check on a constant fails in two steps, and the second quotes the sentence.
    const errors = errorsOf(each).filter((text) => !/^error: call to consteval/.test(text));
    assert.ok(errors[0]?.includes(`weft: ${each.words}`), each.output || "it compiled");
    if (each.words in reactive) assert.equal(errors.length, 1, each.output);
  });
}

test("every sentence in the headers has a case", () => {
  const headers = [...readSources(/^include\//).values()];
  const sentences = headers.flatMap((text) => text.match(/(?<="weft: ).*/g) ?? []);
  assert.notEqual(sentences.length, 0);
  const untested = sentences.filter((text) => !cases.some(({ words }) => text.startsWith(words)));
  assert.deepEqual(untested, []);
});
