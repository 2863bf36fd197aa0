#pragma once

#include <weft/reactive/graph.hpp>

namespace weft::ui {

/// The scope that a widget is written in, for the app's functions to run in. In a handler of what
/// floats, a timer or a task that they started would end as soon as that closed. It is a handle.
class HomeScope {
 public:
  void run(FunctionRef<void()> action) const { detail::run_under(owner_, action); }

 private:
  detail::Node* owner_ = detail::create<detail::Node>(detail::Kind::plain);
};

}  // namespace weft::ui
