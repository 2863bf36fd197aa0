#pragma once

#include <concepts>
#include <string>
#include <type_traits>
#include <utility>

#include <weft/reactive/equality.hpp>
#include <weft/reactive/graph.hpp>

namespace weft {
namespace detail {

using Unchanged = bool (*)(const void* before, const void* after);

template <class T>
bool unchanged_as(const void* before, const void* after) {
  return unchanged(*static_cast<const T*>(before), *static_cast<const T*>(after));
}

/// The signal for the member of `whole` at `member`, made on first request.
Handle field_of(Source* whole, void* member, Unchanged unchanged, Origin made);

/// Marks what a write of `next` is about to change: `source`, the values that contain it, and those
/// of its fields that differ. With no `next`, that is all of its fields.
void mark_write(Source* source, const void* next);

Source* writable(Handle handle, Site used);
void update(Handle handle, FunctionRef<void(void*)> edit, Site used);

/// Writes without flushing.
template <class T>
void assign(Source* source, T&& next) {
  auto& value = *static_cast<std::remove_cvref_t<T>*>(source->value);
  if (unchanged(value, next)) return;
  // NOLINTNEXTLINE(bugprone-multi-level-implicit-pointer-conversion): a value may be a pointer
  mark_write(source, &next);
  if constexpr (std::is_reference_v<T> || std::is_trivially_destructible_v<T> ||
                std::same_as<T, std::string>) {
    value = std::forward<T>(next);
  } else {
    // The old value ends last: it may hold a `Scope`, whose end runs code that reads this signal.
    [[maybe_unused]] const T old = std::exchange(value, std::forward<T>(next));
  }
}

/// Takes a `T&`, and is not written for a copy: to return a new value, or to lose its edit.
template <class F, class T>
concept EditOf = std::invocable<F&, T&> && !requires(F& edit, T value) {
  { edit(std::move(value)) } -> std::convertible_to<T>;
} && !(requires { &std::remove_cvref_t<F>::operator(); } && std::invocable<F&, T>);

/// What a signal or a context holds when it is given a `T`: text owns its bytes.
template <class T>
using Stored = std::conditional_t<std::same_as<std::decay_t<T>, const char*> ||
                                      std::same_as<std::decay_t<T>, char*>,
                                  std::string, std::decay_t<T>>;

template <class T, class... Args>
Handle make_signal(Site made, Args&&... args) {
  auto* node = create<Source>(Kind::signal, node_size<Source, T>);
  // NOLINTNEXTLINE(bugprone-multi-level-implicit-pointer-conversion): a value may be a pointer
  node->value = emplace<Source, T>(node, std::forward<Args>(args)...);
  return handle_of(node, {made, value_type<T>()});
}

}  // namespace detail

/// A handle to a reactive value: a `Signal`, a `Memo` or a `Prop`. It is 8 bytes: copy it into
/// lambdas.
template <class T>
class Readable {
 public:
  using Value = T;  ///< what it holds

  Readable() = default;
  explicit Readable(detail::Handle handle) : handle_(handle) {}

  /// The value. The running memo, effect or binding now depends on it.
  const T& operator()(Site used = Site::current()) const {
    return *static_cast<const T*>(detail::read(handle_, used));
  }

  /// The value, without depending on it.
  const T& peek(Site used = Site::current()) const {
    return *static_cast<const T*>(detail::peek(handle_, used));
  }

  /// False once its scope has ended.
  bool alive(Site used = Site::current()) const {
    return detail::find_here(handle_, used) != nullptr;
  }

  /// For Weft's own use.
  detail::Handle handle() const { return handle_; }

  template <std::same_as<bool> Bool>
  explicit operator Bool() const {
    static_assert(false, "weft: a signal is not its value; call it, as in `if (open())`");
    return false;
  }

 private:
  detail::Handle handle_{};
};

/// State. Writing it updates whatever read it. `signal` makes one.
template <class T>
class Signal : public Readable<T> {
 public:
  using Readable<T>::Readable;

  /// Gives it a new value, unless that is equal. Of its fields, only those that differ wake their
  /// readers.
  void set(T value, Site used = Site::current()) const {
    detail::assign(detail::writable(this->handle(), used), std::move(value));
    detail::settle();
  }

  /// Edits the value in place, which always counts as a change to it and to all of its fields.
  ///
  ///     count.update([](int& n) { ++n; });
  template <class F>
  void update(F&& edit, Site used = Site::current()) const {
    static_assert(detail::EditOf<F, T>,
                  "weft: update takes a function that edits a `T&`; to give a new value, use set");
    if constexpr (detail::EditOf<F, T>) {
      detail::update(this->handle(), [&](void* value) { edit(*static_cast<T*>(value)); }, used);
    }
  }

  /// A signal for one member.
  ///
  ///     user[&User::name].set("Ada");
  template <class Member, class Whole>
    requires std::derived_from<T, Whole>
  auto operator[](Member Whole::* member, Site used = Site::current()) const {
    constexpr bool writable = std::is_object_v<Member> && !std::is_const_v<Member>;
    static_assert(writable, "weft: a field is a data member that is not const");
    if constexpr (writable) {
      auto* whole = static_cast<detail::Source*>(detail::resolve(this->handle(), used));
      void* address = &(static_cast<T*>(whole->value)->*member);
      return Signal<Member>(detail::field_of(whole, address, detail::unchanged_as<Member>,
                                             {used, detail::value_type<Member>()}));
    }
  }
};

/// Makes a signal, owned by the current scope.
///
///     auto name = signal("");  // Signal<std::string>
///     auto chosen = signal<std::optional<int>>({});
template <class T>
Signal<detail::Stored<T>> signal(T value = {}, Site made = Site::current()) {
  using Value = detail::Stored<T>;
  return Signal<Value>(detail::make_signal<Value>(made, std::move(value)));
}

/// A signal for a struct, to be read and written a field at a time.
///
///     auto form = store<Address>();
///     form[&Address::city].set("Leeds");  // wakes the readers of `city`, and of the whole
template <class T>
Signal<T> store(T value = {}, Site made = Site::current()) {
  return signal(std::move(value), made);
}

/// Stands for state that lives outside the graph.
///
///     effect([=] { changed.track(); draw(*model); });
///     changed.notify();
class Notifier {
 public:
  Notifier() = default;
  explicit Notifier(detail::Handle handle) : handle_(handle) {}

  /// Makes the running memo, effect or binding depend on it.
  void track(Site used = Site::current()) const { detail::read(handle_, used); }
  /// Wakes whatever tracked it.
  void notify(Site used = Site::current()) const {
    detail::update(handle_, [](void*) {}, used);
  }

 private:
  detail::Handle handle_{};
};

/// Makes a `Notifier`, owned by the current scope.
inline Notifier notifier(Site made = Site::current()) {
  return Notifier(detail::handle_of(detail::create<detail::Source>(detail::Kind::signal), made));
}

}  // namespace weft
