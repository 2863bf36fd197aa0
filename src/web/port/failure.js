/** What a service throws to fail its request. */
export class Failure extends Error {
  /**
   * @param {string} kind one of `failure_names` in include/weft/services/failure.hpp
   * @param {string} detail
   */
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

/** @type {Record<string, string>} */
const kindsOfException = {
  NotAllowedError: "permission-denied",
  NotFoundError: "not-found",
  QuotaExceededError: "resource-limit",
  SecurityError: "unavailable",
};

/** @param {unknown} thrown */
export const messageOf = (thrown) => (thrown instanceof Error ? thrown.message : String(thrown));

/**
 * @param {any} thrown
 * @returns {import("./wire.js").Reply}
 */
export function failedBy(thrown) {
  const kind = thrown instanceof Failure ? thrown.kind : (kindsOfException[thrown?.name] ?? "io");
  return { kind: "failed", fields: [kind, messageOf(thrown)] };
}
