#pragma once

#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/view/box.hpp>

namespace weft {
namespace detail {

/// What a builder's setter can say after the bindings that read it have been made. It is a handle.
template <class T>
class Setting {
 public:
  explicit Setting(T first) : source_(signal(Readable<T>(signal(std::move(first))))) {}

  const T& operator()() const { return source_()(); }
  void follow(Readable<T> source) const { source_.set(source); }

 private:
  Signal<Readable<T>> source_;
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

}  // namespace ui
}  // namespace weft
