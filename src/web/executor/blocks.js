// A mount's blocks: where their nodes are, and who listens to them.
//
// Listeners are real ones on their own elements, so events behave exactly as in hand-written code.
// But a clone gets its listeners only when an event first comes its way: the mount's root sees each
// event first, in the capture phase, and attaches them just ahead of it.

import { isUrgent, listen } from "./events.js";
import { noteBlocks } from "./probe.js";
import { planWalk } from "./shape.js";

/** @typedef {import("./shape.js").Shape} Shape */

/**
 * @typedef {object} Block
 * @property {number} id
 * @property {Shape} shape
 * @property {any[]} nodes the ones that its shape keeps
 * @property {Node} last
 * @property {Node[] | undefined} targets its listeners' elements, once found
 * @property {(() => void)[] | undefined} stops what detaches its listeners, once attached
 */

/**
 * @typedef {Shape & {
 *   findKept: (clone: Node) => Node[],
 *   findTargets: (clone: Node) => Node[],
 *   lazy: boolean,
 * }} Template
 */

/**
 * Visits a block's top-level nodes, each of which the visit may move.
 * @param {Block} block
 * @param {(node: ChildNode) => void} visit
 */
function forEachNode({ nodes, last }, visit) {
  for (let node = nodes[0], next; node; node = next) {
    next = node !== last && node.nextSibling;
    visit(node);
  }
}

/**
 * @param {(type: string, handler: (event: Event) => void) => void} capture listens on the mount
 * @param {(block: Block, listener: number, report: import("./events.js").Report) => number | void} send
 */
export function createBlocks(capture, send) {
  /** @type {(Block | undefined)[]} */
  const blocks = [undefined];
  /** @type {Map<number, Template>} */
  const templates = new Map();
  const OWNER = Symbol();

  /**
   * This must come before the block's inner structure first changes.
   * @param {Block} block
   */
  const findTargets = (block) =>
    (block.targets ??= /** @type {Template} */ (block.shape).findTargets(block.nodes[0]));

  /** @param {Block} block */
  function attach(block) {
    block.stops ??= findTargets(block).map((element, index) =>
      listen(/** @type {Element} */ (element), block.shape.listeners[index], (report) =>
        send(block, index, report),
      ),
    );
  }

  /** @param {Event} event */
  function attachAlongPath(event) {
    for (const node of /** @type {any[]} */ (event.composedPath())) {
      const block = node[OWNER];
      if (block && blocks[block.id] === block) attach(block);
    }
  }

  /**
   * @param {number} id
   * @param {Shape} shape
   * @param {Node} root
   * @param {Node[]} nodes
   * @param {Node[]} [targets]
   * @returns {Block}
   */
  function add(id, shape, root, nodes, targets) {
    const last = root === nodes[0] ? root : /** @type {Node} */ (root.lastChild);
    return (blocks[id] = { id, shape, nodes, last, targets, stops: undefined });
  }

  /** @param {Block | undefined} block */
  const detachListeners = (block) => block?.stops?.forEach((stop) => stop());

  noteBlocks(blocks);
  return {
    /** @param {number} id */
    get: (id) => /** @type {Block} */ (blocks[id]),

    /**
     * @param {number} id
     * @param {Shape} shape
     */
    build(id, shape) {
      attach(add(id, shape, shape.root, shape.kept, shape.targets));
    },

    /**
     * @param {number} id
     * @param {Shape} shape
     */
    define(id, shape) {
      const { root, kept, targets, listeners, custom } = shape;
      const lazy = root === kept[0] && !custom && !listeners.some(isUrgent);
      const findKept = planWalk(root, kept);
      templates.set(id, { ...shape, findKept, findTargets: planWalk(root, targets), lazy });
      if (lazy) for (const { type } of listeners) capture(type, attachAlongPath);
    },

    /**
     * @param {number} id
     * @param {number} templateId
     */
    clone(id, templateId) {
      const template = /** @type {Template} */ (templates.get(templateId));
      const root = template.root.cloneNode(true);
      const block = add(id, template, root, template.findKept(root));
      if (!template.lazy) {
        block.targets = template.findTargets(root);
        attach(block);
      } else if (template.listeners.length) {
        /** @type {any} */ (root)[OWNER] = block;
      }
    },

    /**
     * @param {Block} block
     * @param {Element} parent
     * @param {Node | null} before
     */
    place(block, parent, before) {
      // Unlike an insertion, a move keeps focus, scroll offsets, animations and frames.
      const { moveBefore, insertBefore } = /** @type {any} */ (parent);
      const put = (block.last.isConnected && parent.isConnected && moveBefore) || insertBefore;
      if (block.nodes[0] === block.last) put.call(parent, block.last, before);
      else forEachNode(block, (node) => put.call(parent, node, before));
    },

    findTargets,

    /**
     * @param {number} id
     * @param {boolean} detach
     */
    release(id, detach) {
      const block = blocks[id];
      blocks[id] = undefined;
      if (!block) templates.delete(id);
      detachListeners(block);
      // Not `remove`, which a form hides if it has a button of that name.
      if (block && detach) forEachNode(block, (node) => node.parentNode?.removeChild(node));
    },

    stop: () => blocks.forEach(detachListeners),
  };
}
