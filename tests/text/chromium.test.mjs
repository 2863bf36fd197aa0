// Holds the sizes of text to those that Chromium gives it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { after, test } from "node:test";
import { nativeBuild } from "../builds.mjs";
import { launchChromium } from "../../tools/chromium.mjs";

const families = ["system-ui,sans-serif", "serif", "ui-monospace,monospace"];
const wraps = [
  "white-space:pre",
  "white-space:pre-wrap",
  "white-space:pre-wrap;overflow-wrap:anywhere",
];
const usual = { family: 0, italic: false, weight: 400, size: 16, leading: 1.5 };

process.env.FONTCONFIG_FILE = path.join(import.meta.dirname, "fonts.conf");

// The headless shell has font settings of its own.
const browser = await launchChromium({ program: "chromium" });
const page = await browser.newPage();
await page.setContent("<!doctype html>");
after(() => browser.close());

/** A case's `spans` are pairs of a text and what its style changes. */
function complete({ text, spans = [[text, {}]], width = 300, wrap = 1, ...changes }) {
  const style = { ...usual, ...changes };
  const parts = spans.map(([part, own]) => ({ text: part, style: { ...style, ...own } }));
  return { width, wrap, style, parts };
}

function measureInWeft(cases) {
  const numbers = (style) => Object.keys(usual).map((key) => Number(style[key]));
  const input = cases.map(({ width, wrap, style, parts }) => {
    let end = 0;
    const spans = parts.map((part) => [
      (end += Buffer.byteLength(part.text)),
      numbers(part.style),
      part.style.padding ?? 0,
    ]);
    const head = [width, numbers(style), wrap, parts.length, spans].flat(3).join(" ");
    return `${head}\n${parts.map((part) => part.text).join("")}\0`;
  });
  const program = path.join(nativeBuild, "tests/measure_text");
  const output = execFileSync(program, { input: input.join(""), encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function measureInChromium(cases) {
  const font = ({ family, italic, weight, size, leading }) =>
    `font:${italic ? "italic" : ""} ${weight} ${size}px/${leading || "normal"} ${families[family]};`;
  const styled = cases.map(({ width, wrap, style, parts }) => ({
    width,
    css: `${font(style)}${wraps[wrap]};padding:0;border:0;`,
    parts: parts.map((part) => ({
      text: part.text,
      css: `${font(part.style)}padding:0 ${part.style.padding ?? 0}px`,
    })),
  }));
  return page.evaluate((all) => {
    const add = (parent, tag, css, textContent = "") =>
      parent.appendChild(Object.assign(document.createElement(tag), { style: css, textContent }));
    const made = all.map(({ width, css, parts }) => {
      const block = (parent, size) => {
        const element = add(parent, "div", `${css}flex:none;width:${size}`);
        for (const part of parts) add(element, "span", part.css, part.text);
        return element;
      };
      const row = add(document.body, "div", "display:flex;align-items:baseline");
      return [
        block(document.body, "min-content"),
        block(document.body, "max-content"),
        block(row, `${width}px`),
        add(row, "div", ""),
        add(document.body, "input", css),
        add(document.body, "textarea", `${css}overflow:hidden`),
      ];
    });
    const sizes = made.map((elements) => {
      const [min, max, wrapped, mark, field, area] = elements.map((each) =>
        each.getBoundingClientRect(),
      );
      const widths = { min: min.width, max: max.width, field: field.width, area: area.width };
      return { ...widths, height: wrapped.height, baseline: mark.top - wrapped.top };
    });
    document.body.replaceChildren();
    return sizes;
  }, styled);
}

async function assertAgreement(given, tolerances = {}) {
  const limits = {
    min: 0.1,
    max: 0.1,
    height: 0.1,
    baseline: 0.1,
    field: 0,
    area: 0,
    ...tolerances,
  };
  const cases = given.map(complete);
  const ours = measureInWeft(cases);
  const theirs = await measureInChromium(cases);
  const misses = given.flatMap((each, index) =>
    Object.keys(limits)
      .filter((key) => !(Math.abs(ours[index][key] - theirs[index][key]) <= limits[key]))
      .map(
        (key) =>
          `${key} ${ours[index][key]}, not ${theirs[index][key]}: ${JSON.stringify(each).slice(-110)}`,
      ),
  );
  assert.deepEqual(misses, []);
}

const sentence =
  "To AVOID a waffle, the well-known office (est. 1874) files 4,821 “forms” a year. ";

test("each family, weight and size has Chromium's face and rounding", async () => {
  const cases = [];
  for (const family of families.keys()) {
    for (const weight of [300, 400, 500, 600, 650]) {
      cases.push(
        { family, weight, text: sentence },
        { family, weight, italic: true, text: sentence },
      );
    }
    for (const size of [9, 11, 12.8, 13.3333, 13.6, 14, 17.5, 24, 32]) {
      for (const leading of [0, 0.8, 1.3, 1.5])
        cases.push({ family, size, leading, text: sentence });
    }
  }
  await assertAgreement(cases);
});

test("no error adds up over a long text", async () => {
  const text = sentence.repeat(150);
  await assertAgreement(
    [13.6, 14, 16].map((size) => ({ size, text, width: 700 })),
    { max: 0.5 },
  );
});

test("lines break between the same ASCII characters", async () => {
  const marks = [..."!\"#$%&'()*+,-./0:;<=>?@[\\]^_`a{|}~"];
  const texts = marks.map((last) => marks.map((next) => `${last}${next}`).join("\n"));
  texts.push("a-1 1-1 (-1 -1 --b a ! https://example.org/a-b/c?d=e");
  await assertAgreement(texts.map((text) => ({ text, family: 2, width: 0 })));
});

test("other scripts, tabs and control characters take the same room", async () => {
  const texts = [
    "שלום עולם, and مرحبا بالعالم 123",
    "Съешь ещё этих мягких булок — ναι",
    "漢字とかな、カナ。折り返す",
    "a🎉 👩‍💻🇫🇷 ❤️ ❤",
    "no\u00A0break zero\u200Bwidth e\u0301 in\u00ADcom\u00ADpre\u00ADhen\u00ADsible",
    "a\tbb\t\tiiiiiiii\tc\n\tx",
    "a\u0001b\rc",
    "  lead and trail  \n\nend\n",
  ];
  const cases = texts.flatMap((text) =>
    [0, 1].flatMap((wrap) => [0, 1.5].map((leading) => ({ text, wrap, leading, width: 70 }))),
  );
  await assertAgreement(cases);
});

test("a word breaks anywhere only if it must", async () => {
  const text = "a Donaudampfschifffahrt e\u0301e\u0301e\u0301 ab";
  await assertAgreement([0, 50, 125].map((width) => ({ text, width, wrap: 2, family: 2 })));
});

test("spans share a baseline, and each line is as high as those on it", async () => {
  const spans = [
    ["Plain and ", {}],
    ["large ", { size: 28, weight: 650, padding: 2.5 }],
    ["then some more, co", { size: 11 }],
    ["de in the middle", { family: 2, size: 13.6, leading: 3, padding: 6 }],
    [" of it all", { italic: true }],
  ];
  await assertAgreement(
    [0, 1.5].flatMap((leading) => [60, 200, 900].map((width) => ({ spans, leading, width }))),
  );
});
