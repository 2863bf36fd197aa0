// For each example, a way through what it can show. `check` is called at each stop.

import { takeOrder } from "../../examples/checkout/server.mjs";
import { searchHandler } from "../../examples/live-search/server.mjs";
import { handlers } from "../web/browser.mjs";

handlers.set("/checkout/api/orders", takeOrder);
handlers.set(
  "/live-search/api/search",
  searchHandler(async () => {}),
);

async function submit(page, fields) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

/** A page cannot reach folders and logs, so this answers for them: with each verb's first reply. */
function fakeFiles(page, replies) {
  return page.addInitScript((replies) => {
    window.weftPort = (real) => ({
      call: real.call,
      start(request, reply) {
        const [, service, verb] = request.operation.split("/");
        if (service !== "file") return real.start(request, reply);
        const fields = replies[verb];
        if (verb === "read-log") delete replies[verb];
        if (fields) setTimeout(() => reply({ kind: "done", fields }));
        return () => {};
      },
    });
  }, replies);
}

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

/** What to press on each of the gallery's pages, for what is not shown at first. */
const galleryOpeners = {
  Controls: [["button", "Choose a date"]],
  Overlays: [
    ["button", "Settings"],
    ["button", "Filter"],
    ["button", "Undo"],
    ["button", "Send invoice"],
  ],
  Menus: [
    ["menuitem", "View"],
    ["button", "Search commands"],
    ["combobox", "Priority"],
  ],
};

export const tours = {
  async "activity-monitor"({ page, open, check }) {
    const log = "INFO up\nWARN slow\nERROR full\n";
    await fakeFiles(page, {
      choose: ["/a.log"],
      "read-log": [log, "1", "9", String(log.length), "initial", "at-end"],
    });
    await open();
    await button(page, "Open a log").waitFor();
    await check("empty");
    await button(page, "Open a log").click();
    await page.getByText("ERROR full").waitFor();
    await check("following");
  },
  async checkout({ page, open, check }) {
    await open();
    await submit(page, { Email: "nowhere" });
    await check("with faults");
    await submit(page, { Name: "Zoë", Email: "zoe@example.com" });
    await check("delivery");
    await submit(page, { Street: "1 Mill Row", Town: "Ely", Postcode: "CB7 4AA" });
    await check("payment");
    await page.getByLabel("I accept").check();
    await submit(page, {
      "Card number": "4242424242424242",
      Expiry: "829",
      "Security code": "987",
    });
    await page.getByTestId("receipt").waitFor();
    await check("receipt");
  },
  async counter({ page, open, check }) {
    await open();
    await page.getByRole("button", { name: "Increment" }).hover();
    await check("start");
  },
  async "folder-explorer"({ page, open, check }) {
    await fakeFiles(page, {
      choose: ["/a"],
      list: ["file", "/a/Zoo.txt", "8", "directory", "/a/old", "0"],
      preview: ["A zebra.", "false"],
    });
    await open();
    await button(page, "Choose a folder").waitFor();
    await check("empty");
    await button(page, "Choose a folder").click();
    await page.getByText("Zoo.txt").click();
    await page.getByText("A zebra.").waitFor();
    await check("exploring");
  },
  async gallery({ page, open, check }) {
    await open();
    const links = page.getByRole("navigation", { name: "Pages" }).getByRole("link");
    await links.first().waitFor();
    for (const title of await links.allTextContents()) {
      await links.getByText(title).click();
      await check(title);
      for (const [role, name] of galleryOpeners[title] ?? []) {
        await page.getByRole(role, { name, exact: true }).first().press("Enter");
        await page.locator(":popover-open").first().waitFor({ state: "attached" });
        await check(name);
        await page.keyboard.press("Escape");
      }
    }
  },
  async "live-search"({ page, open, check }) {
    await open();
    await page.getByLabel("Query").fill("bear");
    await page.getByText("Ursa Minor").waitFor();
    await check("results");
  },
  async "notes-editor"({ page, open, check }) {
    await open();
    await page.getByLabel("Note").fill("Draft");
    await check("editing");
    await page.getByRole("button", { name: "New" }).click();
    await check("asking");
  },
  async spreadsheet({ page, open, check }) {
    await open();
    await page.getByTestId("B2").dblclick();
    // The empty rows are all alike, and axe would take half a minute over them.
    await page.locator("[role=row]:nth-child(n+12)").evaluateAll((rows) => {
      for (const row of rows) row.remove();
    });
    await check("editing");
  },
  async "task-board"({ page, open, check }) {
    await open();
    await page.getByRole("button", { name: "Delete Tidy the icons" }).click();
    await page.getByRole("button", { name: "Move Speed up search" }).press("Space");
    await page.keyboard.press("ArrowLeft");
    await check("moving");
    await page.getByRole("button", { name: "Edit Fix the sign-in loop" }).click();
    await check("editing");
  },
  async todo({ page, open, check }) {
    await open();
    await submit(page, { "New todo": "Buy milk" });
    await submit(page, { "New todo": "Buy eggs" });
    await page.getByLabel("Buy milk").check();
    await page.getByText("Buy eggs").dblclick();
    await check("editing");
  },
};
