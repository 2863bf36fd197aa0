import { cpSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { weft } from "../builds.mjs";
import { fourCommands } from "./four_commands.mjs";
import { newFolder, newRepository } from "./places.mjs";

test("four commands, through FetchContent", (t) => {
  // The command alone, so that the libraries can come from nowhere else.
  const command = path.join(newFolder(), "bin/weft");
  cpSync(weft, command);
  return fourCommands(t, command, { options: ["--git", pathToFileURL(newRepository()).href] });
});
