// Gives a page an app's fonts and style sheets, and tells the module where its assets are. Only the
// site of an app that has assets has this script.

/** @typedef {import("../port/connect.js").Connection} Connection */

/**
 * What the build found. The folder and files are URLs from the site's own folder.
 * @typedef {object} Assets
 * @property {string} folder
 * @property {string[]} sheets
 * @property {[family: string, weight: string, style: string, file: string][]} fonts
 * @property {string} names in development, all of them, with semicolons between
 */

const encoder = new TextEncoder();

/**
 * The name that a typed style has for a family. `style::family_code` is the module's side.
 * @param {string} family
 */
function codeName(family) {
  const plain = family.replace(/[ _-]/g, "").replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const mix = (/** @type {number} */ hash, /** @type {number} */ byte) =>
    Math.imul(hash ^ byte, 0x01000193);
  return "w" + ((encoder.encode(plain).reduce(mix, 0x811c9dc5) | 0x80000000) >>> 0);
}

/** How many mounts need each link that was added here. A page's own links are left alone. */
const users = /** @type {WeakMap<Element, number>} */ (new WeakMap());

/**
 * Makes sure that a tree has a style sheet, until the function that this returns is called.
 * @param {Element | ShadowRoot} parent a document's head, or a shadow root
 * @param {string} href
 */
function linkSheet(parent, href) {
  const known = [...parent.querySelectorAll("link")].find(
    (link) => link.href === href && link.rel === "stylesheet",
  );
  if (known && !users.has(known)) return () => {};
  const link = known ?? Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  if (!known) parent.append(link);
  /** @param {number} change */
  const count = (change) => users.set(link, (users.get(link) ?? 0) + change).get(link);
  count(1);
  return () => void (count(-1) || link.remove());
}

/**
 * @param {string} url of the site's services.js
 * @param {Assets} assets
 * @param {(...executor: import("../port/connect.js").Executor) => Connection} [connect] to the
 *   app's services, if it uses any
 * @returns {(...executor: import("../port/connect.js").Executor) => Connection}
 */
export function withAssets(url, { folder, sheets, fonts, names }, connect) {
  /** @param {string} file */
  const locate = (file) => new URL(file, url).href;
  for (const [family, weight, style, file] of fonts) {
    const descriptors = { weight: weight === "any" ? "1 1000" : weight, style };
    // The first is for typed style, and the second for CSS. Neither is fetched until it is used.
    for (const name of [codeName(family), family]) {
      document.fonts.add(new FontFace(name, `url("${locate(file)}")`, descriptors));
    }
  }

  /** @param {import("../executor/weft.js").App} app */
  function styleEachMount(app) {
    const { mount } = app;
    app.mount = (container) => {
      const mounted = mount(container);
      const root = container.getRootNode();
      const parent = root instanceof ShadowRoot ? root : document.head;
      const unlinks = sheets.map((file) => linkSheet(parent, locate(file)));
      return {
        unmount() {
          mounted.unmount();
          for (const unlink of unlinks.splice(0)) unlink();
        },
      };
    };
  }

  return (...executor) => {
    const services = connect?.(...executor);
    return {
      imports: { ...services?.imports },
      start(wasm, app) {
        services?.start(wasm, app);
        const bytes = encoder.encode(`${locate(folder)}\n${names}`);
        const address = wasm.weft_assets(bytes.length);
        new Uint8Array(wasm.memory.buffer).set(bytes, address);
        styleEachMount(app);
      },
      stop: () => services?.stop(),
    };
  };
}
