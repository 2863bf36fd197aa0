// The results viewer, in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../../../tools/chromium.mjs";
import { joinedPage, pageFrom } from "./pages.mjs";

const browser = await launchChromium();
after(() => browser.close());

/** A test that fails if its page reports an error, opens a dialog or loads anything else. */
function viewerTest(name, address, body) {
  test(name, async (t) => {
    const page = await browser.newPage();
    t.after(() => page.close());
    const url = address();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url() !== url && faults.push(request.url()));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    await page.goto(url);
    await body(page);
    assert.deepEqual(faults, []);
  });
}

const text = (page, selector) => page.locator(selector).textContent();
const texts = (page, selector) => page.locator(selector).allTextContents();
const caseRows = (page) => texts(page, "th.case");
const search = (page, words) => page.locator("#search").fill(words);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

const passes = () => {};
const onlyOn = (where, fields) => (target) => target === where && fields;

const mixed = () =>
  joinedPage({
    targets: ["linux", "mac"],
    cases: {
      "lexer/numbers": passes,
      "lexer/strings": passes,
      "parser/blocks": passes,
      "parser/nesting": onlyOn("mac", {
        status: "fail",
        provenance: "trap",
        detail: "killed by SIGSEGV",
        "duration-ms": 1500,
        diagnostics: ["depth 9", "  stack exhausted"],
        replay: "weft test parser/nesting",
      }),
      "parser/unicode": onlyOn("linux", { status: "skipped", detail: "needs icu" }),
      "todo/headless/add": () => ({ host: "headless" }),
      "todo/web/add": (target) => ({ host: "web", status: target === "mac" ? "pass" : "fail" }),
      "wasm/threads": () => ({ status: "fail" }),
    },
    known: "wasm/threads # no atomics yet\n",
  });

viewerTest("it opens on the first failure, with all that is known of it", mixed, async (page) => {
  assert.equal(await page.title(), "Failed: demo");
  assert.deepEqual(await texts(page, "thead th"), ["Case", "linux", "mac"]);
  assert.deepEqual(await caseRows(page), ["nesting", "blocks", "unicode", "add"]);
  assert.equal(await text(page, ".detail h3"), "parser/nesting");
  assert.equal(await text(page, ".detail > p"), "failed on mac · crashed · 1.5 s");
  assert.deepEqual(await texts(page, ".detail dd"), [
    "killed by SIGSEGV",
    "depth 9\n  stack exhausted\n",
    "weft test parser/nestingCopy",
  ]);
});

viewerTest("a group opens and closes, and any outcome can be chosen", mixed, async (page) => {
  await press(page, "wasm 1");
  await press(page, "wasm/threads failed as expected on mac");
  assert.deepEqual(await texts(page, ".detail dd"), ["no atomics yet"]);
  await press(page, "parser 3");
  assert.deepEqual(await caseRows(page), ["add", "threads"]);
});

viewerTest("the hosts of a spec share a cell", mixed, async (page) => {
  const marks = page.locator("tr:has(th:text-is('add')) td").first().getByRole("button");
  assert.deepEqual(await marks.evaluateAll((all) => all.map((mark) => mark.ariaLabel)), [
    "todo/headless/add passed on linux",
    "todo/web/add failed on linux",
  ]);
});

viewerTest("search needs every word, in a name, a detail or an output", mixed, async (page) => {
  const expected = {
    LEXER: ["numbers", "strings"],
    "ings lexer": ["strings"],
    sigsegv: ["nesting"],
    exhausted: ["nesting"],
    ".*": [],
  };
  for (const [words, found] of Object.entries(expected)) {
    await search(page, words);
    assert.deepEqual(await caseRows(page), found, words);
    assert.equal(await text(page, "#shown"), `${found.length} of 8 cases`);
  }
});

viewerTest("filters add to each other, and narrow a search", mixed, async (page) => {
  await press(page, "1 skipped");
  assert.deepEqual(await caseRows(page), ["unicode"]);
  await press(page, "2 failed");
  assert.deepEqual(await caseRows(page), ["nesting", "unicode", "add"]);
  await search(page, "parser");
  assert.deepEqual(await caseRows(page), ["nesting", "unicode"]);
  await press(page, "1 skipped");
  assert.deepEqual(await caseRows(page), ["nesting"]);
});

viewerTest("the keyboard reaches each failure, its neighbours and search", mixed, async (page) => {
  const stops = [
    ["n", "todo/web/add failed on linux"],
    ["n", "parser/nesting failed on mac"],
    ["ArrowLeft", "parser/nesting passed on linux"],
    ["ArrowDown", "parser/blocks passed on linux"],
    ["ArrowRight", "parser/blocks passed on mac"],
    ["ArrowUp", "parser/nesting failed on mac"],
    ["/", "Search"],
    ["n", "Search"],
  ];
  for (const [key, focused] of stops) {
    await page.keyboard.press(key);
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), focused, key);
  }
  assert.equal(await page.locator("#search").inputValue(), "n");
});

