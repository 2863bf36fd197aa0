// Where `./dev test` leaves what it builds. WEFT_BUILD names another folder that holds the presets'.

import path from "node:path";

export const builds = path.resolve(
  process.env.WEFT_BUILD ?? path.join(import.meta.dirname, "../build"),
);
export const nativeBuild = path.join(builds, "native");
export const webBuild = path.join(builds, "web");
export const weft = path.join(nativeBuild, "bin/weft");
