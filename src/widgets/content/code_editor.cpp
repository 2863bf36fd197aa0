#include <weft/widgets/code_editor.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/services/request.hpp>
#include <weft/view/each.hpp>

#include "../labelled_field.hpp"
#include "code_edits.hpp"
#include "code_spans.hpp"

// A text area with transparent text does all the editing. Beneath it, the lines that are in view
// are drawn in colour, and follow its scrolling.
namespace weft::detail {
namespace {

/// src/web/services/editor.js describes this event.
constexpr EventType<RawEvent> editor_key("weft-edit");

constexpr int editor_height = 280;
constexpr int editor_padding = 10;
constexpr double editor_leading = 1.5;
/// Beyond each edge, since a browser scrolls ahead of its events.
constexpr double editor_spare_lines = 4;
/// A zoomed browser rounds a line's height. Measuring many gives it exactly enough for long files.
constexpr int editor_ruler_lines = 256;

constexpr Style editor_sheet() {
  return Style()
      .border_box()
      .position(Position::absolute)
      .top(0)
      .left(0)
      .width(percent(100))
      .height(percent(100));
}

constexpr auto editor_frame_style = constant_style([] {
  return Style()
      .border_box()
      .display(Display::flex)
      .position(Position::relative)
      .grow()
      .min_height(0)
      .border(1, ui::theme::field_edge)
      .radius(ui::theme::radius)
      .background(ui::theme::surface)
      .color(ui::theme::text)
      .font(Font::monospace)
      .font_size(em(0.875))
      .font_weight(400)
      .line_height(editor_leading)
      .text_align(TextAlign::start)
      .pre_wrap();
});

constexpr auto editor_field_style = constant_style([] {
  return editor_sheet()
      .margin(0)
      .padding(editor_padding)
      .border(0, transparent)
      .radius(ui::theme::radius)
      .background(transparent)
      .color(transparent)
      .caret_color(ui::theme::text)
      .font(Font::inherit)
      .font_size(em(1))
      .line_height(editor_leading)
      .no_resize()
      .when_focused(Style().outline(0, transparent))
      .when_disabled(Style().background(ui::theme::wash).cursor(Cursor::not_allowed));
});

constexpr auto editor_backing_style = constant_style(
    [] { return editor_sheet().overflow(Overflow::hidden).unselectable().ignore_pointer(); });

struct EditorRow {
  std::size_t key = 0;
  std::size_t index = 0;

  friend bool operator==(const EditorRow&, const EditorRow&) = default;
};

struct EditorState {
  Signal<std::string> value;
  Readable<ui::Highlighter> highlighter;
  Signal<std::string> level = signal("  ");
  ElementRef field = element_ref();
  Signal<double> left = signal(0.0), top = signal(0.0);
  // These are guesses until a host with layout reports them.
  Signal<double> height = signal<double>(editor_height), line_height = signal(21.0);
  Signal<bool> focused = signal(false);
  /// The text of the edit that the host has been asked to make, and the selection to follow it.
  Signal<std::optional<std::string>> insertion = signal<std::optional<std::string>>();
  std::size_t next_anchor = 0, next_caret = 0;
  bool escaped = false;
  CodeLines lines;

  /// Brings `lines` up to date.
  void follow() { lines.set(value(), highlighter()); }

  void note_key(const KeyEvent& key) {
    if (key.key == "Shift" || key.composing) return;
    const bool was_escaped = std::exchange(escaped, key.key == "Escape");
    if (!escaped || was_escaped) return;
    // The first Escape is the editor's, so that a dialog around it stays open.
    key.prevent_default();
    key.stop_propagation();
  }

  void take_key(RawEvent event) {
    const protocol::EventData& key = event.data;
    const bool tab = key.text == "Tab";
    // Each app in a page that has an editor offers the key, so `note_key` ends this escape.
    if (tab && escaped) return;
    escaped = false;
    if ((key.flags & (protocol::control_key | protocol::alt_key | protocol::meta_key)) != 0) return;
    event.outcome |= protocol::default_prevented;

    follow();
    const auto offset = [&](double at) {
      return std::min(static_cast<std::size_t>(at), lines.text().size());
    };
    const CodeSelection selection{lines.text(), offset(key.x), offset(key.y), level()};
    const bool shift = (key.flags & protocol::shift_key) != 0;
    const std::optional<CodeEdit> edit = !tab    ? selection.break_line()
                                         : shift ? selection.outdent()
                                                 : selection.indent();
    insertion.set(edit.transform([](const CodeEdit& made) { return made.text; }));
    if (!edit) return;
    field.select(edit->begin, edit->end);
    next_anchor = edit->anchor;
    next_caret = edit->caret;
  }

