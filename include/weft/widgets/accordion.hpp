#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <weft/view/box.hpp>
#include <weft/widgets/section.hpp>

namespace weft::ui {

/// Sections that each open and close under a heading of this level. All are closed at the start.
///
///     ui::accordion({
///         {"Shipping", [] { return ui::text("Two to four days"); }},
///         {"Returns", [] { return ui::text("Free for a month"); }},
///     })
Box accordion(const std::vector<Section>& sections, int level = 3);

/// One with at most one section open, whose position is in `open`.
Box accordion(Signal<std::optional<std::size_t>> open, const std::vector<Section>& sections,
              int level = 3);

}  // namespace weft::ui
