// What a site holds depends on the services that its app calls.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pageTest, sites } from "../browser.mjs";

const filesOf = (site) => readdirSync(path.join(sites, site)).sort();
const common = ["app.wasm", "index.html", "main.js", "page.css", "weft.js"];

/** For each service, a word that only its script has, and that minifying keeps. */
const signs = {
  clipboard: "navigator.clipboard",
  editor: "weft-editor",
  file: "showPicker",
  frame: "cancelAnimationFrame",
  guest: "data-weft-guest",
  http: "fetch(",
  layer: "data-weft-layer",
  locale: "Intl.",
  location: "pushState",
  page: "visibilitychange",
  preference: "prefers-reduced-motion",
  script: "no mounted app exposes",
  storage: "localStorage",
  timer: "clearTimeout",
  window: "beforeunload",
  work: "new Worker",
};

function servicesOf(site) {
  const script = readFileSync(path.join(sites, site, "services.js"), "utf8");
  return Object.keys(signs).filter((service) => script.includes(signs[service]));
}

test("an app that calls no service gets no script for any", () => {
  assert.deepEqual(filesOf("counter"), common);
  assert.doesNotMatch(readFileSync(path.join(sites, "counter/index.html"), "utf8"), /services/);
});

test("an app that calls one service gets only that", () => {
  assert.deepEqual(filesOf("ticker"), [...common, "services.js"].sort());
  assert.deepEqual(servicesOf("ticker"), ["timer"]);
});

const forWidgets = ["editor", "frame", "layer", "locale", "preference"];

test("only an app that uses a widget gets its scripts", () => {
  const among = (site) => servicesOf(site).filter((service) => forWidgets.includes(service));
  assert.deepEqual([among("gallery"), among("todo")], [forWidgets, []]);
});

test("an app that calls every other service gets them all", () => {
  const all = readdirSync(path.join(import.meta.dirname, "../../../src/web/services"));
  assert.deepEqual(filesOf("probe"), [...common, "script.js", "services.js", "worker.js"].sort());
  assert.deepEqual(
    [...servicesOf("probe"), ...forWidgets].map((service) => `${service}.js`).sort(),
    all.sort(),
  );
});

pageTest("a site with one service runs, and fetches each file once", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").pop() || "index.html"));
  await page.goto("/ticker/");
  await page.getByText("Rung: true").waitFor();
  assert.deepEqual(fetched.sort(), filesOf("ticker"));
});
