// Sums CTest's JUnit reports into one line.
//
//   node tools/tally.mjs REPORT...

import { readFileSync } from "node:fs";

const tally = { passed: 0, failed: 0, skipped: 0 };

for (const report of process.argv.slice(2)) {
  for (const test of readFileSync(report, "utf8").split("<testcase ").slice(1)) {
    // CTest also calls a test skipped when its program is missing. Only a deliberate skip is one.
    const skipped = /^[^>]*status="disabled"|<skipped message="SKIP_/.test(test);
    if (/^[^>]*status="run"/.test(test)) tally.passed++;
    else if (skipped) tally.skipped++;
    else tally.failed++;
  }
}

console.log(`${tally.passed} passed, ${tally.failed} failed, ${tally.skipped} skipped`);
