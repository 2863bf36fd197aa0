import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { probeTest } from "./probe.mjs";

const folder = fs.mkdtempSync(path.join(tmpdir(), "weft-files-"));
after(() => fs.rmSync(folder, { recursive: true }));

function fileWith(name, content) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, content);
  return file;
}

/** Has the app ask for a file, and gives the browser's chooser. */
async function openChooser({ page, call }, extensions = []) {
  const opening = page.waitForEvent("filechooser");
  await page.getByRole("button").click();
  await call("choose", extensions);
  return opening;
}

/** Gives the path that the app is told. */
async function choose(tools, file) {
  await (await openChooser(tools)).setFiles(file);
  return tools.outcome();
}

const inputCount = (page) => page.locator("input").count();

probeTest("a chosen file can be read, up to a limit", async (tools) => {
  const { page, run, outcome } = tools;
  const chooser = await openChooser(tools, [".txt", ".md"]);
  assert.equal(await chooser.element().getAttribute("accept"), ".txt,.md");
  await chooser.setFiles(fileWith("mon été.txt", "\uFEFFun\r\ndeux"));
  const chosen = await outcome();
  assert.equal(chosen, "/chosen/1/mon été.txt");
  assert.equal(await inputCount(page), 0);

  assert.equal(await run("read", chosen, 11), "un\r\ndeux");
  assert.deepEqual(await run("read", chosen, 10), {
    failed: `resource-limit: ${chosen} has more than 10 bytes`,
  });
  assert.deepEqual(await run("preview", chosen), { text: "un\r\ndeux", truncated: false });
});

probeTest("any part of a file of 5 GB can be read", async (tools) => {
  const { run } = tools;
  const offset = 5e9;
  const file = fileWith("sparse.bin", "");
  const descriptor = fs.openSync(file, "r+");
  fs.writeSync(descriptor, Buffer.from([255, 0, 128]), 0, 3, offset);
  fs.closeSync(descriptor);

  const chosen = await choose(tools, file);
  assert.deepEqual(await run("read range", chosen, offset - 1, 3), [0, 255, 0]);
  assert.deepEqual(await run("read range", chosen, offset + 2, 100), [128]);
  assert.deepEqual(await run("read range", chosen, 2 * offset, 100), []);
  assert.match((await run("read", chosen, 2 ** 28)).failed, /^resource-limit: /);
  const { text, truncated } = await run("preview", chosen);
  assert.deepEqual([text.length, truncated], [65536, true]);
});

probeTest("a file that is not text, or is gone, fails to read", async (tools) => {
  const file = fileWith("latin1.txt", Buffer.from([0x65, 0xe9]));
  const chosen = await choose(tools, file);
  assert.deepEqual(await tools.run("read", chosen, 10), { failed: `invalid-utf8: ${chosen}` });
  fs.rmSync(file);
  assert.match((await tools.run("read", chosen, 10)).failed, /^not-found: /);
});

probeTest("a chooser that is dismissed or cancelled leaves nothing", async (tools) => {
  const { page, call, heard } = tools;
  for (const end of [
    (chooser) => chooser.element().dispatchEvent("cancel"),
    () => call("cancel"),
  ]) {
    const chooser = await openChooser(tools);
    assert.deepEqual([await call("state"), await inputCount(page)], ["loading", 1]);
    await end(chooser);
    assert.deepEqual([await call("state"), await inputCount(page)], ["idle", 0]);
  }
  assert.deepEqual(await heard("failed"), []);
});

probeTest("saving downloads the bytes", async ({ page, run }) => {
  const bytes = [0, 13, 10, 255];
  const downloading = page.waitForEvent("download");
  assert.equal(await run("save", "notes/plan 2.bin", bytes), true);
  const download = await downloading;
  assert.equal(download.suggestedFilename(), "notes_plan 2.bin");
  assert.deepEqual([...fs.readFileSync(await download.path())], bytes);
});

probeTest("all else is unavailable", async (tools) => {
  const file = fileWith("kept.txt", "kept");
  const chosen = await choose(tools, file);
  for (const job of [
    ["read", file, 10],
    ["write", file],
    ["write", chosen],
    ["choose folder"],
    ["list", folder],
    ["open", chosen],
    ["read log", chosen],
  ]) {
    assert.match((await tools.run(...job)).failed, /^unavailable: .*a page can/, job.join(" "));
  }
});
