// Runs the reactive core in Wasm, where there are no exceptions and the stack is small.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { webBuild } from "../builds.mjs";

const module = new WebAssembly.Module(readFileSync(`${webBuild}/bin/reactive_wasm`));

/** A fresh instance, and the diagnostics that it gives. */
function start() {
  const reports = [];
  const report = (address, size, fatal) => {
    const bytes = new Uint8Array(exports.memory.buffer, address, size);
    reports.push({ text: new TextDecoder("utf-8", { fatal: true }).decode(bytes), fatal });
  };
  const { exports } = new WebAssembly.Instance(module, { weft: { report } });
  exports._initialize();
  return { exports, reports };
}

/** Calls an export that must trap after one fatal diagnostic, and returns that. */
function failure(name, argument) {
  const { exports, reports } = start();
  assert.throws(() => exports[name](argument), { name: "RuntimeError", message: "unreachable" });
  assert.equal(reports.length, 1);
  assert.ok(reports[0].fatal);
  return reports[0].text;
}

test("the core imports only weft.report", () => {
  const imports = WebAssembly.Module.imports(module).map((each) => `${each.module}.${each.name}`);
  assert.deepEqual(imports, ["weft.report"]);
});

for (const name of ["chain", "deepDisposal", "wideDisposal"]) {
  test(`${name} works at 100,000, and a second time in the same memory`, () => {
    const { exports, reports } = start();
    assert.equal(exports[name](100_000), 100_000);
    const { byteLength } = exports.memory.buffer;
    assert.equal(exports[name](100_000), 100_000);
    // The second run's own vector may not fit the gaps that the first left.
    assert.ok(exports.memory.buffer.byteLength < byteLength * 1.2);
    assert.deepEqual(reports, []);
  });
}

for (const name of ["nestedMemos", "nestedEffects"]) {
  test(`${name} fits 1,000 levels in the stack, and names the error past that`, () => {
    assert.equal(start().exports[name](1000), 1000);
    assert.match(failure(name, 1001), /^too-deep: /);
    assert.match(failure(name, 100_000), /^too-deep: /);
  });
}

test("each failure gives one named diagnostic", () => {
  assert.match(failure("cycle"), /^cycle: /);
  assert.match(failure("runaway"), /^runaway: /);
  assert.match(failure("outOfRange"), /^abort: /);
  assert.match(failure("allocate", -1), /^out-of-memory: /);
});

test("a production build names no source lines", () => {
  const [message, ...sites] = failure("useDisposed").split("\n");
  assert.match(message, /^disposed: /);
  assert.deepEqual(
    sites.map((site) => site.match(/^ {2}(\w+) at .*wasm_exports\.cpp:\d+$/)?.[1]),
    [],
  );
});

test("a long diagnostic is cut between characters", () => {
  assert.equal(failure("failAtLength"), `long: ${"é".repeat(252)}`);
});
