// The gallery, as a real AT-SPI client finds it on a private bus.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { nativeBuild } from "../builds.mjs";
import { X11 } from "./displays.mjs";
import { eventually } from "./session.mjs";

const BUS_SETTINGS = `<busconfig>
  <type>session</type><listen>unix:runtime=yes</listen>
  <policy context="default"><allow own="*"/><allow user="*"/>
    <allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>`;

const STATUS = "--session --dest org.a11y.Bus --object-path /org/a11y/bus --method".split(" ");

/** Starts a session's bus and its accessibility bus, with no screen reader announced. */
async function startBuses(x11) {
  const settings = x11.write("bus.xml", BUS_SETTINGS);
  const bus = x11.start("dbus-daemon", ["--print-address", "--config-file", settings]);
  x11.env.DBUS_SESSION_BUS_ADDRESS = await bus.says(/^unix:/);
  x11.start("/usr/libexec/at-spi-bus-launcher", ["--launch-immediately"]);
  await eventually(() => x11.run("gdbus", ["call", ...STATUS, "org.a11y.Bus.GetAddress"]));
  // If the bus started this, it would outlive the test.
  await x11.start("/usr/libexec/at-spi2-registryd").says(/running/);
}

/** As Orca does when it starts. */
function announceScreenReader(x11) {
  const property = ["org.freedesktop.DBus.Properties.Set", "org.a11y.Status", "IsEnabled"];
  x11.run("gdbus", ["call", ...STATUS, ...property, "<true>"]);
}

async function startReader(x11) {
  const reader = x11.start("gjs", ["-m", path.join(import.meta.dirname, "screen_reader.js")]);
  await reader.says("listening");
  const answers = () => reader.lines.filter((line) => line.startsWith("answer "));
  async function ask(...request) {
    const before = answers().length;
    reader.process.stdin.write(`${JSON.stringify(request)}\n`);
    const line = await eventually(() => answers()[before] ?? assert.fail(reader.errors));
    const { value, error } = JSON.parse(line.slice("answer ".length));
    assert.equal(error, undefined);
    return value;
  }
  return { ask, hears: (...events) => reader.says(...events), heard: reader.lines };
}

