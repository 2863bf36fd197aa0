// A page sees no real paths. Each choice gets one of its own, such as "/chosen/1/plan.txt".

import { Failure } from "../port/failure.js";
import { numberOf, textOf } from "../port/wire.js";

/** `port::chunk_size` */
const PREVIEW_SIZE = 64 * 1024;

/** Some browsers start to read a download only once the user has said where it goes. */
const DOWNLOAD_LIFETIME = 60_000;

/**
 * @param {string[]} extensions
 * @param {AbortSignal} signal
 * @returns {Promise<File>}
 */
function pick(extensions, signal) {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = extensions.join();
  input.hidden = true;
  // Safari loses the choice of an input that is not in the page.
  document.head.append(input);
  signal.addEventListener("abort", () => input.remove());
  return new Promise((resolve, reject) => {
    input.onchange = input.oncancel = (event) => {
      event.stopPropagation();
      const file = input.files?.[0];
      if (file) resolve(file);
      else reject(new Failure("canceled", "no file was chosen"));
    };
    // Without a recent click or key this throws, where `click` would do nothing for ever.
    input.showPicker();
  });
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME);
}

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @returns {import("../port/real.js").Service} */
export default function () {
  /** @type {Map<string, File>} */
  const readable = new Map();
  /** @type {Map<string, string>} the name to download as, by path */
  const writable = new Map();

  /** @param {string} name */
  const newPath = (name) => `/chosen/${readable.size + writable.size + 1}/${name}`;

  /** @param {File} file */
  function admit(file) {
    const path = newPath(file.name);
    readable.set(path, file);
    return path;
  }

  /**
   * @template T
   * @param {Map<string, T>} choices
   * @param {Uint8Array} field a path
   */
  function chosen(choices, field) {
    const path = textOf(field);
    const choice = choices.get(path);
    if (choice) return choice;
    const use = choices === readable ? "read only a file" : "write only to a save path";
    throw new Failure("unavailable", `${path}: a page can ${use} that was chosen in it`);
  }

  return {
    jobs: {
      async choose(fields, { signal }) {
        const [purpose, suggestion, ...extensions] = fields.map(textOf);
        if (purpose === "folder") throw new Failure("unavailable", "a page cannot choose a folder");
        if (purpose === "save") {
          const name = suggestion.replace(/[/\0]/g, "_") || "download";
          const path = newPath(name);
          writable.set(path, name);
          return [path];
        }
        return [admit(await pick(extensions, signal))];
      },

      async read([path, limit]) {
        const file = chosen(readable, path);
        if (file.size <= numberOf(limit)) return [await bytesOf(file)];
        throw new Failure("resource-limit", `${textOf(path)} has more than ${textOf(limit)} bytes`);
      },

      async "read-range"([path, offset, size]) {
        const file = chosen(readable, path);
        const start = Math.min(numberOf(offset), file.size);
        return [await bytesOf(file.slice(start, start + numberOf(size)))];
      },

      async preview([path]) {
        const file = chosen(readable, path);
        return [await bytesOf(file.slice(0, PREVIEW_SIZE)), String(file.size > PREVIEW_SIZE)];
      },

      write: async ([path, bytes]) => download(chosen(writable, path), bytes),
    },

    watches: {
      "watch-drops"(_, { signal, more }) {
        /** @param {DragEvent} event */
        function accept(event) {
          if (!event.dataTransfer?.types.includes("Files")) return;
          // Otherwise the browser refuses the drop, or leaves the page to show the file.
          event.preventDefault();
          if (event.type === "drop") more(...Array.from(event.dataTransfer.files, admit));
        }
        addEventListener("dragover", accept, { signal });
        addEventListener("drop", accept, { signal });
      },
    },
  };
}
