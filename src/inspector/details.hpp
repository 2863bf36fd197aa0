#pragma once

#include "model.hpp"

namespace weft::inspector {

/// The chosen element's box, signals, attributes and style.
View details_view(Readable<std::optional<Details>> chosen);

}  // namespace weft::inspector
