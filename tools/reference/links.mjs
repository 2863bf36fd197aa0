// Where each name is described.

import { qualified, withMembers } from "./names.mjs";
import { placeOf } from "./topics.mjs";

/** @import { Declaration } from "./names.mjs" */

/**
 * An anchor that depends on the name alone, such as "weft.Signal.set". What a URL would escape is
 * written in hexadecimal, so `operator()` is "operator-28-29".
 * @param {Declaration} declaration
 */
export function anchorOf(declaration) {
  const spell = (/** @type {string} */ mark) => `-${mark.charCodeAt(0).toString(16)}`;
  return ["weft", ...declaration.path.map((name) => name.replace(/\W/g, spell))].join(".");
}

export class Links {
  /** @type {Map<string, { declaration: Declaration, page: string }>} By qualified name. */
  #targets = new Map();

  /** @param {Declaration[]} declarations  in the order of the pages */
  constructor(declarations) {
    for (const outer of declarations) {
      const page = placeOf(outer.header.name).topic.name;
      for (const declaration of withMembers([outer])) {
        const name = qualified(declaration);
        if (!this.#targets.has(name)) this.#targets.set(name, { declaration, page });
      }
    }
  }

  /** One declaration for each name. */
  names() {
    return [...this.#targets.values()].map((target) => target.declaration);
  }

  /**
   * What a name means in a scope.
   * @param {string} name
   * @param {string[]} scope
   * @returns {Declaration | undefined}
   */
  find(name, scope) {
    const found = this.#targets.get([...scope, name].join("::"))?.declaration;
    if (found && found.kind !== "constructor") return found;
    return scope.length > 0 ? this.find(name, scope.slice(0, -1)) : undefined;
  }

  /**
   * @param {Declaration} declaration
   * @param {string} text
   */
  to(declaration, text = qualified(declaration)) {
    const page = this.#targets.get(qualified(declaration))?.page;
    return `[\`${text}\`](${page}.md#${anchorOf(declaration)})`;
  }

  /**
   * A comment's words as Markdown, with links to the names and the manual pages that it mentions.
   * @param {string} words
   * @param {Declaration} subject
   */
  prose(words, subject) {
    return words.replace(/`(.*?)`|docs\/[\w-]+\.md|[<*]/g, (whole, code) => {
      if (code === undefined) return whole.length > 1 ? `[${whole}](../${whole})` : `\\${whole}`;
      const found = this.find(code.replace(/<.*>$/, ""), subject.path);
      if (!found || qualified(found) === qualified(subject)) return whole;
      // A bare word may well be a parameter, a keyword or a tag.
      const isFunction = found.kind === "function" && !subject.signature.split(/\W/).includes(code);
      return isFunction || /^[A-Z]|::/.test(code) ? this.to(found, code) : whole;
    });
  }
}
