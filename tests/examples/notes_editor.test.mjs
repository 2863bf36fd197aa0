// The editor with a page's real services: drops, downloads and the question before leaving.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { pageTest } from "../web/browser.mjs";

const folder = fs.mkdtempSync(path.join(tmpdir(), "weft-notes-"));
after(() => fs.rmSync(folder, { recursive: true }));

/** Drags a new file in from outside the browser. */
async function drop(page, name, content) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, content);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
}

async function openEditor(page) {
  await page.goto("/notes-editor/");
  await page.getByLabel("Note").click();
}

pageTest("a dropped file of 1 MB is edited, and saved the way it came", async ({ page }) => {
  const content = "\uFEFF" + "Zażółć gęślą jaźń, and then some more words.\r\n".repeat(20_000);
  await openEditor(page);
  await drop(page, "long.txt", content);
  await page.getByText("20001 lines").waitFor();
  assert.equal(await page.getByLabel("Note").evaluate((field) => field.scrollTop), 0);

  await page.keyboard.press("Control+End");
  await page.keyboard.type("a\n");
  assert.equal(await page.title(), "• long.txt – Notes");
  const downloading = page.waitForEvent("download");
  await page.keyboard.press("Control+s");
  const download = await downloading;
  assert.equal(download.suggestedFilename(), "long.txt");
  assert.ok(fs.readFileSync(await download.path(), "utf8") === content + "a\r\n");
  assert.equal(await page.title(), "long.txt – Notes");
});

pageTest("a drop asks about changes, and a file that is not text is refused", async ({ page }) => {
  await openEditor(page);
  await page.keyboard.type("Draft");
  await drop(page, "photo.jpg", Uint8Array.of(0xff, 0xd8, 0xff));
  await page.getByRole("button", { name: "Discard" }).click();
  assert.equal(
    await page.getByRole("alert").textContent(),
    "Could not open the file. invalid-utf8: /chosen/1/photo.jpg",
  );
  assert.equal(await page.getByLabel("Note").inputValue(), "Draft");
});

pageTest("the browser asks before leaving only while there are changes", async ({ page }) => {
  await openEditor(page);
  await page.keyboard.type("a");
  const asking = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await asking;
  assert.equal(dialog.type(), "beforeunload");
  await dialog.dismiss();
  assert.equal(await page.getByLabel("Note").inputValue(), "a");

  const asked = [];
  page.on("dialog", (again) => asked.push(again.accept()));
  await page.keyboard.press("Backspace");
  await page.reload();
  assert.equal(asked.length, 0);
});
