#pragma once

#include <weft/view/view.hpp>

#include "document.hpp"

/// The columns of cards, and the dialog that edits one.
weft::View columns_view(const Document& document);
