#include <weft/widgets/markdown.hpp>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/view/each.hpp>
#include <weft/widgets/icon.hpp>
#include <weft/widgets/image.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/rich_text.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>

#include "code_spans.hpp"
#include "markdown_links.hpp"
#include "markdown_tree.hpp"

namespace weft::commonmark {
namespace {

namespace theme = ui::theme;

constexpr auto markdown_link_style = constant_style([] {
  return Style()
      .radius(3)
      .color(theme::accent)
      .decoration(Decoration::underline)
      .when_hovered(Style().color(theme::accent_strong))
      .when_focused(Style().outline(2, theme::accent, 2));
});

constexpr auto markdown_fence_style = constant_style([] {
  return Style()
      .padding(10, 14)
      .radius(theme::radius)
      .background(theme::wash)
      .font(Font::monospace)
      .font_size(em(0.875))
      .pre_wrap();
});

constexpr auto markdown_quote_style = constant_style([] {
  return Style()
      .gap(em(0.75))
      .padding(0, 0, 0, 14)
      .border(3, theme::edge)
      .border_width(0, 0, 0, 3)
      .color(theme::muted);
});

constexpr auto markdown_list_style = constant_style([] {
  return Style().display(Display::flex).direction(Direction::column).margin(0).padding(0);
});

constexpr auto markdown_marker_style = constant_style([] {
  return Style()
      .shrink(0)
      .min_width(em(1.15))
      .text_align(TextAlign::end)
      .color(theme::muted)
      .unselectable();
});

constexpr auto markdown_task_style = constant_style([] {
  return Style()
      .justify(Justify::center)
      .shrink(0)
      .width(em(1.15))
      .height(em(1.15))
      .margin(em(0.175), 0)
      .radius(4)
      .border(1, theme::field_edge)
      .color(theme::surface);
});

constexpr auto markdown_row_style = constant_style(
    [] { return Style().align(Align::start).border(1, theme::divider).border_width(0, 0, 1, 0); });

std::string plain_text(const Node& node) {
  std::string text = node.kind == Kind::line_break ? "\n" : node.text;
  for (const Node& child : node.children) text += plain_text(child);
  return text;
}

/// Only equal nodes are spelt alike, since no text in one has a zero byte.
void spell_out(const Node& node, std::string& key) {
  key += concat(int{std::to_underlying(node.kind)}, node.loose ? "+" : "-", node.number, "(");
  key.append(node.text).append(1, '\0').append(node.target).append(1, '\0');
  for (const Node& child : node.children) spell_out(child, key);
  key += ')';
}

struct KeyedBlock {
  std::string key;  ///< all of its content, and how many equal blocks come before it
  Node node;
};

std::vector<KeyedBlock> keyed(std::vector<Node> blocks) {
  std::vector<KeyedBlock> all;
  std::unordered_map<std::string, std::size_t> repeats;
  for (Node& block : blocks) {
    std::string key;
    spell_out(block, key);
    key += concat(repeats[key]++);
    all.push_back({std::move(key), std::move(block)});
  }
  return all;
}

struct Presenter {
  View show(const Node& node, bool tight = false) const {
    switch (node.kind) {
      case Kind::paragraph: return tight ? Box("div", inside(node)) : ui::text(inside(node));
      case Kind::heading: return heading(node);
      case Kind::rule:
        return Box("div")
            .role("separator")
            .shrink(0)
            .height(1)
            .margin(em(0.5), 0)
            .background(theme::divider);
      case Kind::code_block: return fence(node);
      case Kind::quote:
        return ui::column(inside(node)).role("blockquote").style(markdown_quote_style);
      case Kind::bullets:
      case Kind::numbers: return list(node);
      case Kind::table: return table(node);
      case Kind::line_break: return ui::span("\n").pre_wrap();
      case Kind::code: return ui::code(node.text);
      case Kind::emphasis: return ui::emphasis(inside(node));
      case Kind::strong: return ui::strong(inside(node));
      case Kind::struck:
        return ui::span(inside(node)).role("deletion").decoration(Decoration::line_through);
      case Kind::link:
        if (!is_safe_url(node.target, false)) return inside(node);
        return Box("a", inside(node)).attr("href", node.target).style(markdown_link_style);
      case Kind::image:
        if (!is_safe_url(node.target, true)) return plain_text(node);
        return ui::image(plain_text(node), node.target);
      default: return node.text;
    }
  }

