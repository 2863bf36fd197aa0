// This is slow, as it builds the libraries for a desktop package. installed.test.mjs stops short of one.

import path from "node:path";
import { test } from "node:test";
import { fourCommands } from "./four_commands.mjs";
import { installDeb } from "./places.mjs";

test("four commands, from the installed package to a site and a program", (t) =>
  fourCommands(t, path.join(installDeb().prefix, "bin/weft")));
