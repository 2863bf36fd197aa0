#include "drawing.hpp"

#include <algorithm>
#include <charconv>
#include <string_view>

#include <weft/base/error.hpp>
#include <weft/base/parse_number.hpp>

namespace weft::screen {
namespace {

using document::Node;

constexpr std::size_t most_stencil_bytes = std::size_t{16} << 20;

/// SVG's presentation attributes are inherited.
std::string_view inherited(const Node& path, std::string_view name, std::string_view initial) {
  for (const Node* at = &path; at && at->svg; at = at->parent) {
    if (const auto value = at->attribute(name)) return *value;
  }
  return initial;
}

std::optional<Rect> parse_view_box(std::string_view text) {
  constexpr std::string_view separators = ", \t\r\n";
  Rect view;
  for (double* part : {&view.x, &view.y, &view.width, &view.height}) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    const auto number = parse_number<double>(word);
    if (!number) return std::nullopt;
    *part = *number;
    text.remove_prefix(word.size());
  }
  return view.empty() ? std::nullopt : std::optional(view);
}

/// "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa".
std::optional<Color> parse_hex(std::string_view text) {
  if (!text.starts_with('#')) return std::nullopt;
  std::string digits;
  for (const char digit : text.substr(1)) digits.append(text.size() <= 5 ? 2 : 1, digit);
  if (digits.size() == 6) digits += "ff";
  std::uint32_t rgba = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, rgba, 16).ptr != end) return {};
  return Color{.light = rgba, .dark = rgba};
}

Color parse_paint(std::string_view text, Color current) {
  if (text == "none" || text == "transparent") return transparent;
  if (text == "currentColor") return current;
  if (text == "black" || text == "white") return rgb(text == "black" ? 0x000000 : 0xffffff);
  if (const auto color = parse_hex(text)) return *color;
  warn({"not-portable: the desktop cannot paint a path with \"", text.substr(0, 100),
        "\". Use currentColor, or a colour such as #4f46e5"});
  return current;
}

/// A path has no look, so of its style only `color` counts.
Color current_color(const Node& path, const Heritage& inherited) {
  Color color = inherited.color;
  for (const auto terms : {path.static_style(), path.reactive_style()}) {
    for (const style::Term& term : terms) {
      if (term.property != style::Property::color || term.state != style::State::always) continue;
      color = inherited.palette.color_of(term);
    }
  }
  return color;
}

render::Rgba faded(render::Rgba rgba, double opacity) {
  return rgb(rgba >> 8, (rgba & 0xff) * opacity / 255).light;
}

}  // namespace

const Bitmap& Stencils::of(const std::string& path, const render::PathPaint& paint,
                           const render::Transform& transform) {
  const float settings[] = {
      float(paint.fill), float(paint.even_odd), paint.stroke_width, float(paint.cap),
      float(paint.join), transform.a,           transform.x,        transform.y};
  const auto [entry, added] = drawn_.try_emplace(
      std::string(reinterpret_cast<const char*>(settings), sizeof settings).append(path));
  if (added) {
    entry->second = render::draw_path(path, paint, transform);
    bytes_ += entry->first.size() + entry->second.bytes.size();
  }
  return entry->second;
}

void Stencils::trim() {
  if (bytes_ > most_stencil_bytes) *this = {};
}

void Drawing::read(const Box& box) {
  view_box_ = box.node->attribute("viewBox").and_then(parse_view_box);
  marks_.clear();
  for (const Node& each : document::Descendants(*box.node)) {
    if (each.tag == "path") add_marks(each, current_color(each, box.look->heritage));
  }
}

void Drawing::add_marks(const Node& path, Color current) {
  const auto setting = [&](auto name, auto initial) { return inherited(path, name, initial); };
  const auto add = [&](std::string_view color, std::string_view opacity, render::PathPaint paint) {
    const Color shown = parse_paint(color, current);
    if (shown == transparent) return;
    const double share = std::clamp(parse_number<double>(opacity).value_or(1), 0.0, 1.0);
    marks_.push_back({std::string(path.attribute("d").value_or("")), paint, shown, share});
  };
  add(setting("fill", "black"), setting("fill-opacity", "1"),
      {.fill = true, .even_odd = setting("fill-rule", "") == "evenodd"});

  using render::Cap, render::Join;
  const std::string_view cap = setting("stroke-linecap", "");
  const std::string_view join = setting("stroke-linejoin", "");
  add(setting("stroke", "none"), setting("stroke-opacity", "1"),
      {.fill = false,
       .stroke_width = parse_number<float>(setting("stroke-width", "1")).value_or(1),
       .cap = cap == "round" ? Cap::round : (cap == "square" ? Cap::square : Cap::butt),
       .join = join == "round" ? Join::round : (join == "bevel" ? Join::bevel : Join::miter)});
}

Drawing::Extent Drawing::extent_at(double width) {
  const double height =
      view_box_ ? width * view_box_->height / view_box_->width : default_size.height;
  return {.height = height, .baseline = height};
}

void Drawing::paint(Canvas& canvas, const Box& box, Point corner) {
  const Rect room = box.content_box();
  const Rect view = view_box_.value_or(Rect{.width = room.width, .height = room.height});
  // The view box fits whole, and is centred.
  const double zoom = std::min(room.width / view.width, room.height / view.height);
  const auto scale = static_cast<float>(zoom * canvas.scale);
  const auto shift = [&](double space, double start, double size) {
    return static_cast<float>((((space - (size * zoom)) / 2) - (start * zoom)) * canvas.scale);
  };
  const render::Transform transform{.a = scale,
                                    .d = scale,
                                    .x = shift(room.width, view.x, view.width),
                                    .y = shift(room.height, view.y, view.height)};

  const render::RoundedRect frame = canvas.snap(room + corner);
  canvas.list.push_clip(frame);
  for (const Mark& mark : marks_) {
    canvas.list.glyph(stencils_.of(mark.path, mark.paint, transform), int(frame.rect.x),
                      int(frame.rect.y), faded(canvas.pick(mark.color), mark.opacity));
  }
  canvas.list.pop_clip();
}

}  // namespace weft::screen
