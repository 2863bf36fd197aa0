// With the real library, which this builds for the browser: so it is slow.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium } from "../../tools/chromium.mjs";
import { Session } from "../desktop/session.mjs";
import { Project } from "./project.mjs";

const CMAKE_LISTS = `cmake_minimum_required(VERSION 4.0)
project(sample LANGUAGES CXX)
find_package(weft REQUIRED)
weft_add_app(sample SOURCES main.cpp HOSTS web)
`;

const SOURCE = `#include <cassert>
#include <weft/weft.hpp>
using namespace weft;
volatile int zero = 0;
void divide(int total) { zero = total / zero; }
void insist(int total) { assert(total < zero); }
void overreach(const std::vector<int>& prices) { zero = prices.at(7); }
void outlive(Signal<int> gone) { zero = gone(); }
View app() {
  Scope scope;
  std::optional<Signal<int>> gone;
  scope.run([&] { gone = signal(1); });
  auto count = signal(0);
  auto asking = signal(false);
  return ui::row({
      ui::button([=] { return concat("count ", count()); }, [=] { count.set(count() + 1); }),
      ui::button("divide", [] { divide(7); }),
      ui::button("insist", [] { insist(7); }),
      ui::button("overreach", [] { overreach({1, 2}); }),
      ui::button("outlive", [=] { outlive(*gone); }),
      ui::button("ask", [=] { asking.set(true); }),
      ui::dialog("Question", asking, [] { return ui::text("Well?"); }),
  });
}
int main(int argc, char** argv) { return run(app, argc, argv); }
`;

const crashes = [
  { name: "divide", line: 5, message: /divide by zero/ },
  { name: "insist", line: 6, message: /total < zero/ },
  { name: "overreach", line: 7, message: /out_of_range/ },
  { name: "outlive", line: 8, message: /^disposed/ },
];

test("a development site", async (t) => {
  const project = new Project(new Session(t));
  project.write("CMakeLists.txt", CMAKE_LISTS);
  project.write("main.cpp", SOURCE);
  const dev = await project.serve();
  const browser = await launchChromium();
  t.after(() => browser.close());
  await t.test("names the app's function and line in each kind of crash", async () => {
    await crashInEachWay(await browser.newPage(), dev);
  });
  await t.test(
    "fetches the inspector at F12, which shows the signals behind an element",
    async () => {
      await inspect(await browser.newPage(), dev);
    },
  );
});

async function crashInEachWay(page, dev) {
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));

  for (const { name, line, message } of crashes) {
    await page.goto(dev.url);
    await page.getByRole("button", { name }).click({ timeout: 900_000 });
    const overlay = page.getByRole("dialog", { name: "The app crashed" });
    assert.match(await overlay.locator(".message").textContent(), message);
    assert.match(await overlay.locator(".place").textContent(), RegExp(`^main.cpp:${line}:`));
    assert.match(logged.at(-1), RegExp(`at ${name}\\(.*\\) \\(main.cpp:${line}:\\d+\\)`));
  }
  assert.match(logged.at(-1), /\n +at weft::fail\(.*\) \(.*error_wasm\.cpp:\d+/);
}

async function inspect(page, dev) {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(dev.url);
  const counter = page.getByRole("button", { name: /^count/ });
  await counter.click();
  assert.doesNotMatch(fetched.join(), /inspector/);

  await page.keyboard.press("F12");
  const panel = page.getByRole("region", { name: "Inspector" });
  await panel.getByRole("button", { name: "Pick an element" }).click();
  await counter.click();
  const shows = (pattern) => panel.getByRole("tabpanel").filter({ hasText: pattern }).waitFor();
  await shows(/signal1main\.cpp:13$/);
  await counter.click();
  await shows(/signal2main\.cpp:13$/);

  await page.getByRole("button", { name: "ask" }).click();
  await page.getByRole("dialog", { name: "Question" }).waitFor();
  await page.keyboard.press("F12");
  await panel.waitFor({ state: "detached" });

  // A modal dialog does not take the focus back from it.
  await page.keyboard.press("F12");
  await panel.getByRole("tab", { name: "Signals" }).click();
  await page.keyboard.press("ArrowRight");
  await panel.getByRole("tab", { name: "Attributes", selected: true }).waitFor();
}
