import { Failure, messageOf } from "../port/failure.js";
import { numberOf, textOf } from "../port/wire.js";

/** @typedef {import("../port/real.js").Open} Open */

// `fetch` holds a header's value as one character for each byte.
/** @param {Uint8Array} bytes */
const toHeaderValue = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
/** @param {string} value */
const fromHeaderValue = (value) => Uint8Array.from(value, (character) => character.charCodeAt(0));

/**
 * @param {Uint8Array[]} fields
 * @param {URL} base
 */
function requestOf([method, url, body, , ...pairs], base) {
  try {
    const request = new Request(new URL(textOf(url), base), {
      method: textOf(method),
      body: body.length ? body : null,
    });
    for (let at = 0; at < pairs.length; at += 2) {
      const name = textOf(pairs[at]);
      const before = request.headers.get(name);
      request.headers.append(name, toHeaderValue(pairs[at + 1]));
      // The browser drops a header that it keeps for itself, and says nothing. Chromium does so
      // with User-Agent too, but only as it sends the request.
      if (request.headers.get(name) === before || /^user-agent$/i.test(name)) {
        throw new Error(`a page may not set the header ${name}`);
      }
    }
    return request;
  } catch (thrown) {
    throw new Failure("invalid-argument", messageOf(thrown));
  }
}

/**
 * @param {Response} response
 * @param {number} limit
 * @param {Open["more"]} more
 */
async function readBody({ body, headers }, limit, more) {
  /** @type {Uint8Array[]} */
  const pieces = [];
  if (!body) return pieces;
  // An encoded body's stated length is not that of what arrives.
  const expected = headers.has("content-encoding") ? 0 : Number(headers.get("content-length"));
  const reader = body.getReader();
  for (let size = 0, reported = 0; Math.max(size, expected) <= limit; ) {
    const { done, value } = await reader.read();
    if (done) return pieces;
    pieces.push(value);
    size += value.length;
    const thousandths = expected && Math.floor(1000 * Math.min(size / expected, 1));
    if (thousandths > reported) more(String((reported = thousandths)));
  }
  throw new Failure("resource-limit", `the response has more than ${limit} bytes`);
}

/**
 * @param {import("../port/connect.js").Context} context
 * @returns {import("../port/real.js").Service}
 */
export default ({ base }) => ({
  jobs: {
    async send(fields, { signal, more }) {
      const request = requestOf(fields, base);
      const limit = numberOf(fields[3]);
      try {
        const response = await fetch(request, { signal });
        // The answer to HEAD states the length of a body that it does not have.
        const body = request.method === "HEAD" ? [] : await readBody(response, limit, more);
        const headers = [...response.headers].flatMap(([name, value]) => [
          name,
          fromHeaderValue(value),
        ]);
        return [String(response.status), response.url, body, ...headers];
      } catch (thrown) {
        if (thrown instanceof Failure) throw thrown;
        throw new Failure("network", `${request.url}: ${messageOf(thrown)}`);
      }
    },
  },
});
