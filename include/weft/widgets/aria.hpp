#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <weft/base/function.hpp>
#include <weft/view/events.hpp>

/// What the WAI-ARIA patterns have in common, for Weft's widgets and for your own.
namespace weft::ui {

/// A new `id`, by which attributes such as `aria-controls` can refer to an element.
std::string unique_id();

/// For an ARIA state that is left out unless it holds, such as `aria-invalid`.
std::optional<std::string_view> true_or_absent(bool state);

/// The direction in which a widget's items lie.
enum class Orientation : std::uint8_t { horizontal, vertical };

/// The items of a widget that is one stop for the Tab key, such as a menu or a list of tabs.
struct Items {
  std::size_t count = 0;               ///< of all of them, enabled or not
  std::optional<std::size_t> current;  ///< the one that the keyboard is on
  bool wrap = true;                    ///< whether the first follows the last
};

/// The item to which an arrow along `axis`, Home or End leads, passing over those that are not
/// `enabled`. Nothing for any other key, or if no item is enabled. It takes a key that it uses from
/// the default action and from handlers further out.
std::optional<std::size_t> item_for_key(const KeyEvent& key, Orientation axis, Items items,
                                        FunctionRef<bool(std::size_t)> enabled);

/// Finds an item by the first letters of its label, as they are typed.
class Typeahead {
 public:
  /// The item to which this key leads, if any. A pause starts a new word, and one letter typed
  /// again goes to the next item that starts with it. Give a disabled item an empty label.
  std::optional<std::size_t> find(const KeyEvent& key, Items items,
                                  FunctionRef<std::string(std::size_t)> label);

 private:
  std::string typed_;
  std::int64_t typed_at_ = 0;
};

}  // namespace weft::ui
