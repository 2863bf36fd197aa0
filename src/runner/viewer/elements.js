// The small pieces that the page is made of. Data only ever becomes text nodes and attribute values.

import { states } from "./results.js";

/** @import { State } from "./results.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | undefined)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} number */
export const digits = (number) => number.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${digits(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {[State, number]} entry */
export const inWords = ([state, count]) => `${digits(count)} ${states[state].words}`;

/** @param {number} ms */
export const duration = (ms) => (ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`);

/**
 * Shows the shares of a tally.
 *
 * @param {[State, number][]} counts
 */
export function bar(counts) {
  const shares = counts.map(([state, count]) => {
    const share = element("span", { className: state });
    share.style.flexGrow = String(count);
    return share;
  });
  return element("span", { className: "bar" }, ...shares);
}
