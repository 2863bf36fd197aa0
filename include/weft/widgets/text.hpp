#pragma once

#include <utility>

#include <weft/view/box.hpp>

namespace weft::ui {

/// A paragraph of these pieces: strings, numbers, signals, lambdas, spans and links.
///
///     ui::text("Total: ", total, " of ", limit)
Box text(View content);

template <class... Pieces>
  requires(sizeof...(Pieces) > 1)
Box text(Pieces&&... pieces) {
  return text(View{View(std::forward<Pieces>(pieces))...});
}

/// A run inside a paragraph, to be given a style of its own.
Box span(View content);

/// A heading of level 1 to 6.
Box heading(View content, int level = 1);

}  // namespace weft::ui