const only = (fields) => ({ "suite/only": () => fields });
const verdicts = [
  ["a pass", "Passed", { cases: only({}) }],
  ["a known failure", "Passed", { cases: only({ status: "fail" }), known: "suite/only" }],
  ["a known failure that passes", "Failed", { cases: only({}), known: "suite/only" }],
  ["a case that was not reached", "Failed", { cases: only({ status: "not-reached" }) }],
  ["a run error", "Failed", { cases: only({}), extraLines: [{ "run-error": "out of disk" }] }],
  ["nothing but a skip", "Nothing ran", { cases: only({ status: "skipped" }) }],
];
for (const [what, verdict, results] of verdicts) {
  viewerTest(
    `the verdict on ${what} is "${verdict}"`,
    () => joinedPage({ targets: ["linux"], ...results }),
    async (page) => assert.equal(await text(page, ".verdict"), verdict),
  );
}

const markup = String.raw`<!--<script><img src=x onerror=alert(1)>"'\&amp;{{results}}@script@`;
const breakOut = `</script>${markup}`;

viewerTest(
  "markup in any field stays text",
  () =>
    joinedPage({
      title: breakOut,
      targets: [breakOut],
      cases: only({
        status: "fail",
        label: `__proto__/${markup}`,
        host: breakOut,
        detail: breakOut,
        diagnostics: [breakOut],
        replay: breakOut,
      }),
      extraLines: [{ "run-error": breakOut }],
    }),
  async (page) => {
    for (const place of ["h1", "#targets h2", "thead th + th", ".mark", ".copyable code"]) {
      assert.equal(await text(page, place), breakOut, place);
    }
    assert.deepEqual(await caseRows(page), [markup]);
    assert.equal(await text(page, ".detail dd >> nth=0"), breakOut);
    assert.equal(await text(page, ".detail pre"), `${breakOut}\n`);
    assert.ok((await text(page, ".notice li")).endsWith(breakOut));
    assert.equal(await page.locator("img").count(), 0);
  },
);

viewerTest(
  "weft test shows a real failure, whatever its name and the bytes that it prints",
  () =>
    pageFrom(["test"], {
      "weft.toml": `[suite.smoke]\nkind = "command"\nfiles = "*.sh"\nrun = ["sh", "{file}"]\n`,
      "good.sh": "true",
      "<b>Bad.sh": String.raw`printf '\033[31mred\033[0m \377\000</script>\n'; exit 3`,
    }),
  async (page) => {
    assert.deepEqual(await caseRows(page), ["<b>Bad", "good"]);
    assert.equal(await text(page, ".detail pre"), "red \u{FFFD}␀</script>\n");
    assert.match(await text(page, ".copyable code"), /weft test .*Bad/i);
  },
);

// Showing everything would take over 300,000.
const mostElements = 5000;

async function assertSmall(page) {
  const count = await page.evaluate(() => document.querySelectorAll("*").length);
  assert.ok(count <= mostElements, `the page has ${count} elements`);
}

/** 20,000 cases on 8 targets. One in 500 fails, on the last target. */
function large(nameOf) {
  const targets = [..."abcdefgh"];
  const fails = onlyOn("h", { status: "fail" });
  const cases = Array.from({ length: 20_000 }, (_, i) => [nameOf(i), i % 500 ? passes : fails]);
  return () => joinedPage({ targets, cases: Object.fromEntries(cases) });
}

viewerTest(
  "a large run in one group is shown a page at a time",
  large((i) => `flat/case${i}`),
  async (page) => {
    assert.equal(await text(page, "#heading p"), "20,000 cases on 8 targets");
    await assertSmall(page);
    await press(page, "Last");
    assert.equal(await text(page, ".pager span"), "19,951–20,000 of 20,000");
    assert.equal((await caseRows(page)).at(-1), "case19999");
    await search(page, "case12345");
    assert.deepEqual(await caseRows(page), ["case12345"]);
  },
);

viewerTest(
  "a large run in many groups stays small through every failure, and a search that finds all",
  large((i) => `suite${Math.floor(i / 2000)}/group${Math.floor(i / 50)}/case${i}`),
  async (page) => {
    const seen = new Set();
    for (let failure = 0; failure < 40; failure++) {
      seen.add(await text(page, ".detail h3"));
      await assertSmall(page);
      await page.keyboard.press("n");
    }
    assert.equal(seen.size, 40);
    await search(page, "case");
    assert.equal(await text(page, "#shown"), "20,000 of 20,000 cases");
    await assertSmall(page);
  },
);
