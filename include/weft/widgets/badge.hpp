#pragma once

#include <weft/reactive/memo.hpp>
#include <weft/view/box.hpp>
#include <weft/widgets/tone.hpp>

namespace weft::ui {

/// A word or a count on a tinted ground. Let its text say what its tone does.
///
///     ui::badge("Overdue", ui::Tone::danger)
Box badge(View content, Prop<Tone> tone = Tone::neutral);

}  // namespace weft::ui
