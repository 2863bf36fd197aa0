// One mount: its place in the page, and the loop that applies its commands.

import { createBlocks } from "./blocks.js";
import { createStyles } from "./css.js";
import { focus, keepingFocus } from "./dom.js";
import { createFields, select } from "./fields.js";
import { readName } from "./memory.js";
import * as P from "./protocol.js";
import { buildShape, classNames, setAttribute } from "./shape.js";

/** @typedef {ReturnType<typeof createMount>} Mount */

/**
 * @param {Element | ShadowRoot} container
 * @param {(isCurrent: () => boolean, block: number, listener: number,
 *   report: import("./events.js").Report) => number | void} dispatch
 */
export function createMount(container, dispatch) {
  const layer = document.createElement("div");
  layer.style.display = "contents";
  const root = container.getRootNode();
  const roots = new Set([document, root instanceof ShadowRoot ? root : document]);
  const styles = createStyles(roots);
  const listening = new AbortController();
  /**
   * @param {string} type
   * @param {(event: Event) => void} handler
   * @param {Iterable<Node>} [tops]
   */
  const capture = (type, handler, tops = [container, layer]) => {
    for (const top of tops) {
      top.addEventListener(type, handler, { capture: true, signal: listening.signal });
    }
  };
  const fields = createFields(capture, roots);
  const blocks = createBlocks(capture, (block, listener, report) => {
    const isCurrent = () => !listening.signal.aborted && blocks.get(block.id) === block;
    return dispatch(isCurrent, block.id, listener, report);
  });
  /** The app's own block, which is the first that it places in the container. */
  let appBlock = 0;

  /** @type {typeof blocks.place} */
  const move = (block, parent, before) =>
    keepingFocus(parent, () => blocks.place(block, parent, before));

  /**
   * @param {Uint32Array} words
   * @param {(size: number) => string} takeText
   */
  function apply(words, takeText) {
    /** @type {(() => void)[]} */
    const last = [];
    /** @type {(() => void)[]} writing a value moves the caret, so these come after */
    const selections = [];
    for (let at = 0; at < words.length; ) {
      const op = words[at] & 255;
      const index = words[at] >>> 8;
      const id = words[at + 1];
      const operand = words[at + 2];
      const size = words[at + 3];
      at += 4;

      if (op === P.CLONE) {
        blocks.clone(id, operand);
      } else if (op === P.REMOVE || op === P.RELEASE) {
        blocks.release(id, op === P.REMOVE);
      } else if (op === P.BUILD || op === P.DEFINE) {
        const shape = buildShape(words.subarray(at, (at += operand)), styles);
        (op === P.BUILD ? blocks.build : blocks.define)(id, shape);
      } else {
        const owner = blocks.get(id);
        const node = id ? owner.nodes[index] : index ? layer : container;
        const text = size && op < P.SCROLL_TO ? takeText(size) : "";
        switch (op) {
          case P.SET_TEXT:
            node.data = text;
            break;
          case P.INSERT_BEFORE:
          case P.APPEND: {
            if (id) blocks.findTargets(owner);
            else if (!index) appBlock = operand;
            const block = blocks.get(operand);
            const place = block.last.isConnected ? move : blocks.place;
            if (op === P.APPEND) place(block, node, null);
            else place(block, node.parentNode, node);
            break;
          }
          case P.CLEAR:
            node.textContent = "";
            break;
          case P.SET_ATTRIBUTE:
            setAttribute(node, readName(words.buffer, operand), text);
            break;
          case P.REMOVE_ATTRIBUTE:
            node.removeAttribute(readName(words.buffer, operand));
            break;
          case P.ADD_CLASSES:
            node.classList.add(...classNames(text));
            break;
          case P.REMOVE_CLASSES:
            node.classList.remove(...classNames(text));
            break;
          case P.SET_STYLE:
            styles.follow(node, words.subarray(at, (at += operand)));
            break;
          case P.SCROLL_TO:
            last.push(() => node.scrollTo(operand, size));
            break;
          case P.SELECT:
            selections.push(() => select(node, operand, size));
            break;
          default:
            last.push(finish.bind(null, op, node, operand, text));
        }
      }
    }
    // Only now, so that it follows the app even if that is mounted in the body.
    if (layer.firstChild && !layer.isConnected) document.body.append(layer);
    for (const action of [...last, ...selections]) action();
  }

  /**
   * Applies a command that needs the tree in its final form.
   * @param {number} op
   * @param {HTMLInputElement} node
   * @param {number} operand
   * @param {string} text
   */
  function finish(op, node, operand, text) {
    if (op === P.SET_VALUE) fields.write(node, { value: text });
    if (op === P.SET_CHECKED) fields.write(node, { checked: !!operand });
    if (op === P.FOCUS) focus(node);
    if (op === P.SCROLL_INTO_VIEW) node.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Stops listening, and leaves the page as it is. */
  function stop() {
    listening.abort();
    blocks.stop();
    fields.stop();
  }

  return {
    apply,
    stop,
    remove() {
      stop();
      blocks.release(appBlock, true);
      layer.remove();
      styles.dispose();
    },
  };
}
