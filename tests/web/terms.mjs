// Typed style as the scene "styled" takes it, numbered by term.hpp, and what it should mean in CSS.

import { readEnum, readHeader } from "./headers.mjs";

const header = readHeader("style/term.hpp");
const enums = ["Property", "Keyword", "State", "Unit"].map((name) => readEnum(header, name));
export const [Property, Keyword, State, Unit] = enums;

function encode(value) {
  if (value in Keyword) return [Unit.keyword, Keyword[value]];
  if (value.startsWith("#")) return [Unit.color, parseInt(value.slice(1), 16)];
  const [, amount, suffix] = /([-.\d]+)(.*)/.exec(value);
  const unit = { "": "number", "%": "percent" }[suffix] ?? suffix;
  return [Unit[unit], new Uint32Array(Float32Array.of(amount).buffer)[0]];
}

/** The terms of one declaration, such as `declare("margin", "1px automatic")`. */
export function declare(property, values, state = "always") {
  return values
    .split(" ")
    .flatMap((value, at) => [Property[at ? "more" : property], State[state], ...encode(value)])
    .join(" ");
}

const spellings = {
  automatic: "auto",
  sans: "system-ui, sans-serif",
  monospace: "ui-monospace, monospace",
  arrow: "default",
};

function caseOf(property, values) {
  const spelled = values.split(" ").map((value) => spellings[value] ?? value);
  const value = property === "background_image" ? `linear-gradient(${spelled})` : spelled.join(" ");
  const css = `${property === "token" ? "--weft-0" : property}: ${value}`.replaceAll("_", "-");
  return { terms: declare(property, values), css };
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(key, value)]));

/** For each property, a value that is not its default. */
const values = {
  display: "grid",
  position: "relative",
  top: "1px",
  right: "-2.5px",
  bottom: "3%",
  left: "4em",
  width: "50%",
  height: "6px",
  min_width: "7px",
  min_height: "8px",
  max_width: "9px",
  max_height: "10px",
  aspect_ratio: "1.5",
  box_sizing: "inherit",
  margin: "1px 2px 3px automatic",
  padding: "1px 2px",
  gap: "3px 4px",
  flex_direction: "column",
  flex_wrap: "wrap",
  flex_grow: "2",
  flex_shrink: "0.1",
  flex_basis: "5px",
  align_items: "center",
  align_self: "end",
  justify_content: "space_between",
  grid_template_columns: "1fr 20px automatic",
  grid_template_rows: "2fr",
  grid_column: "span 2",
  grid_row: "span 3",
  overflow: "hidden",
  z_index: "-3",
  background: "#10203080",
  color: "#000102ff",
  opacity: "0.3",
  border_style: "solid",
  border_width: "1px 2px 3px 4px",
  border_color: "#ff0000ff",
  border_radius: "4px",
  box_shadow: "1px 2px 3px 4px #00000033",
  outline: "2px solid #0000ffff",
  outline_offset: "-1px",
  font_family: "serif",
  font_size: "2em",
  font_weight: "650",
  font_style: "italic",
  line_height: "1.25",
  text_align: "center",
  text_decoration: "underline",
  text_overflow: "ellipsis",
  white_space: "nowrap",
  overflow_wrap: "anywhere",
  cursor: "pointer",
  pointer_events: "none",
  user_select: "none",
  appearance: "none",
  background_image: "45deg #ff0000ff #0000ff80",
  translate: "1px -50%",
  scale: "1.5",
  rotate: "-30deg",
  touch_action: "none",
  resize: "inherit",
  overflow_anchor: "none",
  caret_color: "#ff0000ff",
  color_scheme: "dark",
  token: "40%",
};

/** For each keyword, a property that takes it, and whose default it is not where there is one. */
const takers = {
  automatic: "overflow",
  none: "display",
  inherit: "font_family",
  flex: "display",
  grid: "display",
  relative: "position",
  absolute: "position",
  fixed: "position",
  border_box: "box_sizing",
  row: "flex_direction",
  column: "flex_direction",
  wrap: "flex_wrap",
  nowrap: "white_space",
  start: "align_items",
  center: "align_items",
  end: "align_items",
  stretch: "align_items",
  baseline: "align_items",
  space_between: "justify_content",
  space_around: "justify_content",
  space_evenly: "justify_content",
  visible: "pointer_events",
  hidden: "overflow",
  solid: "border_style",
  sans: "font_family",
  serif: "font_family",
  monospace: "font_family",
  italic: "font_style",
  underline: "text_decoration",
  line_through: "text_decoration",
  ellipsis: "text_overflow",
  anywhere: "overflow_wrap",
  arrow: "cursor",
  pointer: "cursor",
  text: "cursor",
  not_allowed: "cursor",
  span: "grid_row",
  pre_wrap: "white_space",
  grab: "cursor",
  grabbing: "cursor",
  move: "cursor",
  crosshair: "cursor",
  col_resize: "cursor",
  row_resize: "cursor",
  wait: "cursor",
  light: "color_scheme",
  dark: "color_scheme",
};

export const propertyCases = mapValues(values, caseOf);
export const keywordCases = mapValues(takers, (keyword, property) =>
  caseOf(property, keyword === "span" ? "span 2" : keyword),
);
