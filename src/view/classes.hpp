#pragma once

#include "description.hpp"

/// A host keeps an element's classes as a set, so one source must not remove what another names.
namespace weft::detail {

/// Links a binding with all else among its element's `properties` that gives classes.
void join_class_sources(Binding* binding, const Description& description, PartIndex properties);
void leave_class_sources(Binding* binding) noexcept;

/// Overwrites with spaces each class that the binding showed and another source still does.
void blank_shared_classes(Binding* binding) noexcept;

}  // namespace weft::detail
