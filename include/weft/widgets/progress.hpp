#pragma once

#include <weft/reactive/memo.hpp>
#include <weft/view/box.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {

/// A bar that is filled from 0 to 1. The label is for screen readers and specs.
///
///     ui::progress("Upload", [=] { return upload.progress(); })
Box progress(Text label, Prop<double> fraction, Color color = theme::accent);

}  // namespace weft::ui
