// Builds ledger/ with Emscripten, in both modes, and runs its sites in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { launchChromium } from "../../tools/chromium.mjs";
import { serve } from "../../tools/serve.mjs";
import { builds, nativeBuild, weft } from "../builds.mjs";
import { cmake } from "./cmake.mjs";

const { PATH, EMSDK } = process.env;
const folders = [...PATH.split(path.delimiter), `${EMSDK}/upstream/emscripten`];
if (!folders.some((folder) => existsSync(path.join(folder, "em++")))) {
  console.log("needs Emscripten 4; ./dev test --full installs it");
  process.exit(77);
}

const project = path.join(import.meta.dirname, "ledger");
const specs = {
  ledger: path.join(project, "specs"),
  counter: path.join(import.meta.dirname, "../../examples/counter/specs"),
};
const browser = await launchChromium();
after(() => browser.close());

for (const mode of ["development", "production"]) {
  describe(`${mode} sites`, () => {
    // It is kept, since it takes minutes to build.
    const tree = path.join(builds, "full", mode);
    const sites = path.join(tree, "sites");
    let server;

    before(async () => {
      const options = [
        `-Dweft_DIR=${nativeBuild}/lib/cmake/weft`,
        `-DWEFT_DEVELOPMENT=${mode === "development"}`,
        "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON",
      ];
      for (const args of [
        ["-S", project, "-B", tree, "-G", "Ninja", ...options],
        ["--build", tree, "--target", "ledger.site", "counter.site"],
      ]) {
        const { status, output } = cmake(args);
        assert.equal(status, 0, output);
      }
      server = await serve(sites);
    });
    after(() => server?.close());

    /** Opens the ledger under the strict policy. `lines` takes what it has logged. */
    async function open(t, time = "2025-06-01T15:30Z") {
      const page = await browser.newPage({ timezoneId: "Asia/Tokyo" });
      t.after(() => page.close());
      await page.clock.setFixedTime(time);
      const logged = [];
      page.on("console", (message) => logged.push(`${message.type()}: ${message.text()}`));
      page.on("pageerror", (error) => logged.push(`escaped: ${error}`));
      await page.goto(`${server.url}ledger/`);
      return {
        page,
        click: (name) => page.getByRole("button", { name, exact: true }).click(),
        text: (id) => page.getByTestId(id).textContent(),
        async lines() {
          await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
          return logged.splice(0);
        },
      };
    }

    for (const [app, folder] of Object.entries(specs)) {
      test(`${app} passes its specs`, () => {
        const args = ["spec", "--host", "web", path.join(sites, app), folder];
        const { status, stdout, stderr } = spawnSync(weft, args, { cwd: tree, encoding: "utf8" });
        assert.equal(status, 0, stdout + stderr);
        assert.match(stdout, /\b3 passed/);
      });
    }

    test("a module imports only from Weft, and a site has no script of Emscripten's", () => {
      const module = new WebAssembly.Module(readFileSync(path.join(sites, "ledger/app.wasm")));
      const sources = WebAssembly.Module.imports(module).map((entry) => entry.module);
      assert.deepEqual([...new Set(sources)], ["weft"]);
      if (mode === "development") return;
      const scripts = readdirSync(path.join(sites, "ledger")).filter((name) => /\.js$/.test(name));
      assert.deepEqual(scripts.sort(), ["main.js", "services.js", "weft.js", "worker.js"]);
    });

    test("the page's system is as docs/profiles.md says", async (t) => {
      const { click, text, lines } = await open(t);
      await click("Survey");
      assert.deepEqual((await text("status")).split("; "), [
        "folder /",
        "files /dev /dev/null /dev/random /dev/stderr /dev/stdin /dev/stdout /dev/urandom /tmp",
        "hour 15",
        "slept true",
        "random true",
        "input ends true",
        "threads refused true",
        "memory grows true",
        "and ends true",
      ]);
      assert.deepEqual(await lines(), ["log: to cout 1.5", "error: to cerr"]);
    });

    test("the app has its assets", async (t) => {
      const { page } = await open(t);
      const spacing = await page.getByTestId("count").evaluate(async (count) => {
        const link = document.querySelector("link[href$='/ledger.css']");
        if (!link.sheet) await new Promise((resolve) => (link.onload = resolve));
        return getComputedStyle(count).letterSpacing;
      });
      assert.equal(spacing, "3px");
    });

    test("what leaves a handler or a timer is reported, and its writes stand", async (t) => {
      const { page, click, text, lines } = await open(t);
      await click("Throw");
      assert.equal(await text("count"), "1 and 1");
      await click("Throw later");
      await page.getByText("2 and 2").waitFor();
      await click("Throw a number");
      await click("Misuse");
      const reports = await lines();
      assert.match(reports.pop(), /^error: weft: uncaught: empty-handle: /);
      assert.deepEqual(reports, [
        "error: weft: uncaught: 'lots' is not an amount",
        "error: weft: uncaught: 'lots' is not an amount",
        "error: weft: uncaught: an exception of unknown type",
      ]);
    });

    test("a turn whose binding throws is not shown, and the next write tries again", async (t) => {
      const { click, text, lines } = await open(t);
      for (let times = 0; times < 3; times++) await click("Count");
      assert.equal(await text("count"), "2 and 2");
      assert.deepEqual(await lines(), ["error: weft: uncaught: three cannot be shown"]);
      await click("Count");
      assert.equal(await text("count"), "4 and 4");
    });

    const endings = {
      Abort: /abort: the app called abort/,
      Assert: /abort: assert\(count\(\) < 0\) failed at .*main\.cpp:\d+$/,
      Exit: /abort: the app called exit/,
      Terminate: /abort: std::terminate was called/,
      Overflow: /crashed: R\w+Error/,
    };
    for (const [button, report] of Object.entries(endings)) {
      test(`${button} poisons the instance, with one diagnostic`, async (t) => {
        const { click, text, lines } = await open(t);
        await click(button);
        await click("Count");
        assert.equal(await text("count"), "0 and 0");
        const [first, ...rest] = await lines();
        assert.match(first, report);
        assert.deepEqual(rest, []);
      });
    }

    for (const [year, where] of Object.entries({ 1980: "a global", 1990: "main" })) {
      test(`what ${where} throws is reported`, async (t) => {
        const { page, lines } = await open(t, `${year}-06-01`);
        await page.evaluate(() => import("./main.js").then(() => {}));
        assert.deepEqual(await lines(), [`error: weft: uncaught: it is ${year} in ${where}`]);
        assert.equal(await page.getByRole("button").count(), 0);
      });
    }

    test("two instances in one page, one of them mounted twice, are independent", async (t) => {
      const { page, lines } = await open(t);
      const mounted = await page.evaluateHandle(async () => {
        const app = await (await import("./weft.js")).load("app.wasm");
        const place = () => document.body.appendChild(document.createElement("div"));
        return [app.mount(place()), app.mount(place().attachShadow({ mode: "open" }))];
      });
      await page.getByRole("button", { name: "Count" }).last().click();
      const counts = () => page.getByTestId("count").allTextContents();
      assert.deepEqual(await counts(), ["0 and 0", "0 and 0", "1 and 1"]);
      await mounted.evaluate((mounts) => mounts.forEach((mount) => mount.unmount()));
      assert.deepEqual(await counts(), ["0 and 0"]);
      assert.deepEqual(await lines(), []);
    });
  });
}
