// An installation that lacks some variants of the libraries, and so builds them from its sources.

import path from "node:path";
import { test } from "node:test";
import { webBuild } from "../builds.mjs";
import { fourCommands } from "./four_commands.mjs";
import { installDeb, run } from "./places.mjs";

const { prefix } = installDeb();
const weft = path.join(prefix, "bin/weft");

test("four commands, from the installed package to a site", (t) => {
  // Production sites then use built libraries, while the other variants come from source.
  run("cmake", ["--install", webBuild, "--prefix", prefix]);
  return fourCommands(t, weft, { desktop: false });
});
