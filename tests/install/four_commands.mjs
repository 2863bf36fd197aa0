// What a newcomer does, from `weft new` to using what `weft bundle` made.

import assert from "node:assert/strict";
import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { launchChromium } from "../../tools/chromium.mjs";
import { serve } from "../../tools/serve.mjs";
import { X11 } from "../desktop/displays.mjs";
import { eventually } from "../desktop/session.mjs";
import { newFolder, run } from "./places.mjs";

const everything = (program) => `${program.lines.join("\n")}\n${program.errors}`;

/** A first build takes as long as it takes, so only the suite's timeout limits this. */
async function printed(program, pattern) {
  while (!pattern.test(everything(program))) {
    assert.equal(program.process.exitCode, null, everything(program));
    await pause(50);
  }
  return pattern.exec(everything(program))[0];
}

async function succeeds(program) {
  assert.equal(await program.ended, 0, everything(program));
  return everything(program);
}

async function newPage(t) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  return browser.newPage();
}

/** `options` are for `weft new`. Without `desktop`, only the site is bundled. */
export async function fourCommands(t, weft, { options = [], desktop = true } = {}) {
  const x11 = await X11.start(t);
  const start = (folder, ...args) =>
    x11.start("env", ["--chdir", folder, weft, ...args], { CXX: process.env.CXX });
  const project = path.join(newFolder(), "hello");

  await t.test("weft new", () =>
    succeeds(start(path.dirname(project), "new", "hello", ...options)),
  );

  await t.test("weft dev shows the app, and then an edit", async (t) => {
    const dev = start(project, "dev", "--port", "0");
    const url = await printed(dev, /http:\S+/);
    assert.match(await printed(dev, /^Built hello|^The build failed/m), /^Built/, everything(dev));
    const page = await newPage(t);
    await page.goto(url);
    await page.getByRole("heading", { name: "Hello, world!" }).waitFor();

    const source = path.join(project, "main.cpp");
    writeFileSync(
      source,
      readFileSync(source, "utf8").replace("Edit main.cpp", "Edited; édite it"),
    );
    await page.getByText("Edited; édite it").waitFor({ timeout: 0 });
    dev.process.kill("SIGINT");
    await succeeds(dev);
  });

  await t.test("weft test passes on three hosts", async () => {
    assert.match(await succeeds(start(project, "test")), /^3 passed, 0 failed(, 0 skipped)?$/m);
  });

  await t.test("weft bundle", () =>
    succeeds(start(project, "bundle", ...(desktop ? [] : ["--web"]))),
  );
  // What was shipped must stand by itself.
  rmSync(path.join(project, "build"), { recursive: true });

  await t.test("the bundled site works under a path, in Chromium", async (t) => {
    const server = await serve({ "/some/where/": path.join(project, "dist/site") });
    t.after(() => server.close());
    const page = await newPage(t);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.goto(`${server.url}some/where/`);
    await page.getByLabel("Your name").fill("Ada");
    await page.getByRole("heading", { name: "Hello, Ada!" }).waitFor();
    await page.getByText("Edited; édite it").waitFor();
    assert.deepEqual(faults, []);
  });

  if (!desktop) return;
  await t.test("the bundled program answers keys in a window, with no C++ runtime", async () => {
    const folder = newFolder();
    const [archive] = globSync("dist/*.tar.gz", { cwd: project });
    run("tar", ["--extract", "--strip-components=1", "-C", folder, "-f", archive], {
      cwd: project,
    });
    const program = path.join(folder, "bin/hello");
    assert.doesNotMatch(run("readelf", ["--dynamic", program]), /libstdc|libgcc|weft|R(UN)?PATH/);
    assert.ok(!readFileSync(program).includes("--weft-"), "it has a development flag");
    assert.ok(!readFileSync(program).includes("weft-inspector"), "it has the inspector");

    const app = x11.startApp(program);
    const window = await x11.focused("Hello");
    const colors = () => new Set(x11.screenshot(window).colors).size;
    await eventually(() => assert.ok(colors() > 100, "no text has been drawn"));
    x11.does("key Tab");
    x11.types("Ada");
    x11.does("key ctrl+a ctrl+c");
    await eventually(() =>
      assert.equal(x11.run("xclip", ["-o", "-selection", "clipboard"]), "Ada"),
    );
    x11.close(window);
    assert.equal(await app.exit(), 0);
  });
}
