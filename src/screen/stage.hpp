#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <weft/document/viewer.hpp>
#include <weft/render/raster.hpp>
#include <weft/screen/screen.hpp>

#include "builder.hpp"
#include "caret.hpp"
#include "highlights.hpp"
#include "pane.hpp"

namespace weft::screen {

/// What a frame is painted with. It keeps its memory from one to the next.
struct Easel {
  render::Rasterizer rasterizer;
  render::DisplayList list;
  std::vector<text::Glyph> glyphs;
  Stack stack;
};

/// All that a screen's windows share, and the order in which it is brought up to date.
class Stage final : document::Viewer {
 public:
  Stage(document::Document& shown, Surroundings& surroundings, int threads,
        const render::InstructionSet& instructions);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage() override;

  /// Brings the boxes up to date. It runs none of the app's code, so it is safe between turns.
  void refresh();
  /// Refreshes, and tells the app and the surroundings what came of it.
  void update(Time now);
  bool stale() const;
  std::optional<Time> next_change() const { return caret_.next_blink(); }

  Pane& main_pane() const { return *panes_.front(); }
  std::optional<Placement> placement_of(const document::Node& element);
  void scroll_into_view(const document::Node& element);

  /// Scroll offsets are shown on whole device pixels, so each must be worked out again.
  void note_scale() { builder_.touch_scrollers(); }
  void note_activation() { activation_changed_ = true; }
  /// Counts the changes to the focused element.
  std::uint32_t caret_moves() const { return caret_moves_; }

  document::Document& document;
  Supplies supplies;
  Easel easel;
  // Boxes whose elements have yet to be told.
  std::vector<Box*> resized;
  std::vector<Box*> scrolled;

 private:
  void children_changed(const document::Node& parent) noexcept override;
  void changed(const document::Node& node) noexcept override;
  void released(const document::Node& node) noexcept override;
  void reveal(const document::Node& element) noexcept override;
  std::size_t move_caret(const document::Node& field, std::size_t from, Move move) override;
  void pressed_in(const document::Node& element) override;
  geometry::Point middle_of(const document::Node& element) override;
  void unused_key(std::string_view name, std::uint32_t modifiers) override;
  std::string read_clipboard() override { return surroundings_.read_clipboard(); }
  void write_clipboard(std::string_view text) override { surroundings_.write_clipboard(text); }
  void follow_link(std::string_view url) override { surroundings_.follow_link(url); }

  bool needs_building() const;
  void build();
  void lay_out();
  void follow_windows();
  void follow_selection(bool field_has_focus);
  void announce_windows();
  void report_geometry();
  /// Says whether the app has changed anything in answer.
  bool report_bounds();

  Surroundings& surroundings_;
  Builder builder_;
  Highlights highlights_;
  Caret caret_;
  std::vector<std::unique_ptr<Pane>> panes_;
  std::uint32_t reveals_ = 0;
  std::uint32_t caret_moves_ = 0;
  bool activation_changed_ = false;
  bool boxes_moved_ = false;  ///< since the pointer was last tested against them
  bool bounds_due_ = false;   ///< whether any may have changed since they were last reported
};

}  // namespace weft::screen
