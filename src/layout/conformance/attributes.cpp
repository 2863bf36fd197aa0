#include "attributes.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include <weft/base/parse_number.hpp>

namespace weft::layout::conformance {
namespace {

using std::string_view;

template <class T>
using Names = std::initializer_list<std::pair<string_view, T>>;

template <class T>
std::optional<T> look_up(string_view name, Names<T> names) {
  for (const auto& [candidate, value] : names) {
    if (candidate == name) return value;
  }
  return std::nullopt;
}

/// Reads a property's value from left to right.
class Value {
 public:
  explicit Value(string_view text) : rest_(text) { skip_spaces(); }

  bool at_end() const { return rest_.empty(); }

  [[noreturn]] void refuse() const {
    throw Miss(at_end() ? "the value ends too soon"
                        : "unknown value \"" + std::string(rest_.substr(0, 40)) + '"');
  }

  bool accept(string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    skip_spaces();
    return true;
  }

  void expect(string_view start) {
    if (!accept(start)) refuse();
  }

  /// All that is left.
  template <class T>
  T keyword(Names<T> names) {
    const auto found = look_up(rest_, names);
    if (!found) refuse();
    rest_ = {};
    return *found;
  }

  template <class T>
  T number() {
    const string_view digits = rest_.substr(0, rest_.find_first_not_of("+-.0123456789e"));
    const auto found = parse_number<T>(digits);
    if (!found) refuse();
    accept(digits);
    return *found;
  }

  Length length() {
    using enum Length::Unit;
    if (accept("auto")) return {};
    if (accept("min-content")) return {.unit = min_content};
    if (accept("max-content")) return {.unit = max_content};
    if (accept("fit-content")) return {.unit = fit_content};
    const auto amount = number<float>();
    if (accept("%")) return layout::percent(amount);
    if (!accept("px") && amount != 0) refuse();
    return layout::px(amount);
  }

  Length track_length() {
    const auto unit = std::min(rest_.size(), rest_.find_first_not_of(".0123456789"));
    if (!rest_.substr(unit).starts_with("fr")) return length();
    const auto amount = number<float>();
    expect("fr");
    return fr(amount);
  }

 private:
  void skip_spaces() {
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t\n")));
  }

