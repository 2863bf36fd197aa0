// Which module may include which, and the check that holds the code to it.

import path from "node:path";

/** A module may include `base`, those listed for it, and whatever those may include. */
const uses = {
  base: [],
  reactive: [],
  style: [],
  view: ["reactive", "style"],
  services: ["reactive"],
  widgets: ["view", "services"],
  web: ["view", "services"],
  editing: [],
  document: ["view", "editing"],
  layout: ["style"],
  text: ["style"],
  render: ["style"],
  screen: ["document", "layout", "text", "render"],
  system: ["services"],
  desktop: ["screen", "system"],
  spec: ["services"],
  drivers: ["spec", "document", "desktop", "web"],
  inspector: ["widgets", "desktop", "web"],
  app: ["drivers", "desktop", "web", "inspector"],
  runner: [],
  workshop: ["runner"],
  devserver: ["workshop"],
  size: ["workshop"],
  bundle: ["size"],
  cli: ["bundle", "devserver", "spec", "drivers"],
  // <weft/weft.hpp>, which gathers the public API. Nothing in the library may include it.
  weft: ["app", "widgets"],
};

/** The headers directly in include/weft/ that are not named for their module. */
const topHeaders = { html: "view", svg: "view", ui: "widgets", tester: "drivers" };

function mayInclude(module, other) {
  return other === module || other === "base" || uses[module].some((m) => mayInclude(m, other));
}

function moduleOf(file) {
  const [, name] = /^(?:src|include\/weft)\/(\w+)(?:\/|\.hpp$)/.exec(file) ?? [];
  const module = topHeaders[name] ?? name;
  return Object.hasOwn(uses, module) ? module : undefined;
}

/**
 * Describes each include that the table forbids.
 *
 * @param {Map<string, string>} sources The text of the library's files, by path from the root.
 */
export function forbiddenIncludes(sources) {
  const faults = [];
  for (const [file, text] of sources) {
    const module = moduleOf(file);
    if (!module) {
      faults.push(`${file} is in no module`);
      continue;
    }
    for (const [, name] of text.matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)) {
      const header = [path.dirname(file), "include", "src"]
        .map((folder) => path.join(folder, name))
        .find((candidate) => sources.has(candidate));
      if (header && !mayInclude(module, moduleOf(header))) {
        faults.push(`${file} includes ${name}, but ${module} may not use ${moduleOf(header)}`);
      }
    }
  }
  return faults;
}
