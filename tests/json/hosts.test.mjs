// JSON and `parse_number` give the same answers natively and in Wasm, where Clang finds the members'
// names, the stack is small, and the page reads and prints fractions.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { nativeBuild, webBuild } from "../builds.mjs";
import { instantiate } from "../../src/web/executor/instance.js";

const module = new WebAssembly.Module(readFileSync(`${webBuild}/bin/json_echo`));
const wasm = await instantiate(module, {}, assert.fail);
wasm._initialize();

function echoInWasm(input) {
  const address = wasm.reserve(input.length);
  Buffer.from(wasm.memory.buffer).set(input, address);
  const start = wasm.echo();
  const memory = Buffer.from(wasm.memory.buffer);
  return memory.toString("utf8", start, memory.indexOf(0, start));
}

/** What both hosts make of each text. */
function echo(texts) {
  const inputs = texts.map((text) => Buffer.from(text));
  const input = Buffer.concat(inputs.flatMap((text) => [Buffer.from(` ${text.length} `), text]));
  const native = execFileSync(`${nativeBuild}/tests/json_echo`, { input, maxBuffer: Infinity });
  const lines = native.toString().split("\n");
  return inputs.map((text, index) => {
    assert.equal(echoInWasm(text), lines[index]);
    return JSON.parse(lines[index]);
  });
}

/** The same 32 random bytes for each seed. */
const bytes = (seed) => createHash("sha256").update(`${seed}`).digest();
const seeded = (count, make) => Array.from({ length: count }, (_, seed) => make(bytes(seed)));

const record =
  '{"text":"é😀\\n\\udcff","flag":true,"whole":-9223372036854775808,' +
  '"natural":18446744073709551615,"real":-1.5e-7,"single":0.1,"colour":"green","maybe":null,' +
  '"table":{"a":"b"},"pair":[255,false],"children":[]}';

test("a record comes back as it was written", () => {
  const echoed = echo([record, `\uFEFF${record}\r\n`]).map((each) => each.record);
  assert.deepEqual(echoed, [record, record]);
});

test("damaged records give the same values and faults", () => {
  const echoed = echo(
    seeded(3000, (random) => {
      const text = Buffer.from(record);
      text[random.readUInt16LE() % text.length] = random[2] >> random[3] % 3;
      return text;
    }),
  );
  assert.ok(echoed.filter((each) => each.record.startsWith("{")).length > 500);
  assert.ok(echoed.filter((each) => each.record.includes("expected")).length > 500);
});

test("256 levels fit the stack, and more are refused", () => {
  const nested = (count) => '{"children":['.repeat(count) + "]}".repeat(count);
  const [deepest, deeper] = echo([nested(128), nested(100_000)]);
  assert.equal(deepest.record.match(/children/g).length, 128);
  assert.equal(deeper.record, "expected at most 256 levels at offset 1664");
});

test("numbers are read as JavaScript reads them", () => {
  const texts = [
    ...["-0", "+1", ".5", "5.", "1E+2", "1e-999", "1e999", "1e39", "9007199254740993"],
    ...["9223372036854775807", "9223372036854775808", "2.4703282292062328e-324"],
    // These two floats lie either side of a decimal that rounds twice.
    ...["7.0385307e-26", "7.0385313e-26", "-7.0385307e-26", "-7.0385313e-26"],
    `0.${"0".repeat(5000)}1e5001`,
    ...seeded(3000, (random) => `${random.readBigInt64LE() >> BigInt(random[8] % 64)}`),
    ...seeded(3000, (random) => `${random[0]}.${random.readBigUInt64LE(8)}e${random.readInt8(1)}`),
  ];
  const ifFinite = (number) => (Number.isFinite(number) ? number : null);
  for (const [index, { real, single, whole }] of echo(texts).entries()) {
    const text = texts[index];
    const fits = /^[-+]?\d+$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text);
    assert.deepEqual(
      [real, single === null ? null : Math.fround(single), whole],
      [ifFinite(+text), ifFinite(Math.fround(+text)), fits ? `${BigInt(text)}` : "null"],
      text,
    );
  }
});

test("what only JavaScript or C would call a number is none", () => {
  for (const { real } of echo(["", " 1", "1\n", "0x10", "0b1", "Infinity", "inf", "nan", "1e"])) {
    assert.equal(real, null);
  }
});