test("a screen reader uses the gallery", async (t) => {
  const x11 = await X11.start(t);
  await startBuses(x11);
  const { ask, hears, heard } = await startReader(x11);
  const app = x11.startApp(path.join(nativeBuild, "bin/gallery"));
  await x11.focused("Weft gallery");

  await t.test("it is not on the bus until a screen reader is announced", async () => {
    assert.deepEqual(await ask("tree", 'desktop frame "main"'), ['desktop frame "main"']);
    announceScreenReader(x11);
    const tree = await eventually(() => ask("tree", 'frame "Weft gallery"'));
    const expected = `landmark "Pages", link "Menus", heading "Controls", push button "Upload",
      toggle button "Notifications", radio button "Free", slider "Volume", spin button "Seats",
      progress bar "Uploaded", entry "Email", password text "Password", image "Hills at dusk"`;
    for (const each of expected.split(/,\s+/)) assert.ok(tree.includes(each), `${each} in ${tree}`);
  });

  await t.test("it presses a switch and a button, and hears what they change", async () => {
    await ask("press", 'toggle button "Notifications"');
    await hears('object:state-changed:focused toggle button "Notifications" 1');
    const off = 'object:state-changed:checked toggle button "Notifications" 0';
    await eventually(() => assert.ok(heard.includes(off)));
    assert.ok(!(await ask("states", 'check box "Play a sound"')).includes("enabled"));
    assert.equal(await ask("press", 'check box "Play a sound"'), true);
    assert.ok((await ask("states", 'check box "Play a sound"')).includes("checked"));

    const [, before] = await ask("value", 'progress bar "Uploaded"');
    await ask("press", 'push button "Upload"');
    await hears(/^object:property-change:accessible-value progress bar "Uploaded"/);
    assert.ok((await ask("value", 'progress bar "Uploaded"'))[1] > before);
  });

  await t.test("it finds things by their places", async () => {
    const [x, y, width, height] = await ask("extents", 'push button "Cancel"');
    const centre = [x + (width >> 1), y + (height >> 1)];
    assert.equal(await ask("at", 'frame "Weft gallery"', ...centre), 'push button "Cancel"');
    x11.does(`mousemove ${centre.join(" ")} click 1`);
    await hears('object:state-changed:focused push button "Cancel" 1');
  });

  await t.test("it reads and edits a field, and hears keys", async () => {
    const field = 'entry "Email"';
    assert.deepEqual(await ask("relations", field), ['label "Email"']);
    await ask("fill", field, "déjà vu");
    await hears(`object:text-changed:delete ${field} 0 ada@example.com`);
    await ask("insert", field, 5, "très ");
    await hears(`object:text-changed:insert ${field} 5 très `);
    await hears(`object:text-caret-moved ${field} 10`);
    assert.equal(await ask("unit", field, 3, "CHAR"), "à");
    assert.equal(await ask("unit", field, 6, "WORD"), "très ");
    assert.equal(await ask("unit", field, 6, "LINE"), "déjà très vu");
    const [x, y] = await ask("character", field, 6);
    assert.equal(await ask("offset", field, x + 1, y + 5), 6);

    await ask("erase", field, 0, 5);
    await ask("select", field, 0, 4);
    await hears(/^object:text-selection-changed entry/);
    x11.types("x");
    await hears("key x", `object:text-changed:insert ${field} 0 x`);
    assert.equal(await ask("text", field), "x vu");
  });

  await t.test("it never reads a password", async () => {
    await ask("insert", 'password text "Password"', 0, "é");
    await hears(/^object:text-changed:insert password text "Password" 0 •$/);
    assert.equal(await ask("text", 'password text "Password"'), "•".repeat(14));
    assert.doesNotMatch(
      JSON.stringify(await ask("attributes", 'password text "Password"')),
      /horse/,
    );
  });

  await t.test("it moves a slider and sets a number", async () => {
    await ask("slide", 'slider "Volume"', 37);
    await hears(/^object:property-change:accessible-value slider "Volume"/);
    assert.deepEqual(await ask("value", 'slider "Volume"'), [0, 37, 100]);
    await ask("slide", 'spin button "Seats"', 20);
    assert.deepEqual(await ask("value", 'spin button "Seats"'), [1, 20, 100]);
  });

  await t.test("it follows the keyboard out of the window and back", async () => {
    const window = await x11.focused("Weft gallery");
    x11.does(`windowminimize ${window}`);
    await hears(/^window:deactivate/);
    x11.does(`windowactivate ${window}`);
    await hears(/^window:activate/, 'object:state-changed:focused spin button "Seats" 1');
  });

  await t.test(
    "F12 opens the inspector, which shows the signal behind what is picked",
    async () => {
      const [x, y] = await ask("extents", 'slider "Volume"');
      x11.does("key F12");
      const inspector = await x11.focused("Inspector");
      x11.does(`windowmove ${inspector} 1000 300`);
      await eventually(() => ask("press", 'toggle button "Pick an element"'));
      x11.does(`mousemove ${x + 5} ${y + 5} click 1`);
      await hears('object:state-changed:pressed toggle button "Pick an element" 0');
      assert.deepEqual(
        await ask("value", 'slider "Volume"'),
        [0, 37, 100],
        "the app got the click",
      );
      await eventually(async () => {
        const text = await ask("words", 'frame "Inspector"');
        assert.match(text, /aria-valuenow .* signal 37 controls\.cpp:\d+/);
      });
      x11.does("key F12");
      await eventually(() => assert.ok(!x11.windows().has("Inspector")));
    },
  );

  await t.test("what it holds of a page that has gone does no harm", async () => {
    await ask("press", 'link "Data"');
    await hears(/^object:children-changed:add landmark/);
    for (const request of [["text"], ["extents"], ["fill", "late"], ["unit", 0, "LINE"]]) {
      await ask(request[0], 'entry "Email"', ...request.slice(1)).catch(() => {});
    }
    assert.ok((await ask("states", 'entry "Email"')).includes("defunct"));
    assert.ok((await ask("tree", 'frame "Weft gallery"')).includes('heading "Data"'));
    assert.equal(app.process.exitCode ?? app.process.signalCode, null);
  });
});
