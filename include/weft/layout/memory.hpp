#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include <weft/base/function.hpp>

/// What a box remembers between passes. Nothing here is for the module's users.
namespace weft::layout {

/// An indefinite length. Arithmetic on it gives another.
inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
inline constexpr double unlimited = std::numeric_limits<double>::infinity();

constexpr bool known(double length) { return length == length; }  // NOLINT(*-redundant-expression)
constexpr bool same(double a, double b) { return a == b || (!known(a) && !known(b)); }

enum class Goal : std::uint8_t {
  min_width,
  max_width,
  width_follows_height,  ///< 1 if the two above can depend on the height, or else 0
  height,
  baseline,  ///< unknown if it has none
  arrange,   ///< place the children
  hide,
};

/// What a parent asks of a child. Sizes are those of the border box.
struct Question {
  double width = unknown;
  double height = unknown;  ///< known if it is definite
  double min_height = 0;    ///< the content's height is clamped to these two
  double max_height = unlimited;
  float padding_basis = 0;
  Goal goal = Goal::height;
  bool joins_margins = false;  ///< its margins may collapse with its children's

  constexpr Question with(Goal other) const {
    Question question = *this;
    question.goal = other;
    return question;
  }

  friend constexpr bool operator==(const Question& a, const Question& b) {
    return a.goal == b.goal && same(a.width, b.width) && same(a.height, b.height) &&
           a.min_height == b.min_height && a.max_height == b.max_height &&
           a.padding_basis == b.padding_basis && a.joins_margins == b.joins_margins;
  }
};

/// Adjoining margins: the largest and the most negative.
struct CollapsedMargin {
  float positive = 0;
  float negative = 0;

  friend constexpr bool operator==(CollapsedMargin, CollapsedMargin) = default;
};

struct Answer {
  double value = 0;
  CollapsedMargin top, bottom;  ///< its children's margins that adjoin its own
  bool collapses_through = false;

  friend constexpr bool operator==(const Answer& a, const Answer& b) {
    return same(a.value, b.value) && a.top == b.top && a.bottom == b.bottom &&
           a.collapses_through == b.collapses_through;
  }
};

/// The answers that a box has given.
///
/// Those of the last pass in which its parent asked anything are *current*: if a change leaves them
/// as they were, the parent need not hear of it. Older ones are dropped.
class Memory {
 public:
  using PassId = std::uint32_t;

  const Answer* recall(const Question& question, PassId pass);
  void keep(const Question& question, const Answer& answer, PassId pass);

  /// The box has asked questions of its children, to answer one or to arrange them.
  void note_work(PassId pass) { worked_ = pass; }
  void note_arrangement(PassId pass) { arranged_ = pass; }

  /// Whether all that the box's current results rest on is current in its children.
  bool well_founded() const;
  void drop_old();
  /// Whether `work_out` gives every answer again.
  bool confirm(PassId pass, FunctionRef<Answer(const Question&)> work_out);
  void clear() { notes_.clear(); }

 private:
  struct Note {
    Question question;
    Answer answer;
    PassId asked;
    PassId worked;
  };

  std::vector<Note> notes_;
  PassId asked_ = 0;
  PassId worked_ = 0;
  PassId arranged_ = 0;
};

}  // namespace weft::layout
