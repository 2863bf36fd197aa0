#pragma once

// Signals, memos, effects and scopes. They need no UI: link weft::reactive.

#include <weft/base/error.hpp>         // IWYU pragma: export
#include <weft/reactive/effect.hpp>    // IWYU pragma: export
#include <weft/reactive/memo.hpp>      // IWYU pragma: export
#include <weft/reactive/scope.hpp>     // IWYU pragma: export
#include <weft/reactive/selector.hpp>  // IWYU pragma: export
#include <weft/reactive/signal.hpp>    // IWYU pragma: export
