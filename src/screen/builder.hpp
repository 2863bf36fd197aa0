#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <weft/screen/screen.hpp>

#include "box.hpp"
#include "drawing.hpp"
#include "picture.hpp"
#include "prose.hpp"

namespace weft::screen {

/// What boxes draw with.
struct Supplies {
  explicit Supplies(Surroundings& surroundings) : album(surroundings) {}

  text::Fonts fonts;
  Album album;
  Stencils stencils;
  TextSelection selection;
};

/// Empties the boxes that are this many levels beneath `root`.
void cut_off_below(Box& root, int depth);

/// Keeps a box for each element, with its look and its content. Changes are noted as a commit makes
/// them, and are followed in `catch_up`.
class Builder {
 public:
  explicit Builder(Supplies& supplies) : supplies_(supplies) {}
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  ~Builder();

  /// Makes it if it has none.
  Box& box_for(const document::Node& element);

  void note_change(const document::Node& node) noexcept;
  void note_children(const document::Node& parent) noexcept;
  void note_release(const document::Node& node) noexcept;
  void note_states(Box& box) noexcept { assign(box, restyle); }
  void touch_scrollers();

  bool behind() const { return chores_ != nullptr; }
  void catch_up();
  /// Makes those of the layers that are shown the last children of their windows' roots.
  void lift(std::span<const document::Layer> layers);
  /// Frees the boxes whose elements were released, once nothing else refers to them.
  void sweep();

  /// The roots of windows that have been met. Whoever opens them empties this.
  std::vector<Box*> windows_met;
  /// The elements with a `reveal_rank` that have been met. Whoever reveals them empties this.
  std::vector<const document::Node*> to_reveal;

 private:
  enum Chore : std::uint8_t { restyle = 1, refill = 2, queued = 4 };

  void assign(Box& box, std::uint8_t chores) noexcept;
  void do_chores(Box& box);

  void dress(Box& box);
  /// Dresses the node, and what it looks at beneath it.
  bool fits_in_text(const document::Node& node, const Box& parent, int depth = 0);
  void put_in_text(const document::Node& node);

  void fill(Box& box);
  void fill_with_children(Box& box);
  Box& wrap_text(Box& box, std::size_t index, const document::Node* first,
                 const document::Node* end);
  void show_text(Box& box, const document::Node* first, const document::Node* end);

  Supplies& supplies_;
  Stylist stylist_;
  std::vector<std::unique_ptr<Box>> boxes_;
  std::vector<Box*> released_;
  Box* chores_ = nullptr;
  /// To refill once the other chores are done, and so once for all of their children.
  std::vector<Box*> holders_;
  /// The layers that are shown, from back to front.
  std::vector<Box*> lifted_;

  Prose::Draft draft_;
  std::vector<layout::Box*> children_;
};

}  // namespace weft::screen
