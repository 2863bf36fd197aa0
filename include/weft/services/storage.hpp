#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <weft/reactive/signal.hpp>
#include <weft/services/json.hpp>

namespace weft {

/// Text by key. Both are UTF-8. A write that fails changes nothing.
struct Storage {
  std::string_view area;  ///< "local" or "session"

  /// The key's text, or nothing if it has none.
  [[nodiscard]] Result<std::optional<std::string>> get(std::string_view key) const;
  /// Gives the key this text.
  [[nodiscard]] Result<void> set(std::string_view key, std::string_view value) const;
  /// Forgets the key.
  [[nodiscard]] Result<void> remove(std::string_view key) const;
};

/// Storage that lasts between runs of the app.
inline constexpr Storage local_storage{"local"};
/// Storage that lasts as long as the tab, or natively the process.
inline constexpr Storage session_storage{"session"};

/// Why a value could not be loaded or saved, until it next is.
using StorageFailure = Readable<std::optional<Failure>>;

namespace detail {

/// A value as `persist` sees it.
class Persisted {
 public:
  virtual std::string encode() = 0;
  virtual Result<void> decode(std::string_view text) = 0;

 protected:
  ~Persisted() = default;
};

StorageFailure keep_stored(Storage storage, std::string_view key, Persisted& value);

}  // namespace detail

/// Keeps state in storage as JSON, for as long as the current scope lasts. `write` is given what is
/// stored, now and when another tab changes it; what `read` gives is saved whenever it changes.
///
/// A stored text that is not of the type is never lost: the first save copies it to "KEY.damaged".
template <class Read, class Write>
StorageFailure persist(std::string_view key, Read read, Write write,
                       Storage storage = local_storage) {
  using T = std::decay_t<std::invoke_result_t<Read&>>;
  struct Value final : detail::Persisted {
    Value(Read reader, Write writer) : get(std::move(reader)), set(std::move(writer)) {}

    std::string encode() override { return to_json(get()); }
    Result<void> decode(std::string_view text) override {
      return from_json<T>(text).transform([&](T value) { set(std::move(value)); });
    }

    Read get;
    Write set;
  };
  auto* node =
      detail::create<detail::Node>(detail::Kind::plain, detail::node_size<detail::Node, Value>);
  return detail::keep_stored(
      storage, key, *detail::emplace<detail::Node, Value>(node, std::move(read), std::move(write)));
}

/// The same for a signal.
///
///     persist("draft", draft);
template <class T>
StorageFailure persist(std::string_view key, Signal<T> state, Storage storage = local_storage) {
  return persist(key, state, [state](T value) { state.set(std::move(value)); }, storage);
}

}  // namespace weft
