#pragma once

#include <string>
#include <string_view>

#include <weft/workshop/build_tree.hpp>

#include "archive.hpp"

namespace weft::bundle {

/// What puts an app in a desktop's menus: its launcher and icon, by path from a prefix such as
/// /usr.
Tree launcher_files(const workshop::App& app);

/// A user's text as valid UTF-8 on one line, or `otherwise` if that is blank.
std::string as_label(std::string_view text, std::string_view otherwise);

}  // namespace weft::bundle
