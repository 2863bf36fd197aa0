#include "look.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace weft::screen {
namespace {

using style::Keyword;
using style::Property;
using style::Term;
using style::Unit;

/// Browsers keep lengths to about this.
constexpr float longest = 33'554'428;
constexpr float largest_scale = 64;

float amount_of(const Term& term) {
  const auto amount = std::bit_cast<float>(term.value);
  return std::isfinite(amount) ? std::clamp(amount, -longest, longest) : 0;
}

Keyword keyword_of(const Term& term) { return static_cast<Keyword>(term.value); }

layout::Alignment alignment_of(Keyword keyword) {
  switch (keyword) {
    using enum layout::Alignment;
    case Keyword::start: return start;
    case Keyword::center: return center;
    case Keyword::end: return end;
    case Keyword::stretch: return stretch;
    case Keyword::baseline: return baseline;
    case Keyword::space_between: return space_between;
    case Keyword::space_around: return space_around;
    case Keyword::space_evenly: return space_evenly;
    default: return normal;
  }
}

/// Applies declarations in order, as a browser does with those that css.js writes.
class Cascade {
 public:
  Cascade(Look& look, const Recipe& recipe) : look_(look), recipe_(recipe) {
    // Lengths in ems and colours depend on these, wherever they come.
    for (const Term& term : recipe.terms) {
      if (term.property == Property::font_size) set_font_size(term);
      look.heritage.palette.choose(term, recipe.inherited.palette);
    }
    for (std::span<const Term> rest = recipe.terms; !rest.empty();) {
      const auto end = std::ranges::find_if(
          rest.subspan(1), [](const Term& term) { return term.property != Property::more; });
      declare({rest.begin(), end});
      rest = {end, rest.end()};
    }
    finish();
  }

 private:
  using Values = std::span<const Term>;

  void set_font_size(const Term& term) {
    const float inherited = recipe_.inherited.font.size;
    const float amount = amount_of(term);
    if (amount < 0 || term.unit == Unit::keyword) return;
    const float unit = term.unit == Unit::em ? inherited : inherited / 100;
    look_.heritage.font.size = term.unit == Unit::px ? amount : amount * unit;
  }

  Color color_of(const Term& term) const { return look_.heritage.palette.color_of(term); }

  layout::Length length(const Term& term) const {
    switch (term.unit) {
      case Unit::keyword: return {};
      case Unit::percent: return {amount_of(term), layout::Length::Unit::percent};
      case Unit::fr: return {amount_of(term), layout::Length::Unit::fr};
      case Unit::em: return layout::px(amount_of(term) * look_.heritage.font.size);
      default: return layout::px(amount_of(term));
    }
  }

  /// CSS drops a size that is negative or is a share of a grid.
  void set_size(layout::Length& size, const Term& term) const {
    const layout::Length wanted = length(term);
    if (wanted.amount >= 0 && term.unit != Unit::fr) size = wanted;
  }

  void set_space(layout::Length& space, const Term& term) const {
    if (term.unit != Unit::keyword) set_size(space, term);
  }

  /// From CSS's one, two or four values.
  template <class T>
  static void set_edges(geometry::Edges<T>& edges, Values values, auto set) {
    std::size_t side = 0;
    for (T* edge : {&edges.top, &edges.right, &edges.bottom, &edges.left}) {
      set(*edge, values[side++ % values.size()]);
    }
  }

  layout::Tracks tracks(Values values) const {
    layout::Tracks tracks;
    for (const Term& term : values) {
      const layout::Length size = length(term);
      tracks.listed.push_back(
          {.min = term.unit == Unit::fr ? layout::Length() : size, .max = size});
    }
    return tracks;
  }

  void declare(Values values) {
    if (!declare_place(values) && !declare_arrangement(values) && !declare_paint(values)) {
      declare_text(values.front());
    }
  }

  bool declare_place(Values values) {
    layout::Style& box = look_.layout;
    const Term& term = values.front();
    switch (term.property) {
      case Property::position:
        box.position = keyword_of(term) == Keyword::relative   ? layout::Position::relative
                       : keyword_of(term) == Keyword::absolute ? layout::Position::absolute
                                                               : layout::Position::fixed;
        break;
      case Property::top: box.inset.top = length(term); break;
      case Property::right: box.inset.right = length(term); break;
      case Property::bottom: box.inset.bottom = length(term); break;
      case Property::left: box.inset.left = length(term); break;
      case Property::width: set_size(box.width, term); break;
      case Property::height: set_size(box.height, term); break;
      case Property::min_width: set_size(box.min_width, term); break;
      case Property::min_height: set_size(box.min_height, term); break;
      case Property::max_width: set_space(box.max_width, term); break;
      case Property::max_height: set_space(box.max_height, term); break;
      case Property::aspect_ratio: box.aspect_ratio = std::max(amount_of(term), 0.F); break;
      case Property::box_sizing: box.border_box = true; break;
      case Property::margin:
        set_edges(box.margin, values, [&](auto& edge, const Term& to) { edge = length(to); });
        break;
      case Property::padding:
        set_edges(box.padding, values, [&](auto& edge, const Term& to) { set_space(edge, to); });
        break;
      case Property::overflow:
        box.overflow_y = keyword_of(term) == Keyword::visible  ? layout::Overflow::visible
                         : keyword_of(term) == Keyword::hidden ? layout::Overflow::hidden
                                                               : layout::Overflow::scroll;
        break;
      case Property::z_index: z_index_ = static_cast<int>(amount_of(term)); break;
      default: return false;
    }
    return true;
  }

