#pragma once

#include <weft/view/protocol.hpp>

namespace weft {

/// Shows a mount: applies its patches, and reports events through `Mount::dispatch`.
///
/// An event that arises during a turn waits for the turn's end, and is dropped if its block has
/// been released by then.
///
/// A field that was given `set_value` or `set_checked` is *controlled*. Its host
/// - skips a write that equals what the field shows, so the caret stays. In a number field, it
///   compares numbers, so "1.0" is left alone;
/// - holds a write back during an IME composition, and applies the last one at its end;
/// - applies a select's value again when its options change;
/// - shows the model's value again once a `change` event or a form reset has run its course. For a
///   radio button that covers its group. A reset first sends each field `reset_event`.
class Host {
 public:
  /// Does all that can fail or allocate, and shows nothing. If the turn fails, a later call
  /// replaces this one, with the same patches and perhaps more. They stay valid through `commit`.
  virtual void stage(const protocol::Patches& patches) = 0;

  /// Shows what was staged. It must not allocate.
  virtual void commit() noexcept = 0;

 protected:
  ~Host() = default;
};

}  // namespace weft
