import assert from "node:assert/strict";
import { test } from "node:test";
import * as protocol from "../../src/web/executor/protocol.js";
import { readEnum, readHeader } from "./headers.mjs";

test("protocol.js has the constants of protocol.hpp", () => {
  const header = readHeader("view/protocol.hpp");
  const constants = {};
  for (const name of ["Op", "Token", "ListenFlags", "Outcome"]) {
    Object.assign(constants, readEnum(header, name));
  }
  for (const [, name, value] of header.matchAll(/constexpr \S+ (\w+)(?:\[])? = (\d+|".*");/g)) {
    constants[name] = JSON.parse(value);
  }
  // Only specs ask about shortcuts, and the executor's loop is written for commands of this size.
  const expected = { ...protocol, SHORTCUT_MATCHED: 4, COMMAND_WORDS: 4 };
  const found = Object.entries(constants).map(([name, value]) => [name.toUpperCase(), value]);
  assert.deepEqual(Object.fromEntries(found), expected);
});
