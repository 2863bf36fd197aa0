// Fits an example's production site to a folder of the docs site. Only its index.html changes.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { html, urlBetween } from "./html.mjs";

/**
 * Each file under a folder, in a fixed order, by its path from there.
 *
 * @param {string} folder
 * @returns {Map<string, Buffer>}
 */
export function readFolder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort();
  return new Map(files.map((file) => [path.relative(folder, file), readFileSync(file)]));
}

/**
 * Makes a URL such as /css/a.css or /shop/main.js relative, where the app has that file.
 *
 * @param {string} page
 * @param {Map<string, Buffer>} files
 */
const withRelativeUrls = (page, files) =>
  page.replace(/(?<=\s(?:href|src)=")\/(?!\/)[^"?#]*/g, (url) => {
    const steps = url.split("/");
    const endings = steps.map((_, at) => steps.slice(at).join("/"));
    return endings.find((ending) => files.has(ending)) ?? url;
  });

/**
 * @param {string} site The folder that the build made for it.
 * @param {string} place Its folder in the docs site.
 * @param {Map<string, Buffer>} backend Its backend.js and what that reads, or nothing.
 * @returns {Map<string, Buffer> | undefined} Its files, by their paths in the docs site.
 */
export function fitApp(site, place, backend) {
  if (!existsSync(path.join(site, "index.html"))) return undefined;
  const files = readFolder(site);
  const frame = urlBetween(`${place}/index.html`, "static/frame.js");
  const additions = [
    backend.size > 0 ? '<link rel="modulepreload" id="backend" href="backend/backend.js" />' : "",
    html`<script type="module" src="${frame}"></script>`.source,
  ];
  // Modules run in order, so this one is ready before the app's.
  const page = withRelativeUrls(String(files.get("index.html")), files).replace(
    /(?=<script\b)/,
    additions.join(""),
  );
  files.set("index.html", Buffer.from(page));
  for (const [name, bytes] of backend) files.set(`backend/${name}`, bytes);
  return new Map([...files].map(([name, bytes]) => [`${place}/${name}`, bytes]));
}
