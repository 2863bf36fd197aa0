#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/editing/range.hpp>

namespace weft::editing {

/// What made an edit, which decides whether it is undone together with the one before.
enum class Cause : std::uint8_t {
  command,    ///< such as a paste: always a step of its own
  typing,     ///< joins typing or deleting
  deleting,   ///< joins deleting
  composing,  ///< joins the rest of its composition
};

/// The steps that undo and redo take. Each holds only the text that the buffer now lacks.
class History {
 public:
  /// Past either of these, the oldest steps are forgotten. The newest never is.
  static constexpr std::size_t step_limit = 1000;
  static constexpr std::size_t byte_limit = 16 << 20;

  /// Call it before `range` of `text` is replaced by `size` bytes.
  void record(std::string_view text, Selection selection, Range range, std::size_t size,
              Cause cause);
  /// Makes the next edit start a step.
  void close_step() noexcept;
  void clear() noexcept;

  bool can_undo() const { return done_ > 0; }
  bool can_redo() const { return done_ < steps_.size(); }
  /// Each takes a step that there must be, and returns what to select.
  Selection undo(std::string& text);
  Selection redo(std::string& text);

 private:
  struct Step {
    Range range;        ///< of the text, whenever this step is the next to be taken
    std::string other;  ///< what taking it puts there
    Selection before;
    std::size_t caret_after = 0;
  };

  bool joins(Range range, Cause cause) const;
  void take(Step& step, std::string& text);
  void forget(std::size_t first, std::size_t last) noexcept;

  std::vector<Step> steps_;
  std::size_t done_ = 0;
  std::size_t bytes_ = 0;
  std::optional<Cause> open_;  ///< of the last edit, while another may join it
};

}  // namespace weft::editing
