// Typed style as CSS. The lists follow the enums of include/weft/style/term.hpp.

import { builtIn } from "./dom.js";
import { TERM_WORDS } from "./protocol.js";

const properties = (
  " display position top right bottom left width height min-width min-height max-width" +
  " max-height aspect-ratio box-sizing margin padding gap flex-direction flex-wrap flex-grow" +
  " flex-shrink flex-basis align-items align-self justify-content grid-template-columns" +
  " grid-template-rows grid-column grid-row overflow z-index background color opacity" +
  " border-style border-width border-color border-radius box-shadow outline outline-offset" +
  " font-family font-size font-weight font-style line-height text-align text-decoration" +
  " text-overflow white-space overflow-wrap cursor pointer-events user-select appearance" +
  " background-image translate scale rotate touch-action resize overflow-anchor caret-color" +
  " color-scheme --weft-"
).split(" ");

const keywords = (
  "auto none inherit flex grid relative absolute fixed border-box row column wrap nowrap start" +
  " center end stretch baseline space-between space-around space-evenly visible hidden solid" +
  " system-ui,sans-serif serif ui-monospace,monospace italic underline line-through ellipsis" +
  " anywhere default pointer text not-allowed span pre-wrap grab grabbing move crosshair" +
  " col-resize row-resize wait light dark"
).split(" ");

// The last is not a `State`: it lets `hidden` win over any `display`.
const states = [
  "*",
  ":hover:not(:disabled)",
  ":active:not(:disabled)",
  ":checked",
  "[aria-current]:not([aria-current=false])",
  ":focus-visible",
  ":disabled",
  "[hidden]",
];

const units = ["", "px", "%", "em", "fr", "", "", "deg"];
const KEYWORD = 5;
const COLOR = 6;
const FAMILY = 8;
const FIRST_INK = 128;

// Token 0 is how far inks move towards the colour of plain text. Where the user has forced a
// palette, the theme's backdrop, surface and text are taken from it.
const preferences = [
  "@media (prefers-contrast:more),(forced-colors){:root{--weft-0:40%}}",
  "@media (forced-colors){:root{--weft-1:Canvas;--weft-2:Canvas;--weft-129:CanvasText}}",
];

// A style that is different for each row must not grow the sheet for ever.
const MOST_SHARED_STYLES = 4096;

/** @param {number} rgba */
const hex = (rgba) => "#" + rgba.toString(16).padStart(8, "0");

/**
 * The declarations for each state.
 * @param {Uint32Array} words
 */
function declarations(words) {
  const floats = new Float32Array(words.buffer, words.byteOffset, words.length);
  const texts = states.map(() => "");
  texts[states.length - 1] = ";display:none";
  for (let at = 0; at < words.length; at += TERM_WORDS) {
    const unit = (words[at] >> 16) & 255;
    const token = words[at] >>> 24;
    const value = words[at + 1];
    let property = properties[words[at] & 255];
    let text =
      unit === KEYWORD
        ? keywords[value]
        : unit === COLOR
          ? `light-dark(${hex(value)},${hex(words[at + 2])})`
          : unit === FAMILY
            ? `w${value},`
            : floats[at + 1] + units[unit];
    if (property === "--weft-") {
      property += token;
    } else if (token) {
      text = `var(--weft-${token},${text})`;
      if (token >= FIRST_INK) text = `color-mix(in srgb,${text},CanvasText var(--weft-0,0%))`;
    }
    texts[(words[at] >> 8) & 255] += (property ? `;${property}:` : " ") + text;
  }
  return texts.map((text) =>
    text
      .replace(/(image:)(\S+) (.+?\)) ([^;]+)/g, "$1linear-gradient($2,$3,$4)")
      // A browser that forces colours would erase a fill, which may be all that shows a state.
      .replace(/^.*var/, ";forced-color-adjust:none$&"),
  );
}

/** @typedef {HTMLElement | SVGElement} Styleable */
/** @typedef {ReturnType<typeof createStyles>} Styles */

/**
 * A mount's style sheet. It is a constructed one, which a Content-Security-Policy allows.
 * @param {Set<Document | ShadowRoot>} roots
 */
export function createStyles(roots) {
  const sheet = new CSSStyleSheet();
  // Other mounts, and other copies of this script, may share the page.
  const prefix = "w" + Math.random().toString(36).slice(2, 8) + "-";
  /** @type {Map<string, string>} */
  const classes = new Map();
  /** @type {WeakMap<Styleable, {inline: string, name: string}>} */
  const followed = new WeakMap();
  for (const rule of preferences) sheet.insertRule(rule);
  for (const root of roots) root.adoptedStyleSheets.push(sheet);

  /**
   * @param {string[]} texts
   * @param {number} rank 1 for a reactive style, and 0 for a static one
   */
  function classFor(texts, rank) {
    let name = classes.get(rank + texts.join());
    if (!name) {
      classes.set(rank + texts.join(), (name = prefix + classes.size));
      texts.forEach((text, state) => {
        // An element may have two classes, in either order. So specificity picks the later state,
        // and within a state the reactive style.
        const selector = `.${name}`.repeat(1 + 2 * state + rank) + `:where(${states[state]})`;
        // A state must win over a reactive style, which is inline.
        const body = state ? text.replace(/;[^;]+/g, "$&!important") : text;
        if (text) sheet.insertRule(`${selector}{${body}}`, sheet.cssRules.length);
      });
    }
    return name;
  }

  /**
   * Writes a style inline, and returns the class that has its states. Their values are variables,
   * so there is a class for each set of properties, not for each value.
   * @param {Styleable} element
   * @param {string} inline what it had before
   * @param {string[]} texts
   * @param {number} rank
   */
  function applyInline(element, inline, texts, rank) {
    inline += texts[0];
    texts[0] = "";
    const rules = texts.map((text, state) =>
      text.replace(/;(.+?):([^;]+)/g, (declaration, property, value) => {
        // Keywords are few, and a variable cannot hold `inherit`.
        if (keywords.includes(value)) return declaration;
        inline += `;--w${state}${property}:${value}`;
        return `;${property}:var(--w${state}${property})`;
      }),
    );
    builtIn(element, "style").cssText = inline;
    const name = classFor(rules, rank);
    element.classList.add(name);
    return name;
  }

  return {
    /**
     * Gives an element its static style, as a class that equal styles share.
     * @param {Styleable} element
     * @param {Uint32Array} words
     */
    share(element, words) {
      const texts = declarations(words);
      if (classes.size < MOST_SHARED_STYLES || classes.has(0 + texts.join())) {
        element.classList.add(classFor(texts, 0));
      } else {
        applyInline(element, "", texts, 0);
      }
    },

    /**
     * Replaces an element's reactive style.
     * @param {Styleable} element
     * @param {Uint32Array} words
     */
    follow(element, words) {
      const last = followed.get(element);
      const inline = last?.inline ?? builtIn(element, "style").cssText;
      const name = applyInline(element, inline, declarations(words), 1);
      if (last && last.name !== name) element.classList.remove(last.name);
      followed.set(element, { inline, name });
    },

    dispose() {
      for (const root of roots) {
        root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
      }
    },
  };
}
