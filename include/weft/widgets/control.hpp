#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/view/box.hpp>

namespace weft {
namespace detail {

/// What a builder's setter can say after the bindings that read it have been made. It is a handle.
template <class T>
class Setting {
 public:
  explicit Setting(T first) : source_(signal(Readable<T>(signal(std::move(first))))) {}

  const T& operator()() const { return source_()(); }
  Readable<T> source() const { return source_.peek(); }
  void follow(Readable<T> source) const { source_.set(source); }

 private:
  Signal<Readable<T>> source_;
};

/// A signal of a `T` or of an optional one, so that a control need not be a template.
template <class T>
struct Slot {
  Readable<std::optional<T>> value;
  FunctionRef<void(std::optional<T>)> set;  ///< takes an empty one only if it `may_be_empty`
  bool may_be_empty;
};

template <class T>
struct Unwrapped : std::type_identity<T> {};
template <class T>
struct Unwrapped<std::optional<T>> : std::type_identity<T> {};

/// `T`, or what it holds if it is an optional.
template <class T>
using Plain = Unwrapped<T>::type;

template <class As, class T, class Convert>
Slot<As> slot_of(Signal<T> value, Convert convert) {
  const auto set = [value](std::optional<As> next) {
    value.set(next ? T(static_cast<Plain<T>>(*next)) : T());
  };
  return {memo([=] { return std::optional<Plain<T>>(value()).transform(convert); }), keep(set),
          !std::same_as<T, Plain<T>>};
}

/// Calls what `on_change` was given, if anything. It is a handle.
class ChangeReport {
 public:
  void send_to(FunctionRef<void()> handler) const { handler_.set(handler); }
  void operator()() const {
    if (handler_.peek()) (*handler_.peek())();
  }

 private:
  Signal<std::optional<FunctionRef<void()>>> handler_ =
      signal<std::optional<FunctionRef<void()>>>();
};

/// What a control's parts share.
struct ControlState {
  Setting<bool> disabled{false};
  Setting<bool> invalid{false};      ///< the form's field that wraps it shows a message
  ElementRef entry = element_ref();  ///< the part that a form gives the focus to
};

}  // namespace detail

namespace ui {

/// A control of several parts. Its style is that of them all together, with the label. Its
/// attributes and events are those of the part that has its role.
template <class Base = Box>
class Control : public Base {
 public:
  Control(Base whole, detail::ControlState state) : Base(whole), state_(state) {}

  /// While the flag holds, no part of it can be used or focused.
  auto disabled(this auto self, Prop<bool> flag = true) {
    self.state().disabled.follow(flag);
    return self;
  }

  /// For Weft's own use.
  const detail::ControlState& state() const { return state_; }

 private:
  detail::ControlState state_;
};

/// A control with no field of the host's in it, and so none of a field's events.
class DrawnControl : public Control<> {
 public:
  DrawnControl(Control<> control, detail::ChangeReport report)
      : Control(control), report_(report) {}

  /// Calls `action` each time that the user has given it another value.
  auto on_change(this auto self, std::invocable auto action) {
    self.DrawnControl::report_.send_to(detail::keep(std::move(action)));
    return self;
  }

 private:
  detail::ChangeReport report_;
};

}  // namespace ui
}  // namespace weft
