import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { serve, strictPolicy } from "../../tools/serve.mjs";

const folder = mkdtempSync(path.join(tmpdir(), "weft-serve-"));
const at = (name) => path.join(folder, name);
mkdirSync(at("site"));
for (const name of ["site/index.html", "site/app.wasm", "site-notes.txt", "theme.css"]) {
  writeFileSync(at(name), name);
}
mkdirSync(at("site/shop"));
const routedPage = '<script type="module" src="/shop/main.js"></script>';
writeFileSync(at("site/shop/index.html"), routedPage);
symlinkSync(at("site-notes.txt"), at("site/link.txt"));

const mounts = { "/": at("site"), "/css/main.css": at("theme.css") };
const server = await serve(mounts, { headers: { "X-Extra": "yes" } });
const get = (urlPath) => fetch(server.url + urlPath);

after(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

test("a folder's address serves its index, under the strict policy", async () => {
  const response = await get("?query");
  assert.equal(await response.text(), "site/index.html");
  assert.equal(response.headers.get("Content-Security-Policy"), strictPolicy);
  assert.equal(response.headers.get("X-Extra"), "yes");
});

test("Wasm has the type that streaming compilation needs", async () => {
  assert.equal((await get("app.wasm")).headers.get("Content-Type"), "application/wasm");
});

test("a mount can be a single file", async () => {
  assert.equal(await (await get("css/main.css")).text(), "theme.css");
});

test("a page with a base path answers for its routes, but not for a missing file", async () => {
  const visit = (urlPath) => fetch(server.url + urlPath, { headers: { Accept: "text/html" } });
  assert.equal(await (await visit("shop/cart/7")).text(), routedPage);
  assert.equal((await visit("cart/7")).status, 404);
  assert.equal((await get("shop/missing.js")).status, 404);
});

test("nothing outside a mount is served", async () => {
  for (const urlPath of ["..%2Fsite-notes.txt", "link.txt", "css/main.css%2F..%2Fsite-notes.txt"]) {
    assert.equal((await get(urlPath)).status, 404, urlPath);
  }
});

test("a malformed address is refused", async () => {
  assert.equal((await get("%E0")).status, 400);
});
