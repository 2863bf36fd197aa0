import { numberOf, textOf } from "../port/wire.js";

/**
 * @param {import("../port/connect.js").Context} context
 * @returns {import("../port/real.js").Service}
 */
export default function ({ base }) {
  const prefix = base.pathname.slice(0, -1);

  /** The base's index.html is the app's "/", and so is any page outside the base. */
  function path() {
    const { pathname } = location;
    const inside = pathname.startsWith(prefix + "/") && pathname !== prefix + "/index.html";
    return inside ? pathname.slice(prefix.length) : "/";
  }

  /** Unlike `decodeURIComponent`, this takes a stray "%". */
  const fragment = () =>
    new URLSearchParams("=" + location.hash.slice(1).replace(/[&+]/g, encodeURIComponent)).get(
      "",
    ) ?? "";

  const address = () => path() + location.search + location.hash;

  /**
   * A change of query or fragment alone leaves the page's own path as it is.
   * @param {Uint8Array} field an address
   */
  function urlOf(field) {
    const wanted = textOf(field);
    const [wantedPath] = wanted.split(/[?#]/, 1);
    const pathname = wantedPath === path() ? location.pathname : prefix + wantedPath;
    return location.origin + pathname + wanted.slice(wantedPath.length);
  }

  return {
    calls: {
      get: () => [address()],
      base: () => [prefix],
      push([to]) {
        const before = location.pathname;
        history.pushState(null, "", urlOf(to));
        if (location.pathname !== before) scrollTo(0, 0);
        // Once the turn has shown the new view.
        queueMicrotask(() => document.getElementById(fragment())?.scrollIntoView());
      },
      replace: ([to]) => history.replaceState(history.state, "", urlOf(to)),
      go: ([steps]) => history.go(numberOf(steps)),
    },
    watches: {
      // A link to a fragment raises this too.
      watch: (_, { signal, more }) =>
        addEventListener("popstate", () => more(address()), { signal }),
    },
  };
}
