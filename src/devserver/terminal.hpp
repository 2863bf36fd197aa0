#pragma once

#include <string_view>

namespace weft::devserver {

/// Prints a line at once.
void say(std::string_view line);

/// Shows a line until the next, if the output is a terminal.
void show_progress(std::string_view line);

}  // namespace weft::devserver
