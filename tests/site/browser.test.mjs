// The real site, in Chromium, under a base path.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { projectFiles, root } from "../../tools/project_files.mjs";
import { referencePages } from "../../tools/reference/pages.mjs";
import { serve } from "../../tools/serve.mjs";
import { sitePolicy } from "../../tools/site/layout.mjs";
import { buildSite, writeSite } from "../../tools/site/site.mjs";
import { pageTest, sites } from "../web/browser.mjs";

const input = { root, files: projectFiles(), sites, reference: referencePages() };
const { output, problems, notRunning } = buildSite(input);
const folder = mkdtempSync(path.join(tmpdir(), "weft-site-"));
writeSite(folder, output);
const headers = { "Content-Security-Policy": sitePolicy };
const server = await serve({ "/some where/weft/": folder }, { headers });
const base = `${server.url}some%20where/weft/`;
after(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

/** Besides an error in the console, a request that fails or leaves the site fails the test. */
function siteTest(name, body) {
  pageTest(name, async ({ page }) => {
    const faults = [];
    page.on("requestfailed", (request) => faults.push(request.url()));
    page.on("response", (it) => (it.ok() && it.url().startsWith(base)) || faults.push(it.url()));
    await body({ page, open: (file) => page.goto(base + file) });
    assert.deepEqual(faults, []);
  });
}

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

test("every page is listed, and every link works", () => assert.deepEqual(problems, []));

test("a second build gives the same bytes", () => {
  const again = buildSite({ ...input, files: input.files.toReversed() }).output;
  assert.deepEqual([...again.keys()], [...output.keys()]);
  for (const [file, content] of again) {
    assert.ok(Buffer.from(content).equals(Buffer.from(output.get(file))), file);
  }
});

const uses = {
  async "activity-monitor"(app, page) {
    const chooser = page.waitForEvent("filechooser");
    await app.getByRole("button", { name: "Open a log" }).click();
    const log = { name: "a.log", mimeType: "text/plain", buffer: Buffer.from("up\n") };
    await (await chooser).setFiles(log);
    assert.match(await app.getByRole("alert").textContent(), /^unavailable/);
  },
  async checkout(app, page) {
    async function submit(fields) {
      for (const [label, text] of Object.entries(fields)) await app.getByLabel(label).fill(text);
      await page.keyboard.press("Enter");
    }
    await submit({ Name: "Zoë", Email: "zoe@example.com" });
    await submit({ Street: "1 Mill Row", Town: "Ely", Postcode: "CB7 4AA" });
    await app.getByLabel("I accept").check();
    await submit({ "Card number": "4000000000000002", Expiry: "829", "Security code": "987" });
    assert.match(await app.getByRole("alert").textContent(), /declined/);
    await submit({ "Card number": "4242424242424242" });
    assert.match(await app.getByTestId("receipt").textContent(), /W-\d{6}/);
  },
  async counter(app) {
    await app.getByRole("button", { name: "Increment" }).click();
    assert.equal(await app.getByTestId("count").textContent(), "1");
  },
  async "folder-explorer"(app) {
    await app.getByRole("button", { name: "Choose a folder" }).click();
    assert.match(await app.getByRole("alert").textContent(), /a page cannot choose a folder/);
  },
  async gallery(app) {
    await app.getByRole("link", { name: "Overlays" }).click();
    await app.getByRole("button", { name: "Settings" }).click();
    await app.getByRole("dialog", { name: "Project settings" }).waitFor();
  },
  async "keyed-table"(app) {
    await app.getByRole("button", { name: "Create 1,000 rows" }).click();
    assert.equal(await app.locator("tr").count(), 1000);
  },
  async "live-search"(app) {
    await app.getByLabel("Query").fill("little bear");
    assert.equal(await app.getByTestId("name").textContent(), "Ursa Minor");
  },
  async "notes-editor"(app) {
    await app.getByLabel("Note").fill("One\nTwo");
    assert.equal(await app.getByTestId("lines").textContent(), "2 lines");
  },
  async spreadsheet(app, page) {
    await app.getByTestId("B2").click();
    await page.keyboard.type("=6*7\n");
    assert.equal(await app.getByTestId("D2").textContent(), "168");
  },
  async "task-board"(app, page) {
    const done = app.getByRole("list", { name: "Done" });
    await app.getByRole("button", { name: "Move Speed up search" }).press("Space");
    for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
    assert.equal(await done.getByRole("listitem").count(), 2);
  },
  async todo(app, page) {
    await page.evaluate(() => localStorage.setItem("todos", "another app's"));
    const otherTab = await page.context().newPage();
    await otherTab.goto(`${base}examples/todo/app/index.html`);
    await otherTab.getByLabel("New todo").waitFor();

    await app.getByLabel("New todo").fill("Buy milk");
    await page.keyboard.press("Enter");
    await otherTab.getByText("Buy milk").waitFor();
    await page.reload();
    await app.getByText("Buy milk").waitFor();
    await app.getByRole("link", { name: "Completed" }).click();
    await app.getByText("Buy milk").waitFor({ state: "hidden" });
    assert.equal(await page.evaluate(() => localStorage.getItem("todos")), "another app's");
  },
};

for (const [name, use] of Object.entries(uses)) {
  siteTest(`${name} works beside its source`, async ({ page, open }) => {
    await open(`examples/${name}/index.html`);
    await use(page.frameLocator("iframe"), page);
    const shown = (title) => page.getByRole("region", { name: title }).locator("pre:visible");
    assert.match(await shown("Source").textContent(), /int main\(/);
    assert.match(await shown("Specs").textContent(), /\(test "/);
  });
}

siteTest("the gallery runs each example, and none takes the focus", async ({ page, open }) => {
  await open("examples/index.html");
  const frames = await page.locator("iframe").all();
  for (const frame of frames) await frame.contentFrame().locator("#app > *").first().waitFor();
  const names = await Promise.all(frames.map((frame) => frame.getAttribute("src")));
  assert.deepEqual([notRunning, names.map((url) => url.split("/")[0])], [[], Object.keys(uses)]);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.tagName, scrollY]), [
    "BODY",
    0,
  ]);
});

siteTest("the keyboard skips to the content, and changes the file", async ({ page, open }) => {
  await open("examples/counter/index.html");
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  assert.ok(await hasFocus(page.getByRole("link", { name: "Open by itself" })));
  await page.getByRole("radio", { name: "count.scm" }).press("ArrowRight");
  const shown = page.getByRole("region", { name: "Specs" }).locator("pre:visible");
  assert.match(await shown.textContent(), /\(press /);
});

siteTest("search finds a heading and an API name", async ({ page, open }) => {
  async function choose(key, query, option) {
    await page.keyboard.press(key);
    await page.keyboard.insertText(query);
    await page.getByRole("option", { selected: true, name: option }).waitFor();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
  }
  await open("index.html");
  await choose("/", "deploying path", "Deploying with path routes");
  await page.waitForURL(`${base}docs/web.html#deploying-with-path-routes`);
  await choose("Control+k", "on_cleanup", "on_cleanup");
  await page.waitForURL(/reference\/\w+\.html#.*on_cleanup/);
  assert.match(
    await page.locator(":target").evaluate((it) => it.parentElement.textContent),
    /on_cleanup/,
  );
});

siteTest(
  "pages fit a phone and a desktop, and nothing moves as they load",
  async ({ page, open }) => {
    await page.addInitScript(() => {
      window.shifts = new PerformanceObserver(() => (window.shifted = true));
      window.shifts.observe({ type: "layout-shift", buffered: true });
    });
    for (const width of [1400, 320]) {
      await page.setViewportSize({ width, height: 800 });
      for (const file of [
        "index",
        "docs/errors",
        "examples/checkout/index",
        "reference/reactive",
      ]) {
        await open(`${file}.html`);
        const faults = await page.evaluate(async () => {
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          const moved = window.shifted ?? window.shifts.takeRecords().length > 0;
          return { moved, tooWide: document.documentElement.scrollWidth > innerWidth };
        });
        assert.deepEqual(faults, { moved: false, tooWide: false }, `${file} at ${width}`);
      }
    }
    const sidebar = page.getByRole("navigation", { name: "Pages", exact: true });
    assert.ok(await sidebar.isHidden());
    await page.getByRole("button", { name: "Pages" }).click();
    await sidebar.getByRole("link", { name: "Overview" }).click();
    await page.waitForURL(`${base}reference/index.html`);
  },
);
