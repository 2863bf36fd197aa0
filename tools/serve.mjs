// A static file server on loopback, for tests, benchmarks and the docs site.

import { once } from "node:events";
import { readFile, realpath, stat } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

/** The policy that every Weft app must be able to run under. */
export const strictPolicy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "require-trusted-types-for 'script'",
].join("; ");

const contentTypes = new Map([
  [".css", "text/css; charset=utf-8"],
  [".html", "text/html; charset=utf-8"],
  [".ico", "image/x-icon"],
  [".jpg", "image/jpeg"],
  [".js", "text/javascript; charset=utf-8"],
  [".json", "application/json"],
  [".map", "application/json"],
  [".mjs", "text/javascript; charset=utf-8"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".txt", "text/plain; charset=utf-8"],
  [".wasm", "application/wasm"],
  [".woff", "font/woff"],
  [".woff2", "font/woff2"],
]);

/**
 * @typedef {object} Server
 * @property {string} url The address of the root, ending in a slash.
 * @property {() => Promise<void>} close
 */

/** @typedef {Map<string, import("node:http").RequestListener>} Handlers */

/**
 * Serves folders on loopback.
 *
 * @example
 * const server = await serve({ "/": "build/web/todo", "/css/": "styles" });
 *
 * @param {string | Record<string, string>} mounts One folder, or a folder for each URL prefix. The
 *   longest prefix that has the file wins. A whole URL path may also name a single file.
 * @param {object} [options]
 * @param {number} [options.port] By default, any free port.
 * @param {Record<string, string>} [options.headers] Added to every response. A
 *   `Content-Security-Policy` here replaces the strict one.
 * @param {Handlers} [options.handlers] Answer in place of a file, by URL path.
 * @returns {Promise<Server>}
 */
export async function serve(mounts, { port = 0, headers = {}, handlers } = {}) {
  const roots = await Promise.all(
    Object.entries(typeof mounts === "string" ? { "/": mounts } : mounts)
      .sort(([a], [b]) => b.length - a.length)
      .map(async ([prefix, root]) => ({ prefix, root: await realpath(root) })),
  );

  const server = createServer(async (request, response) => {
    response.setHeader("Content-Security-Policy", strictPolicy);
    response.setHeader("Cache-Control", "no-store");
    response.setHeader("X-Content-Type-Options", "nosniff");
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);

    const encodedPath = (request.url ?? "/").replace(/\?.*/s, "");
    const handler = handlers?.get(encodedPath);
    if (handler) return handler(request, response);

    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    try {
      const urlPath = decodeURIComponent(encodedPath);
      let filePath = urlPath.endsWith("/") ? `${urlPath}index.html` : urlPath;
      let file = await findFile(roots, filePath);
      if (!file && request.headers.accept?.includes("text/html")) {
        filePath = "index.html";
        file = await findRoutedPage(roots, urlPath);
      }
      if (!file) {
        response.writeHead(404).end();
        return;
      }
      const body = await readFile(file);
      const type = contentTypes.get(path.extname(filePath)) ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Content-Length": body.length }).end(body);
    } catch (error) {
      response.writeHead(error instanceof URIError ? 400 : 500).end();
    }
  });

  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

/**
 * @param {{ prefix: string, root: string }[]} roots
 * @param {string} urlPath
 */
async function findFile(roots, urlPath) {
  for (const { prefix, root } of roots) {
    if (!urlPath.startsWith(prefix)) continue;
    // Compare real paths, so that neither `..` nor a symbolic link leads out of the folder.
    const file = await realpath(path.join(root, urlPath.slice(prefix.length))).catch(() => "");
    const inside = file === root || file.startsWith(root + path.sep);
    if (inside && (await stat(file)).isFile()) return file;
  }
  return undefined;
}

/**
 * Whether an app's page has a BASE_PATH, as it does if its main.js has an absolute URL.
 *
 * @param {string} page
 */
async function hasBasePath(page) {
  return /\ssrc="\/(?:[^/"]+\/)*main\.js"/.test(await readFile(page, "utf8"));
}

/**
 * The nearest index.html above a path, if it has a base path, since only then does it work at any
 * depth.
 *
 * @param {{ prefix: string, root: string }[]} roots
 * @param {string} urlPath
 */
async function findRoutedPage(roots, urlPath) {
  for (const folders = urlPath.split("/").slice(0, -1); folders.length; folders.pop()) {
    const file = await findFile(roots, [...folders, "index.html"].join("/"));
    if (file) return (await hasBasePath(file)) ? file : undefined;
  }
  return undefined;
}
