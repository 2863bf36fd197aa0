#pragma once

#include <optional>

#include <weft/screen/screen.hpp>

#include "box.hpp"

namespace weft::screen {

/// The one caret that shows. It blinks for a while after it moves and then stays lit, so that an
/// idle window draws nothing.
class Caret {
 public:
  /// `field` is the box of the field that has the keyboard, or null.
  void move_to(Box* field);
  void restart() noexcept { restarts_ = true; }
  void blink(Time now);

  bool behind() const { return restarts_; }
  std::optional<Time> next_blink() const { return next_blink_; }

 private:
  Box* field_ = nullptr;
  bool restarts_ = false;
  Time since_{};
  std::optional<Time> next_blink_;
};

}  // namespace weft::screen