  View inside(const Node& node, bool tight = false) const {
    std::vector<View> views;
    views.reserve(node.children.size());
    for (const Node& child : node.children) views.push_back(show(child, tight));
    return views;
  }

  View heading(const Node& node) const {
    static constexpr double sizes[] = {1.6, 1.3, 1.1, 1, 0.9, 0.85};
    const int level = std::min(node.number + options.first_heading - 1, 6);
    return ui::heading(inside(node), level).font_size(em(sizes[node.number - 1]));
  }

  View fence(const Node& node) const {
    const auto language =
        std::ranges::find(options.languages, node.target, &ui::CodeLanguage::name);
    detail::CodeLines lines;
    lines.set(node.text, language == options.languages.end() ? nullptr : language->highlighter);
    std::vector<View> spans;
    // Every line has an end, so the last is empty.
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
      spans.push_back({detail::code_spans(lines, index), "\n"});
    }
    return Box("div", spans).role("code").attr("dir", "ltr").style(markdown_fence_style);
  }

  View list(const Node& node) const {
    const bool numbered = node.kind == Kind::numbers;
    const Length gap = em(node.loose ? 0.75 : 0.25);
    std::vector<View> items;
    for (const Node& item : node.children) {
      const std::string number = concat(node.number + items.size(), ".");
      items.push_back(
          Box("li", {numbered ? ui::span(number).style(markdown_marker_style) : View(),
                     marker(item, numbered), ui::column(inside(item, !node.loose)).grow().gap(gap)})
              .display(Display::flex)
              .gap(em(0.5)));
    }
    return (numbered ? Box("ol", items) : Box("ul", items)).style(markdown_list_style).gap(gap);
  }

  static View marker(const Node& item, bool numbered) {
    if (item.number == no_task) {
      if (numbered) return {};
      return ui::span("•")
          .aria("aria-hidden", "true")
          .style(markdown_marker_style)
          .text_align(TextAlign::center);
    }
    const bool done = item.number == done_task;
    const Box box = ui::row(done ? ui::icon(ui::icons::check).width(em(0.85)) : View())
                        .role("checkbox")
                        .label(plain_text(item.children[0]))
                        .aria("aria-checked", done)
                        .aria("aria-disabled", "true")
                        .style(markdown_task_style);
    return done ? box.background(theme::accent).border_color(theme::accent) : box;
  }

  View table(const Node& node) const {
    // Each row is laid out alone, so the columns' widths are shared out by their longest texts.
    std::vector<std::size_t> shares(node.children[0].children.size());
    for (const Node& row : node.children) {
      for (std::size_t column = 0; column < shares.size(); ++column) {
        const std::size_t size = std::min<std::size_t>(plain_text(row.children[column]).size(), 40);
        shares[column] = std::max(shares[column], size + 2);
      }
    }
    std::vector<View> rows;
    for (const Node& row : node.children) {
      std::vector<View> cells;
      cells.reserve(row.children.size());
      for (const Node& each : row.children) {
        cells.push_back(cell(each, rows.empty()).grow(static_cast<double>(shares[cells.size()])));
      }
      rows.push_back(ui::row(cells).role("row").style(markdown_row_style).gap(16));
    }
    return ui::column(rows).role("table");
  }

  Box cell(const Node& node, bool header) const {
    static constexpr TextAlign sides[] = {TextAlign::start, TextAlign::start, TextAlign::end,
                                          TextAlign::center};
    const Box box =
        Box("div", inside(node)).basis(0).min_width(0).padding(5, 0).text_align(sides[node.number]);
    return header ? box.role("columnheader").font_weight(650) : box.role("cell");
  }

  ui::MarkdownOptions options;
};

}  // namespace
}  // namespace weft::commonmark

namespace weft::ui {

Box markdown(Prop<std::string> source, MarkdownOptions options) {
  using commonmark::KeyedBlock;
  if (options.first_heading < 1 || options.first_heading > 6)
    fail("out-of-range: a heading's level is 1 to 6");
  auto& presenter = detail::keep(commonmark::Presenter{std::move(options)});
  const auto blocks = [source] { return commonmark::keyed(commonmark::parse(source())); };
  return rich_text(each(blocks, &KeyedBlock::key,
                        [&presenter](Row<KeyedBlock> block) {
                          return presenter.show(block.peek().node);
                        }))
      .break_words();
}

}  // namespace weft::ui
