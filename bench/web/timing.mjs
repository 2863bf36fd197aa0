// Times one operation on every contender's page.

import assert from "node:assert/strict";
import { compare, interleave } from "../sampling.mjs";
import { openTable } from "./table_page.mjs";
import { categories, sampleCosts } from "./trace.mjs";

/** @import { Browser } from "playwright-core" */
/** @import { Operation } from "./operations.mjs" */
/** @import { TablePage } from "./table_page.mjs" */

/**
 * @param {Browser} browser
 * @param {string[]} urls Weft's, the peer's, and the peer's again.
 * @param {Operation} operation
 * @param {number} samples
 */
export async function timeOperation(browser, urls, operation, samples) {
  const { name, before, click } = operation;
  const pages = await Promise.all(urls.map((url) => openTable(browser, url)));

  const [actual, expected] = await Promise.all(pages.map((page) => rehearse(page, operation)));
  assert.deepEqual(actual, expected, `Weft and its peer disagree on ${name}`);

  let count = 0;
  await browser.startTracing(undefined, { categories });
  const names = await interleave(pages, samples, async (page) => {
    const sample = `${count++}`;
    if (before) await page.click(before);
    await page.click(click, sample);
    return sample;
  });
  const costs = sampleCosts(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
  assert.equal(costs.size, count, "the trace lost samples");
  await Promise.all(pages.map((page) => page.close()));

  /** @param {"script" | "total"} kind */
  const part = (kind) =>
    compare(
      name,
      "ms",
      names.map((all) => all.map((each) => costs.get(each)?.[kind] ?? NaN)),
    );
  return { operation, script: part("script"), total: part("total") };
}

/**
 * Warms a page up, and returns the rows that the operation then leaves.
 *
 * @param {TablePage} page
 * @param {Operation} operation
 */
async function rehearse(page, { name, first, before, click }) {
  if (first) await page.click(first);
  if (before) await page.click(before);
  const start = await page.rows();
  await page.click(click);
  const end = await page.rows();
  assert.notDeepEqual(start, end, `${name} did nothing`);
  return end;
}
