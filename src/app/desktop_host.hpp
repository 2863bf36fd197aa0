#pragma once

#include <expected>
#include <string>

#include <weft/desktop/run.hpp>
#include <weft/drivers/desktop.hpp>
#include <weft/text/font.hpp>

namespace weft::detail {

/// The ways into the shared library that holds all that draws.
struct DesktopHost {
  decltype(&desktop::run) run;
  decltype(&drivers::desktop) driver;
  decltype(&text::use_app_fonts) use_app_fonts;
};

extern "C" const DesktopHost weft_desktop_host;

/// Loads the library for the rest of the program's life, or says why it cannot. It starts no thread
/// and opens no font, so a fork may follow.
std::expected<DesktopHost, std::string> load_desktop_host();

}  // namespace weft::detail
