#pragma once

#include <memory>

namespace weft {

template <auto Release>
struct Releaser {
  void operator()(auto* object) const { Release(object); }
};

/// A C library's object, and the function that lets go of it.
template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

}  // namespace weft
