#pragma once

#include <string>

namespace weft::desktop::gtk {

/// Runs the main loop until the owner answers, or has had its time.
std::string clipboard_text();
void set_clipboard_text(const std::string& text);

/// Lets a manager copy what this program has put on the clipboard, so that it outlives the program.
void hand_over_clipboard();

}  // namespace weft::desktop::gtk
