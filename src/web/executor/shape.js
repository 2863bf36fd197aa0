// Makes DOM nodes from a shape, and finds their counterparts in a clone.

import { readName, readText } from "./memory.js";
import * as P from "./protocol.js";

/**
 * @typedef {object} Shape
 * @property {Node} root the one top-level node, or else a fragment
 * @property {Node[]} kept
 * @property {Node[]} targets the element of each listener
 * @property {{type: string, flags: number}[]} listeners
 * @property {boolean} custom whether it has a custom element, which may change its own children
 */

/** @param {string} text */
export const classNames = (text) => text.match(/[^ \t\n\f\r]+/g) ?? [];

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
export function setAttribute(element, name, value) {
  try {
    if (name === "xlink:href") element.setAttributeNS("http://www.w3.org/1999/xlink", name, value);
    else element.setAttribute(name, value);
  } catch {
    // Trusted Types refuse an embed's `src` or an object's `data`. The browser has logged that, and
    // the commit must go on.
  }
}

/**
 * @param {Uint32Array} words
 * @param {import("./css.js").Styles} styles
 * @returns {Shape}
 */
export function buildShape(words, styles) {
  const fragment = new DocumentFragment();
  /** @type {Shape} */
  const shape = { root: fragment, kept: [], targets: [], listeners: [], custom: false };
  let open = /** @type {import("./css.js").Styleable} */ (/** @type {Node} */ (fragment));
  /** @type {Node} */
  let newest = open;
  let at = 0;
  const name = () => readName(words.buffer, words[at++]);
  /** @param {number} size */
  const text = (size) => {
    const address = words.byteOffset + 4 * at;
    at += (size + 3) >> 2;
    return size ? readText(words.buffer, address, size) : "";
  };

  while (at < words.length) {
    const argument = words[at] >>> 8;
    switch (words[at++] & 255) {
      case P.OPEN: {
        const tag = name();
        shape.custom ||= tag.includes("-");
        newest = open = open.appendChild(
          argument
            ? document.createElementNS("http://www.w3.org/2000/svg", tag)
            : document.createElement(tag),
        );
        break;
      }
      case P.CLOSE:
        open = /** @type {HTMLElement} */ (open.parentNode);
        break;
      case P.TEXT:
        newest = open.appendChild(new Text(text(argument)));
        break;
      case P.KEEP:
        shape.kept.push(newest);
        break;
      case P.ATTRIBUTE:
        setAttribute(open, name(), text(argument));
        break;
      case P.CLASSES:
        open.classList.add(...classNames(text(argument)));
        break;
      case P.STYLE:
        styles.share(open, words.subarray(at, (at += argument * P.TERM_WORDS)));
        break;
      case P.LISTEN:
        shape.targets.push(open);
        shape.listeners.push({ type: name(), flags: argument });
    }
  }
  if (fragment.firstChild === fragment.lastChild) shape.root = shape.kept[0];
  return shape;
}

/**
 * Plans the shortest walk from `root` to all of `nodes`, to be repeated in each clone.
 * @param {Node} root
 * @param {Node[]} nodes
 * @returns {(clone: Node) => Node[]}
 */
export function planWalk(root, nodes) {
  /** @type {number[]} each goes to the sibling after an earlier stop, or if negative its child */
  const steps = [];
  const stops = new Map([[root, 0]]);
  /** @param {Node | null} node */
  const stopOf = (node) => /** @type {number} */ (stops.get(/** @type {Node} */ (node)));
  const ends = nodes.map((goal) => {
    const way = [];
    for (let node = goal; !stops.has(node); ) {
      way.push(node);
      node = /** @type {Node} */ (node.previousSibling ?? node.parentNode);
    }
    for (const node of way.reverse()) {
      const step = node.previousSibling ? stopOf(node.previousSibling) : ~stopOf(node.parentNode);
      stops.set(node, steps.push(step));
    }
    return stopOf(goal);
  });

  return (clone) => {
    const reached = new Array(steps.length + 1);
    reached[0] = clone;
    for (let i = 0; i < steps.length; i++) {
      const step = steps[i];
      reached[i + 1] = step < 0 ? reached[~step].firstChild : reached[step].nextSibling;
    }
    return ends.map((stop) => reached[stop]);
  };
}
