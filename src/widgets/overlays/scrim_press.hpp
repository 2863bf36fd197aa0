#pragma once

namespace weft::ui {

/// A dialog provides it, so that a press beside it that closes a popup in it closes nothing else.
struct ScrimPress {
  bool closes_dialog = false;
};

}  // namespace weft::ui
