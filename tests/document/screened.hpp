#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <weft/document/viewer.hpp>

#include "rig.hpp"

namespace weft::document {

/// A rig with a viewer that notes all that it is told.
class Screened : public Rig, private Viewer {
 public:
  explicit Screened(std::string_view shape) : Rig(shape) { document.set_viewer(this); }

  /// The calls since the last time that are not about changes, as "reveal:a unused:End".
  std::string asked() { return std::exchange(asked_, {}); }

  std::set<const Node*> told_changed;
  std::set<const Node*> told_children;
  std::set<const Node*> told_released;
  bool told_of_no_box = false;
  std::string clipboard;
  std::size_t next_caret = 0;

 private:
  void note(std::set<const Node*>& told, const Node& node) {
    told.insert(&node);
    told_of_no_box |= !node.box;
  }
  void note(const std::string& call, std::string_view what) {
    asked_ += (asked_.empty() ? "" : " ") + call + ":" + std::string(what);
  }
  static std::string_view id_of(const Node& node) { return node.attribute("id").value_or("?"); }

  void children_changed(const Node& parent) noexcept override { note(told_children, parent); }
  void changed(const Node& node) noexcept override { note(told_changed, node); }
  void released(const Node& node) noexcept override { note(told_released, node); }
  void reveal(const Node& element) noexcept override { note("reveal", id_of(element)); }
  std::size_t move_caret(const Node& /*field*/, std::size_t from, Move move) override {
    constexpr const char* names[] = {"left",    "right",     "up",   "down",
                                     "page_up", "page_down", "home", "end"};
    note(names[std::to_underlying(move)], std::to_string(from));
    return next_caret;
  }
  void pressed_in(const Node& field) override { note("pressed", id_of(field)); }
  void unused_key(std::string_view name, std::uint32_t /*modifiers*/) override {
    note("unused", name);
  }
  std::string read_clipboard() override { return clipboard; }
  void write_clipboard(std::string_view text) override { clipboard = text; }
  void follow_link(std::string_view url) override { note("follow", url); }

  std::string asked_;
};

}  // namespace weft::document
