// Holds the native `Digits` to JavaScript's own results, so that an app's text is the same on
// every host.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { nativeBuild } from "../builds.mjs";
import { formatNumber } from "../../src/web/executor/numbers.js";

const program = `${nativeBuild}/tests/print_numbers`;

/** The same 32 random bytes for each seed. */
const bytes = (seed) => createHash("sha256").update(`${seed}`).digest();
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** @param {[number: number, decimals: number][]} cases */
function check(cases) {
  const bitsOf = (number) => new BigUint64Array(Float64Array.of(number).buffer)[0];
  const input = cases.map(([number, decimals]) => `${bitsOf(number)} ${decimals}\n`).join("");
  const lines = execFileSync(program, { input, encoding: "utf8", maxBuffer: Infinity }).split("\n");
  for (const [index, [number, decimals]] of cases.entries()) {
    // JavaScript has no floats to print, so for those the oracle is what the page does.
    const float = formatNumber(Math.fround(number), -2);
    const bits = bitsOf(number);
    const expected = [number, float, number.toFixed(decimals), bits, BigInt.asIntN(64, bits)];
    assert.equal(lines[index], expected.join(" "));
  }
}

test("limits, and each side of each change of notation", () => {
  const special = [0, NaN, Infinity, Number.MIN_VALUE, Number.MAX_VALUE, 1.005, 0.1 + 0.2];
  const powers = [...range(-9, 23).map((n) => +`1e${n}`), ...range(-150, 128).map((n) => 2 ** n)];
  const near = powers.flatMap((n) => [n * (1 - 2 ** -53), n, n * (1 + 2 ** -52)]);
  const numbers = [...special, ...near].flatMap((n) => [n, -n]);
  check(numbers.flatMap((n) => [0, 2, 20].map((decimals) => [n, decimals])));
});

test("exact ties", () => {
  const tie = (seed, decimals) =>
    ((bytes(seed).readInt32LE() >> seed % 24) | 1) / 2 ** (decimals + 1);
  check(range(0, 5000).map((seed) => [tie(seed, seed % 21), seed % 21]));
});

test("random doubles, floats and everyday amounts", () => {
  check(
    range(0, 10_000).flatMap((seed) => {
      const random = bytes(seed);
      const amount = random.readInt32LE(12) / 10 ** ((random[16] % 30) - 12);
      return [random.readDoubleLE(0), random.readFloatLE(8), amount].map((n) => [n, seed % 21]);
    }),
  );
});