  bool declare_arrangement(Values values) {
    layout::Style& box = look_.layout;
    const Term& term = values.front();
    const auto span = [&] { return std::max(static_cast<int>(amount_of(values.back())), 1); };
    switch (term.property) {
      case Property::display:
        box.display = keyword_of(term) == Keyword::flex   ? layout::Display::flex
                      : keyword_of(term) == Keyword::grid ? layout::Display::grid
                                                          : layout::Display::none;
        break;
      case Property::gap:
        set_space(box.row_gap, term);
        set_space(box.column_gap, values.back());
        break;
      case Property::flex_direction:
        box.flex_direction = keyword_of(term) == Keyword::row ? layout::FlexDirection::row
                                                              : layout::FlexDirection::column;
        break;
      case Property::flex_wrap: box.flex_wrap = layout::FlexWrap::wrap; break;
      case Property::flex_grow: box.flex_grow = std::max(amount_of(term), 0.F); break;
      case Property::flex_shrink: box.flex_shrink = std::max(amount_of(term), 0.F); break;
      case Property::flex_basis: set_size(box.flex_basis, term); break;
      case Property::align_items: box.align_items = alignment_of(keyword_of(term)); break;
      case Property::align_self: box.align_self = alignment_of(keyword_of(term)); break;
      case Property::justify_content: box.justify_content = alignment_of(keyword_of(term)); break;
      case Property::grid_template_columns: box.template_columns = tracks(values); break;
      case Property::grid_template_rows: box.template_rows = tracks(values); break;
      case Property::grid_column: box.column_start.span = span(); break;
      case Property::grid_row: box.row_start.span = span(); break;
      default: return false;
    }
    return true;
  }

  bool declare_paint(Values values) {
    const Term& term = values.front();
    const auto pixels = [&](std::size_t index) { return length(values[index]).amount; };
    switch (term.property) {
      case Property::background:
        look_.background = color_of(term);
        look_.gradient.reset();
        break;
      case Property::background_image:
        look_.gradient = {amount_of(term), color_of(values[1]), color_of(values[2])};
        break;
      case Property::opacity: look_.opacity = std::clamp(amount_of(term), 0.F, 1.F); break;
      case Property::border_style: has_border_ = true; break;
      case Property::border_width:
        set_edges(look_.layout.border, values, [&](float& edge, const Term& to) {
          const float width = length(to).amount;
          edge = width > 0 ? std::max(std::floor(width), 1.F) : 0;
        });
        break;
      case Property::border_color: look_.border_color = color_of(term); break;
      case Property::border_radius: set_space(look_.radius, term); break;
      case Property::box_shadow:
        look_.shadow = {pixels(0), pixels(1), std::max(pixels(2), 0.F), pixels(3),
                        color_of(values[4])};
        break;
      case Property::outline:
        look_.outline.width = std::max(pixels(0), 0.F);
        look_.outline.color = color_of(values[2]);
        break;
      case Property::outline_offset: look_.outline.offset = pixels(0); break;
      case Property::translate:
        look_.translate_x = length(term);
        look_.translate_y = length(values[1]);
        transformed_ = true;
        break;
      case Property::scale:
        look_.scale = std::clamp(amount_of(term), -largest_scale, largest_scale);
        transformed_ = true;
        break;
      case Property::rotate:
        look_.degrees = amount_of(term);
        transformed_ = true;
        break;
      default: return false;
    }
    return true;
  }

  void declare_text(const Term& term) {
    Heritage& text = look_.heritage;
    const Keyword keyword = keyword_of(term);
    switch (term.property) {
      case Property::color: text.color = color_of(term); break;
      case Property::font_family:
        text.font.family = term.unit == Unit::family     ? text::Family{term.value}
                           : keyword == Keyword::inherit ? recipe_.inherited.font.family
                           : keyword == Keyword::sans    ? text::Family::sans
                           : keyword == Keyword::serif   ? text::Family::serif
                                                         : text::Family::monospace;
        break;
      case Property::font_weight:
        text.font.weight = static_cast<std::uint16_t>(std::clamp(amount_of(term), 1.F, 1000.F));
        break;
      case Property::font_style: text.font.italic = keyword == Keyword::italic; break;
      case Property::line_height: text.line_height = std::max(amount_of(term), 0.F); break;
      case Property::text_align:
        text.align = keyword == Keyword::start    ? text::Align::start
                     : keyword == Keyword::center ? text::Align::center
                                                  : text::Align::end;
        break;
      case Property::text_decoration: decoration_ = keyword; break;
      case Property::text_overflow: look_.ellipsis = true; break;
      case Property::white_space:
        text.spacing = keyword == Keyword::nowrap ? Spacing::one_line : Spacing::kept;
        break;
      case Property::overflow_wrap: text.breaks_words = true; break;
      case Property::cursor: text.cursor = static_cast<Cursor>(keyword); break;
      case Property::caret_color: text.caret_color = color_of(term); break;
      case Property::user_select: text.selectable = keyword == Keyword::text; break;
      case Property::pointer_events: text.ignores_pointer = true; break;
      default: break;  // the rest turn off things that only a browser does
    }
  }