  string_view rest_;
};

Track read_track(Value& value) {
  Track track;
  if (value.accept("minmax(")) {
    track.min = value.length();
    value.expect(",");
    track.max = value.track_length();
    value.expect(")");
  } else if (value.accept("fit-content(")) {
    track = {.max = value.length(), .fit_content = true};
    value.expect(")");
  } else {
    track.min = track.max = value.track_length();
  }
  return track;
}

std::vector<Track> read_repeated(Value& value) {
  value.expect(",");
  std::vector<Track> tracks{read_track(value)};
  while (!value.accept(")")) tracks.push_back(read_track(value));
  return tracks;
}

void read(Value& value, Tracks& tracks) {
  if (value.accept("none")) return;
  while (!value.at_end()) {
    if (!value.accept("repeat(")) {
      tracks.listed.push_back(read_track(value));
    } else if (const bool fit = value.accept("auto-fit"); fit || value.accept("auto-fill")) {
      tracks.auto_fit = fit;
      tracks.repeat_after = tracks.listed.size();
      tracks.repeated = read_repeated(value);
    } else {
      auto count = value.number<std::uint64_t>();
      const std::vector<Track> repeated = read_repeated(value);
      while (count-- > 0 && tracks.listed.size() < max_grid_line) {
        tracks.listed.append_range(repeated);
      }
    }
  }
}

void read(Value& value, std::vector<Track>& tracks) {
  while (!value.at_end()) tracks.push_back(read_track(value));
}

void read(Value& value, GridLine& end) {
  if (value.accept("auto")) return;
  int& count = value.accept("span") ? end.span : end.line;
  count = value.number<int>();
}

void read(Value& value, Length& length) { length = value.length(); }

void read(Value& value, Alignment& alignment) {
  using enum Alignment;
  value.accept("unsafe");
  alignment = value.keyword<Alignment>({{"normal", normal},
                                        {"auto", normal},
                                        {"start", start},
                                        {"end", end},
                                        {"flex-start", flex_start},
                                        {"flex-end", flex_end},
                                        {"center", center},
                                        {"baseline", baseline},
                                        {"stretch", stretch},
                                        {"space-between", space_between},
                                        {"space-around", space_around},
                                        {"space-evenly", space_evenly},
                                        {"safe start", start},
                                        {"safe end", safe_end},
                                        {"safe flex-start", safe_flex_start},
                                        {"safe flex-end", safe_flex_end},
                                        {"safe center", safe_center}});
}

void read(Value& value, Display& display) {
  using enum Display;
  display =
      value.keyword<Display>({{"none", none}, {"block", block}, {"flex", flex}, {"grid", grid}});
}

void read(Value& value, Position& position) {
  using enum Position;
  position = value.keyword<Position>(
      {{"static", in_flow}, {"relative", relative}, {"absolute", absolute}, {"fixed", fixed}});
}

void read(Value& value, Overflow& overflow) {
  using enum Overflow;
  overflow = value.keyword<Overflow>(
      {{"visible", visible}, {"clip", clip}, {"hidden", hidden}, {"scroll", scroll}});
}

void read(Value& value, FlexDirection& direction) {
  using enum FlexDirection;
  direction = value.keyword<FlexDirection>({{"row", row},
                                            {"column", column},
                                            {"row-reverse", row_reverse},
                                            {"column-reverse", column_reverse}});
}

void read(Value& value, FlexWrap& wrapping) {
  using enum FlexWrap;
  wrapping = value.keyword<FlexWrap>(
      {{"nowrap", no_wrap}, {"wrap", wrap}, {"wrap-reverse", wrap_reverse}});
}

void read(Value& value, GridFlow& flow) {
  using enum GridFlow;
  flow = value.keyword<GridFlow>({{"row", row},
                                  {"column", column},
                                  {"dense", row_dense},
                                  {"row dense", row_dense},
                                  {"column dense", column_dense}});
}

/// A number, a width in pixels or a ratio.
void read(Value& value, float& number) {
  number = value.number<float>();
  if (!value.accept("px") && value.accept("/")) number /= value.number<float>();
}

using Reader = void (*)(Value&, Style&);

template <auto member>
void field(Value& value, Style& style) {
  read(value, style.*member);
}

template <auto member>
void maximum(Value& value, Style& style) {
  if (!value.accept("none")) read(value, style.*member);
}

void read_basis(Value& value, Style& style) {
  style.flex_basis =
      value.accept("content") ? Length{.unit = Length::Unit::max_content} : value.length();
}

void read_box_sizing(Value& value, Style& style) {
  style.border_box = value.keyword<bool>({{"border-box", true}, {"content-box", false}});
}

void read_direction(Value& value, Style& style) {
  style.right_to_left = value.keyword<bool>({{"rtl", true}, {"ltr", false}});
}

std::optional<Reader> reader_of(string_view name) {
  return look_up<Reader>(name, {{"display", field<&Style::display>},
                                {"position", field<&Style::position>},
                                {"box-sizing", read_box_sizing},
                                {"direction", read_direction},
                                {"overflow-x", field<&Style::overflow_x>},
                                {"overflow-y", field<&Style::overflow_y>},
                                {"scrollbar-width", field<&Style::scrollbar_width>},
                                {"width", field<&Style::width>},
                                {"height", field<&Style::height>},
                                {"min-width", field<&Style::min_width>},
                                {"min-height", field<&Style::min_height>},
                                {"max-width", maximum<&Style::max_width>},
                                {"max-height", maximum<&Style::max_height>},
                                {"aspect-ratio", field<&Style::aspect_ratio>},
                                {"row-gap", field<&Style::row_gap>},
                                {"column-gap", field<&Style::column_gap>},
                                {"align-items", field<&Style::align_items>},
                                {"align-self", field<&Style::align_self>},
                                {"align-content", field<&Style::align_content>},
                                {"justify-items", field<&Style::justify_items>},
                                {"justify-self", field<&Style::justify_self>},
                                {"justify-content", field<&Style::justify_content>},
                                {"flex-direction", field<&Style::flex_direction>},
                                {"flex-wrap", field<&Style::flex_wrap>},
                                {"flex-grow", field<&Style::flex_grow>},
                                {"flex-shrink", field<&Style::flex_shrink>},
                                {"flex-basis", read_basis},
                                {"grid-template-rows", field<&Style::template_rows>},
                                {"grid-template-columns", field<&Style::template_columns>},
                                {"grid-auto-rows", field<&Style::auto_rows>},
                                {"grid-auto-columns", field<&Style::auto_columns>},
                                {"grid-auto-flow", field<&Style::auto_flow>},
                                {"grid-row-start", field<&Style::row_start>},
                                {"grid-row-end", field<&Style::row_end>},
                                {"grid-column-start", field<&Style::column_start>},
                                {"grid-column-end", field<&Style::column_end>}});
}

/// Reads the value if `name` is `prefix` and then a side.
template <class T>
bool read_edge(string_view name, string_view prefix, Value& value, geometry::Edges<T>& edges) {
  if (!name.starts_with(prefix)) return false;
  const auto edge = look_up<T*>(name.substr(prefix.size()), {{"top", &edges.top},
                                                             {"right", &edges.right},
                                                             {"bottom", &edges.bottom},
                                                             {"left", &edges.left}});
  if (edge) read(value, **edge);
  return edge.has_value();
}

}  // namespace

void set_property(Style& style, string_view name, string_view text) {
  Value value(text);
  if (const auto reader = reader_of(name)) {
    (*reader)(value, style);
  } else if (!read_edge(name, "", value, style.inset) &&
             !read_edge(name, "margin-", value, style.margin) &&
             !read_edge(name, "padding-", value, style.padding) &&
             !read_edge(name, "border-", value, style.border)) {
    throw Miss("unknown property");
  }
  if (!value.at_end()) value.refuse();
}

Length parse_length(string_view text) {
  Value value(text);
  const Length length = value.length();
  if (!value.at_end()) value.refuse();
  return length;
}

}  // namespace weft::layout::conformance
