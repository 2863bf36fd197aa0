import assert from "node:assert/strict";
import { VERSION } from "../../src/web/executor/protocol.js";
import { pageTest } from "./browser.mjs";

/** A Wasm module that imports one function, and exports it again. */
function moduleWith([from, imported], exported) {
  const sized = (bytes) => [bytes.length, ...bytes];
  const name = (text) => sized(Buffer.from(text));
  const section = (id, entry) => [id, ...sized([1, ...entry])];
  return Buffer.from([
    ...Buffer.from("\0asm\x01\0\0\0"),
    ...section(1, [0x60, 0, 0]),
    ...section(2, [...name(from), ...name(imported), 0, 0]),
    ...section(7, [...name(exported), 0, 0]),
  ]);
}

const refusals = [
  {
    what: "a module of another protocol version",
    body: moduleWith(["weft", "future"], `weft_protocol_${VERSION + 1}`),
    message: `speaks protocol ${VERSION + 1}, but this weft.js speaks protocol ${VERSION}.`,
  },
  {
    what: "a module that is not an app",
    body: moduleWith(["env", "abort"], "main"),
    message: "is not a Weft app",
  },
  {
    what: "an app that needs more of WASI",
    body: moduleWith(["wasi_snapshot_preview1", "path_open"], `weft_protocol_${VERSION}`),
    message: "calls path_open, which a page does not have",
  },
];

for (const { what, body, message } of refusals) {
  pageTest(`${what} is refused, on the page and the console`, async ({ page, errors }) => {
    await page.route("**/app.wasm", (route) =>
      route.fulfill({ body, contentType: "application/wasm" }),
    );
    await page.goto("/scenes/");
    await page.getByText(`app.wasm ${message}`).waitFor();
    assert.deepEqual(
      (await errors()).map((error) => error.includes(message)),
      [true],
    );
  });
}

pageTest("the default page has the app's title, and traces if asked", async ({ page }) => {
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto("/scenes/?weft-trace");
  assert.match((await logged).text(), /^weft: \d+ command bytes, 0 text bytes/);
  assert.equal(await page.title(), "Scenes; <all> & sundry");
});

pageTest(
  "these tests run under the strict policy, and notice a breach",
  async ({ page, errors }) => {
    await page.goto("/page/");
    await page.evaluate(() => {
      document.body.setAttribute("style", "color: red");
      return new Promise((resolve) => addEventListener("securitypolicyviolation", () => resolve()));
    });
    assert.ok((await errors()).includes("violates style-src-attr"));
  },
);
