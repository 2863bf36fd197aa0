import assert from "node:assert/strict";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { handlers } from "../browser.mjs";
import { probeTest, request } from "./probe.mjs";

const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const textOf = ({ start }) => Buffer.from(start).toString();
const headerOf = ({ headers }, wanted) => headers.find(({ name }) => name === wanted)?.value;

/** As `summarised` in world.cpp. */
function hashOf(bytes) {
  let hash = 0;
  for (let at = 0; at < bytes.length; at++) hash = (Math.imul(hash, 31) + bytes[at]) | 0;
  return hash >>> 0;
}

/** Gives the next request for a path and its response, for the test to answer. */
const arrival = (path) =>
  new Promise((arrived) => handlers.set(path, (...exchange) => arrived(exchange)));

let echoCount = 0;
handlers.set("/echo", async (request, response) => {
  echoCount++;
  response.setHeader("X-Method", request.method);
  response.setHeader("X-Note", request.headers["x-note"] ?? "");
  response.setHeader("X-Twice", ["a", "b"]);
  response.end(await buffer(request));
});

probeTest("a method, headers and any bytes go there and back", async ({ run }) => {
  const headers = { "X-Note": "café" };
  const response = await run(...request("/echo", { method: "patch", headers, body: everyByte }));
  assert.equal(response.status, 200);
  assert.deepEqual(response.start, [...everyByte]);
  assert.deepEqual(
    ["x-method", "x-note", "x-twice"].map((name) => headerOf(response, name)),
    ["PATCH", "café", "a, b"],
  );
});

probeTest(
  "a relative URL starts from the app's base, at any route",
  async ({ run, page }) => {
    const response = await run("get", "page.css");
    assert.equal(response.url, new URL("/probe/page.css", page.url()).href);
  },
  { url: "/probe/posts/7" },
);

probeTest("404 is a response to send, and a failure to get", async ({ run, errors }) => {
  assert.equal((await run(...request("/missing"))).status, 404);
  assert.deepEqual(await run("get", "/missing"), { failed: "not-found: the server answered 404" });
  assert.match((await errors()).join("\n"), /^(Failed to load resource.*404.*\n?){2}$/);
});

probeTest("a response may have no body", async ({ run }) => {
  handlers.set("/empty", (_, response) => response.writeHead(204).end());
  const { status, size } = await run("get", "/empty");
  assert.deepEqual([status, size], [204, 0]);
});

probeTest("a HEAD request is not held to the length that it is told", async ({ run }) => {
  const response = await run(...request("app.wasm", { method: "HEAD", limit: 10 }));
  assert.deepEqual([response.status, response.size], [200, 0]);
  assert.ok(headerOf(response, "content-length") > 10);
});

probeTest("a redirect is followed, and a loop of them fails", async ({ run, errors }) => {
  handlers.set("/moved", (_, response) => response.writeHead(307, { Location: "/echo?2" }).end());
  const response = await run(...request("/moved", { method: "POST", body: Buffer.from("kept") }));
  assert.match(response.url, /\/echo\?2$/);
  assert.equal(textOf(response), "kept");

  handlers.set("/loop", (_, response) => response.writeHead(302, { Location: "/loop" }).end());
  assert.match((await run("get", "/loop")).failed, /^network: http:.*\/loop: /);
  assert.match((await errors()).join(), /TOO_MANY_REDIRECTS/);
});

probeTest(
  "a timeout covers the body too, and hangs up",
  async ({ page, call, outcome }) => {
    await page.clock.pauseAt(Date.now() + 1e7);
    const arriving = arrival("/slow");
    await call(...request("/slow", { timeout: 5000 }));
    const [, response] = await arriving;
    const hungUp = once(response, "close");
    response.write("a start");
    await page.clock.runFor(4999);
    assert.equal(await call("state"), "loading");
    await page.clock.runFor(1);
    assert.deepEqual(await outcome(), { failed: "timeout: no answer within 5000 ms" });
    await hungUp;
    await page.clock.resume();
  },
  { prepare: (page) => page.clock.install() },
);

probeTest("the server sees a cancel, and a newer request's win", async ({ call, run, heard }) => {
  for (const [state, end] of [
    ["idle", () => call("cancel")],
    ["done", () => run("get", "/echo")],
  ]) {
    const arriving = arrival("/slow");
    await call("get", "/slow");
    const [, response] = await arriving;
    await Promise.all([once(response, "close"), end()]);
    assert.equal(await call("state"), state);
  }
  assert.deepEqual([await heard("done"), await heard("failed")], [[], []]);
});

probeTest("a body that is cut short is a failure", async ({ call, outcome, next, errors }) => {
  const arriving = arrival("/cut");
  await call("get", "/cut");
  const [, response] = await arriving;
  response.writeHead(200, { "Content-Length": 8, "Content-Type": "image/png" }).write("half");
  assert.deepEqual([await next("progress"), await next("progress")], [0, 0.5]);
  response.socket.end();
  assert.match((await outcome()).failed, /^network: /);
  assert.match((await errors()).join(), /CONTENT_LENGTH_MISMATCH/);
});

probeTest("50 MB arrive whole, with progress", async ({ run, heard }) => {
  const body = Buffer.alloc(50_000_000, everyByte.subarray(5));
  handlers.set("/large", (_, response) => response.end(body));
  const { size, hash } = await run("get", "/large");
  assert.deepEqual([size, hash], [body.length, hashOf(body)]);
  const steps = await heard("progress");
  assert.ok(steps.length > 3 && steps.length <= 1001, `${steps.length} steps`);
  assert.ok(steps.every((step, at) => !at || step > steps[at - 1]));
});

probeTest("a body past the limit is refused before its end", async ({ call, outcome, run }) => {
  const tooLarge = { failed: "resource-limit: the response has more than 2000 bytes" };
  for (const begin of [
    (response) => response.writeHead(200, { "Content-Length": 2001 }).flushHeaders(),
    (response) => response.write(Buffer.alloc(2001)),
  ]) {
    const arriving = arrival("/endless");
    await call(...request("/endless", { limit: 2000 }));
    const [, response] = await arriving;
    begin(response);
    await once(response, "close");
    assert.deepEqual(await outcome(), tooLarge);
  }

  handlers.set("/packed", (request, response) => {
    const size = Number(request.url.split("?")[1]);
    response.setHeader("Content-Encoding", "gzip").end(gzipSync(Buffer.alloc(size)));
  });
  assert.equal((await run(...request("/packed?2000", { limit: 2000 }))).size, 2000);
  assert.deepEqual(await run(...request("/packed?2001", { limit: 2000 })), tooLarge);
});

probeTest("what cannot be sent as it is, is not sent", async ({ run }) => {
  const before = echoCount;
  for (const [options, reason] of [
    [{ headers: { "X-Note": "a\r\nX-Other: b" } }, /line end/],
    [{ headers: { "X-Note": "a\nb" } }, /line end/],
    [{ headers: { Cookie: "a=b" } }, /may not set the header Cookie/],
    [{ headers: { "User-Agent": "mine" } }, /may not set the header User-Agent/],
    [{ method: "TRACE" }, /TRACE/],
  ]) {
    const { failed } = await run(...request("/echo", options));
    assert.match(failed, /^invalid-argument: /);
    assert.match(failed, reason);
  }
  assert.equal(echoCount, before);
});
