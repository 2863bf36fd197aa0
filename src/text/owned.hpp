#pragma once

#include <memory>

namespace weft::text {

template <auto release>
struct Releaser {
  void operator()(auto* object) const { release(object); }
};

/// An object of a C library.
template <class T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

}  // namespace weft::text
