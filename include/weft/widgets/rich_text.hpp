#pragma once

#include <weft/view/box.hpp>

namespace weft::ui {

/// A column of paragraphs, whose text can be selected and copied on every host.
///
///     ui::rich_text({ui::text("Run ", ui::code("make"), ui::strong(" once")), ui::text("Done.")})
Box rich_text(View paragraphs);

/// A run inside a paragraph that is important, in bold.
Box strong(View content);

/// One that is stressed, in italics.
Box emphasis(View content);

/// One that is code, in a fixed-width font.
Box code(View content);

}  // namespace weft::ui
