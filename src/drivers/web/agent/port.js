// The port that the page gets in place of its real one. The driver's fakes are at its other end.

/** @typedef {import("../../../web/port/real.js").Port} Port */
/** @typedef {import("../../../web/port/real.js").Request} PortRequest */
/** @typedef {import("../../../web/port/wire.js").Reply} Reply */
/** @typedef {{kind: Reply["kind"], fields: string[]}} EncodedReply */

/**
 * What the driver has yet to hear. It goes with the next answer or call, and so stays in order.
 * @type {object[]}
 */
export const outbox = [];

/**
 * Cancelled ones stay, since a spec may still answer them.
 * @type {Map<string, {request: PortRequest, reply: (reply: Reply) => void, real: Port,
 *   onCancel?: () => void}>}
 */
const requests = new Map();

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

/** @param {EncodedReply} reply */
const decode = ({ kind, fields }) => ({ kind, fields: fields.map(fromBase64) });

/**
 * @param {"start" | "call"} verb
 * @param {PortRequest} request
 */
const post = (verb, request) =>
  outbox.push({ ...request, verb, fields: request.fields.map(toBase64) });

/**
 * @param {Port} real
 * @returns {Port}
 */
export function fakePort(real) {
  return {
    start(request, reply) {
      const { id } = request;
      requests.set(id, { request, reply, real });
      post("start", request);
      return () => {
        outbox.push({ verb: "cancel", id });
        requestOf(id).onCancel?.();
      };
    },

    call(request) {
      // That is of the page itself, and not of the world that the driver fakes.
      if (request.operation.startsWith("weft/layer/")) return real.call(request);
      post("call", request);
      const exchange = new XMLHttpRequest();
      exchange.open("POST", location.origin + "/.weft-port", false);
      exchange.send(JSON.stringify(outbox.splice(0)));
      return decode(JSON.parse(exchange.responseText));
    },
  };
}

/** @param {string} id */
function requestOf(id) {
  const found = requests.get(id);
  if (!found) throw new Error(`the page has made no request ${id}`);
  return found;
}

export const portActions = {
  /**
   * @param {string} id
   * @param {EncodedReply} reply
   */
  deliver: (id, reply) => requestOf(id).reply(decode(reply)),

  /**
   * @param {string} id
   * @returns {Promise<void>}
   */
  runWork: (id) =>
    new Promise((ended) => {
      const work = requestOf(id);
      const stop = work.real.start(work.request, (reply) => {
        work.reply(reply);
        if (reply.kind !== "more") ended();
      });
      work.onCancel = () => {
        stop();
        ended();
      };
    }),
};
