#include <weft/services/storage.hpp>

#include <weft/base/utf8.hpp>
#include <weft/reactive/effect.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/services/demand.hpp>
#include <weft/services/request.hpp>

namespace weft {

using namespace detail;

namespace {

Result<port::Answer> call_with_text(port::Operation operation,
                                    std::initializer_list<std::string_view> fields) {
  for (const std::string_view field : fields) {
    if (is_utf8(field)) continue;
    return std::unexpected(Failure{Failure::Kind::invalid_utf8, "storage holds only text"});
  }
  demand<Service::storage>();
  return call(operation, fields);
}

/// Keeps one value and one key in step.
class Keeper {
 public:
  Keeper(Storage storage, std::string_view key, Persisted& value)
      : storage_(storage),
        key_(key),
        value_(value),
        first_value_(untrack([&] { return value.encode(); })),
        older_(std::exchange(newest, this)) {}
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper() {
    Keeper** link = &newest;
    while (*link != this) link = &(*link)->older_;
    *link = older_;
  }

  /// A host reports the changes of other tabs and processes, and this those of the app itself.
  static void announce(Storage storage, std::string_view key) {
    batch([&] {
      for (Keeper* each = newest; each; each = each->older_) {
        if (!each->saving_ && each->key_ == key && each->storage_.area == storage.area)
          each->load();
      }
    });
  }

  StorageFailure failure() const { return failure_; }

  void load() {
    untrack([&] {
      const Result<void> loaded = read();
      in_step_ = value_.encode();
      report(loaded);
    });
  }

  void save() {
    std::string text = value_.encode();
    if (text == in_step_) return;
    const Restore writing(saving_, true);
    const Result<void> saved = clear_the_way().and_then([&] { return storage_.set(key_, text); });
    // After a failure any value is worth a try, since the failure must be cleared.
    if (!saved) text.clear();
    in_step_.swap(text);
    stored_ |= saved.has_value();
    report(saved);
  }

 private:
  void report(const Result<void>& result) {
    failure_.set(result ? std::nullopt : std::optional(result.error()));
  }

  Result<void> read() {
    const auto stored = storage_.get(key_);
    unread_ = !stored;
    if (!stored) return std::unexpected(stored.error());
    const bool was_stored = std::exchange(stored_, stored->has_value());
    if (!stored_ && !was_stored) return {};
    // What has been removed, as by signing out in another tab, must not be saved again.
    const Result<void> decoded = value_.decode(stored->value_or(first_value_));
    unread_ = !decoded;
    return decoded;
  }

  /// Copies what could not be loaded to the first of "key.damaged", "key.damaged.2", ... that is
  /// free.
  Result<void> clear_the_way() {
    if (!unread_) return {};
    const auto stored = storage_.get(key_);
    if (!stored) return std::unexpected(stored.error());
    for (int number = 1; *stored; ++number) {
      const std::string aside = concat(key_, ".damaged", number > 1 ? concat('.', number) : "");
      const auto there = storage_.get(aside);
      if (!there) return std::unexpected(there.error());
      if (*there == *stored) break;
      if (*there) continue;
      if (auto copied = storage_.set(aside, **stored); !copied) return copied;
      break;
    }
    unread_ = false;
    return {};
  }

  Storage storage_;
  std::string key_;
  Persisted& value_;
  Signal<std::optional<Failure>> failure_ = signal<std::optional<Failure>>();
  std::string first_value_;
  std::string in_step_;  ///< the text of a value that needs no saving
  bool unread_ = false;  ///< the key may hold something that the app has not seen
  bool stored_ = false;  ///< the key was there when it was last read or written
  bool saving_ = false;
  Keeper* older_;
  static inline constinit thread_local Keeper* newest = nullptr;
};

}  // namespace

Result<std::optional<std::string>> Storage::get(std::string_view key) const {
  return call_with_text(port::storage_get, {area, key}).transform([](port::Answer answer) {
    return answer.empty() ? std::nullopt : std::optional(std::move(answer.front()));
  });
}

Result<void> Storage::set(std::string_view key, std::string_view value) const {
  return call_with_text(port::storage_set, {area, key, value}).transform([&](const auto&) {
    Keeper::announce(*this, key);
  });
}

Result<void> Storage::remove(std::string_view key) const {
  return call_with_text(port::storage_remove, {area, key}).transform([&](const auto&) {
    Keeper::announce(*this, key);
  });
}

StorageFailure detail::keep_stored(Storage storage, std::string_view key, Persisted& value) {
  Keeper* keeper = emplace<Node, Keeper>(create<Node>(Kind::plain, node_size<Node, Keeper>),
                                         storage, key, value);
  batch([&] { keeper->load(); });
  effect([keeper] { keeper->save(); });
  // A turn may change the value and end the scope, and then the effect never runs.
  on_cleanup([keeper] { keeper->save(); });
  const std::string_view fields[] = {storage.area, key};
  listen({.operation = port::storage_watch, .fields = fields}, [keeper](port::Reply& reply) {
    if (reply.kind == port::Reply::Kind::more) keeper->load();
  });
  return keeper->failure();
}

}  // namespace weft
