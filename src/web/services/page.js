import { textOf } from "../port/wire.js";

const visible = () => String(!document.hidden);
const online = () => String(navigator.onLine);

/** @returns {import("../port/real.js").Service} */
export default () => ({
  calls: {
    "set-title": ([title]) => void (document.title = textOf(title)),
    visible: () => [visible()],
    online: () => [online()],
  },
  watches: {
    "watch-visible": (_, { signal, more }) =>
      document.addEventListener("visibilitychange", () => more(visible()), { signal }),
    "watch-online"(_, { signal, more }) {
      for (const type of ["online", "offline"]) {
        addEventListener(type, () => more(online()), { signal });
      }
    },
  },
});
