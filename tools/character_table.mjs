// Prints src/editing/character_table.inc, by asking Node how it segments each code point.

const segmenter = new Intl.Segmenter("en", { granularity: "grapheme" });
/** @param {string} text */
const isOne = (text) => segmenter.segment(text).containing(0)?.segment === text;
/** @param {RegExp} pattern */
const matches = (pattern) => (/** @type {string} */ c) => pattern.test(c);

/**
 * In the order of `Kind` in src/editing/characters.hpp. The first test to pass decides.
 * @type {((c: string) => boolean)[]}
 */
const kinds = [
  matches(/[\n\r\u2028\u2029]/u),
  (c) => !isOne(`${c}\u0301`),
  matches(/\u200d/u),
  matches(/\u200c/u),
  (c) => isOne(`a${c}`) && isOne(`\u0915${c}\u0915`),
  (c) => isOne(`a${c}`) && isOne(`😀${c}\u200d😀`),
  (c) => isOne(`a${c}`),
  (c) => isOne(`${c}a`),
  (c) => isOne(`\u0915\u094d${c}`),
  (c) => isOne(`${c}\u1100`),
  (c) => isOne(`\u1161${c}\u1161`),
  (c) => isOne(`\u11a8${c}`),
  matches(/[\uac00-\ud7a3]/u),
  matches(/\p{Regional_Indicator}/u),
  matches(/\p{Extended_Pictographic}/u),
  matches(/\p{White_Space}/u),
  matches(/\p{Nd}/u),
  matches(/\p{Script=Han}/u),
  matches(/\p{Script=Hiragana}/u),
  matches(/[\p{Script=Katakana}\u30fc]/u),
  matches(/[\p{L}\p{M}\p{Nl}\p{Pc}]/u),
  () => true,
];

const entries = [];
for (let code = 0, last = -1; code <= 0x10ffff; code++) {
  const c = String.fromCodePoint(code);
  // What is unassigned joins the run before it, unless it is set aside for pictures.
  if (/\p{Cn}/u.test(c) && !/\p{Extended_Pictographic}/u.test(c)) continue;
  const kind = /[\p{Co}\p{Cs}]/u.test(c) ? kinds.length - 1 : kinds.findIndex((test) => test(c));
  if (kind !== last) entries.push(`0x${(code * 256 + kind).toString(16).padStart(7, "0")},`);
  last = kind;
}

console.log(`// Made by tools/character_table.mjs from Unicode ${process.versions.unicode}.`);
while (entries.length) console.log(entries.splice(0, 9).join(" "));
