import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

/**
 * Measures a site's Wasm and JavaScript as a server would send them: each file alone, at brotli 11.
 *
 * @param {string} site
 */
export function siteSize(site) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11 };
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(wasm|m?js)$/.test(name))
    .map((name) => ({
      name,
      bytes: brotliCompressSync(readFileSync(path.join(site, name)), { params }).length,
    }));
  if (!files.some(({ name }) => name.endsWith(".wasm"))) throw new Error(`${site} has no Wasm`);
  return { files, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
}
