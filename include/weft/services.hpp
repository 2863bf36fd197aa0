#pragma once

// Tasks, and all that an app can ask of the world beyond its view.

#include <weft/services/files.hpp>        // IWYU pragma: export
#include <weft/services/http.hpp>         // IWYU pragma: export
#include <weft/services/json.hpp>         // IWYU pragma: export
#include <weft/services/locale.hpp>       // IWYU pragma: export
#include <weft/services/page.hpp>         // IWYU pragma: export
#include <weft/services/preferences.hpp>  // IWYU pragma: export
#include <weft/services/route.hpp>        // IWYU pragma: export
#include <weft/services/script.hpp>       // IWYU pragma: export
#include <weft/services/storage.hpp>      // IWYU pragma: export
#include <weft/services/task.hpp>         // IWYU pragma: export
#include <weft/services/timers.hpp>       // IWYU pragma: export
#include <weft/services/window.hpp>       // IWYU pragma: export
#include <weft/services/work.hpp>         // IWYU pragma: export