  void finish() {
    layout::Style& box = look_.layout;
    if (recipe_.hidden) box.display = layout::Display::none;
    if (!has_border_) box.border = {};
    if (recipe_.is_window) fill_window();
    if (look_.substance == Substance::line_field) box.overflow_y = layout::Overflow::hidden;
    if (look_.substance == Substance::area_field && !look_.clips()) {
      box.overflow_y = layout::Overflow::scroll;
    }
    box.overflow_x = box.overflow_y;
    box.right_to_left = look_.heritage.right_to_left;

    const bool ranked = look_.positioned() || recipe_.inherited.makes_items;
    look_.is_layer = recipe_.is_layer;
    if (look_.is_layer) {
      box.position = layout::Position::fixed;
      look_.z_index = std::numeric_limits<int>::max();
    } else if (z_index_ && ranked) {
      look_.z_index = z_index_;
    } else if (transformed_ || look_.opacity < 1 || box.position == layout::Position::fixed) {
      look_.z_index = 0;
    }
    box.contains_fixed = transformed_;
    if (transformed_ && !look_.positioned()) {
      box.position = layout::Position::relative;
      box.inset = {};
    }

    const bool absolute = box.position == layout::Position::absolute;
    const bool fixed = box.position == layout::Position::fixed;
    look_.escapes = fixed || (absolute && recipe_.inherited.cuts_off);
    look_.is_inline = recipe_.inline_by_default && box.display == layout::Display::block &&
                      !recipe_.inherited.makes_items && !absolute && !fixed;
    if (look_.substance == Substance::button) hug_content();
    look_.decorated = look_.background != transparent || look_.gradient ||
                      box.border != geometry::Edges<float>() || look_.shadow.color != transparent;

    Heritage& heritage = look_.heritage;
    heritage.makes_items =
        box.display == layout::Display::flex || box.display == layout::Display::grid;
    heritage.cuts_off = !look_.positioned() && (look_.clips() || heritage.cuts_off);
    heritage.underlined |= decoration_ == Keyword::underline;
    heritage.struck |= decoration_ == Keyword::line_through;
    if (recipe_.lines_up && box.display == layout::Display::block) line_up();
  }

  void hug_content() {
    layout::Style& box = look_.layout;
    if (box.display == layout::Display::block) box.align_content = layout::Alignment::center;
    if (!recipe_.inherited.makes_items && box.width == layout::Length()) {
      box.width = {.unit = layout::Length::Unit::fit_content};
    }
  }

  void line_up() {
    layout::Style& box = look_.layout;
    box.display = layout::Display::flex;
    box.flex_direction = layout::FlexDirection::row;
    box.flex_wrap = layout::FlexWrap::wrap;
    box.align_items = layout::Alignment::baseline;
    if (look_.substance != Substance::button) box.align_content = layout::Alignment::start;
    constexpr layout::Alignment sides[] = {layout::Alignment::start, layout::Alignment::center,
                                           layout::Alignment::end};
    box.justify_content = sides[std::to_underlying(look_.heritage.align)];
  }

  void fill_window() {
    layout::Style& box = look_.layout;
    box.position = layout::Position::relative;
    box.overflow_y = layout::Overflow::scroll;
    box.border_box = true;
    box.width = box.height = {100, layout::Length::Unit::percent};
    box.min_width = box.min_height = box.max_width = box.max_height = {};
    box.inset = {};
    box.margin = layout::Style().margin;
    look_.radius = layout::px(0);
  }

  Look& look_;
  const Recipe& recipe_;
  std::optional<int> z_index_;
  Keyword decoration_ = Keyword::none;
  bool has_border_ = false;
  bool transformed_ = false;
};

}  // namespace

Look::Look(const Recipe& recipe)
    : inherited(recipe.inherited), heritage(recipe.inherited), substance(recipe.substance) {
  const Cascade cascade(*this, recipe);
}

text::Format Look::text_format() const {
  const text::Wrap wrap = heritage.breaks_words ? text::Wrap::anywhere : text::Wrap::words;
  return {.style = heritage.text_style(),
          .align = heritage.align,
          .wrap = heritage.spacing == Spacing::one_line ? text::Wrap::none : wrap,
          .right_to_left = heritage.right_to_left,
          .ellipsis = ellipsis && clips()};
}

}  // namespace weft::screen