  void finish_edit() const {
    if (!insertion()) return;
    insertion.set({});
    field.select(next_anchor, next_caret);
  }
};

Box editor_field(EditorState& editor) {
  return Field("textarea")
      .bind(editor.value)
      .ref(editor.field)
      .attr("wrap", "off")
      .attr("spellcheck", "false")
      .attr("autocomplete", "off")
      .attr("data-weft-edit", editor.insertion)
      .aria("aria-description", "Tab indents. Press Escape, then Tab, to leave.")
      .on(editor_key, [&editor](RawEvent key) { editor.take_key(key); })
      .on_key_down([&editor](const KeyEvent& key) { editor.note_key(key); })
      .on_input([&editor] { editor.finish_edit(); })
      .on_focus([&editor] { editor.focused.set(true); })
      .on_blur([&editor] { editor.focused.set(editor.escaped = false); })
      .on_resize([&editor](const ResizeEvent& size) { editor.height.set(size.height); })
      .on(events::scroll,
          [&editor](const ScrollEvent& to) {
            editor.left.set(to.left);
            editor.top.set(to.top);
          })
      .style(editor_field_style);
}

/// The lines that are in view, each keyed by its revision.
std::vector<EditorRow> editor_rows(EditorState& editor, std::size_t first, std::size_t count) {
  std::vector<EditorRow> rows;
  for (std::size_t index = first; index < std::min(first + count, editor.lines.size()); ++index) {
    rows.push_back({editor.lines.highlighted(index).revision, index});
  }
  return rows;
}

Box editor_backing(View content) {
  return Box("div", content)
      .aria("aria-hidden", "true")
      .attr("inert", true)
      .style(editor_backing_style);
}

Box editor_frame(EditorState& editor, Box field) {
  const auto line_count = memo([&editor] { return editor.follow(), editor.lines.size(); });
  const auto first = memo([&editor] {
    return static_cast<std::size_t>(
        std::max((editor.top() / editor.line_height()) - editor_spare_lines, 0.0));
  });
  const auto rows = memo([&editor, first] {
    editor.follow();
    const double count = (editor.height() / editor.line_height()) + (2 * editor_spare_lines) + 1;
    return editor_rows(editor, first(), static_cast<std::size_t>(count));
  });
  const auto scrolled = [&editor, first] {
    const double above = static_cast<double>(first()) * editor.line_height();
    return Style().position(Position::absolute).top(editor_padding + above - editor.top());
  };
  const auto line = [](View content) { return Box("div", content).height(em(editor_leading)); };

  const View numbers = each(rows, &EditorRow::index,
                            [line](Row<EditorRow> row) { return line(row.peek().index + 1); });
  const Box gutter =
      Box("div",
          editor_backing(Box("div", numbers).right(2).text_align(TextAlign::end).style(scrolled)))
          .position(Position::relative)
          .shrink(0)
          .color(ui::theme::muted)
          .style([line_count] {
            const auto digits = static_cast<double>(concat(line_count()).size());
            return Style().width(em(1.25 + (0.625 * std::max(digits, 2.0))));
          });

  const View code = each(rows, &EditorRow::key, [&editor, line](Row<EditorRow> row) {
    return line(code_spans(editor.lines, row.peek().index));
  });
  // No line is so long that it wraps.
  const Box sheet = Box("div", code).width(10'000'000).style([&editor, scrolled] {
    return scrolled().left(editor_padding - editor.left());
  });
  const Box ruler = Box("div", std::string(editor_ruler_lines, '\n'))
                        .on_resize([&editor](const ResizeEvent& size) {
                          if (size.height >= editor_ruler_lines)
                            editor.line_height.set(size.height / editor_ruler_lines);
                        });

  const Box body =
      Box("div", {editor_backing({ruler, sheet}), field}).position(Position::relative).grow();
  return Box("div", {gutter, body}).attr("dir", "ltr").style(editor_frame_style).style([&editor] {
    return editor.focused() ? Style().outline(2, ui::theme::accent, -1) : Style();
  });
}

}  // namespace
}  // namespace weft::detail

namespace weft::ui {

CodeEditor CodeEditor::indent(std::string level) const {
  if (level != "\t" && (level.empty() || level.find_first_not_of(' ') != std::string::npos)) {
    fail("out-of-range: a code editor indents by some spaces or by one tab");
  }
  indent_.set(std::move(level));
  return *this;
}

CodeEditor code_editor(Text label, Signal<std::string> value, Prop<Highlighter> highlighter,
                       Label showing) {
#ifdef __wasm__
  // Naming the operation is what gives a site its script.
  std::ignore = detail::call(port::editor_use);
#endif
  auto& editor = detail::keep(detail::EditorState{.value = value, .highlighter = highlighter});
  const Box field = detail::editor_field(editor);
  View caption;
  if (detail::require_label(label); showing == Label::shown) {
    caption = Box("span", label).style(field_caption_style);
  } else {
    field.label(label);
  }
  const Box whole = Box("label", {caption, detail::editor_frame(editor, field)});
  detail::delegate(whole.part(), field.part());
  return {whole.style(field_frame_style).min_height(0).height(detail::editor_height), editor.level};
}

}  // namespace weft::ui
