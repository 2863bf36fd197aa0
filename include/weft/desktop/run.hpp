#pragma once

#include <cstdio>
#include <string>

#include <weft/base/function.hpp>
#include <weft/base/geometry.hpp>
#include <weft/view/view.hpp>

namespace weft::desktop {

class Onlooker;

struct Options {
  std::string name;  ///< the app's, which names its storage folder and its windows' class
  std::string title;
  geometry::Size size{.width = 960, .height = 720};  ///< in CSS pixels
  std::FILE* trace = nullptr;                        ///< gets a line for each frame
  Onlooker* onlooker = nullptr;
};

/// Shows `app` in a window until that is closed, and returns the program's exit status. With no
/// display, it says so on stderr and fails.
int run(FunctionRef<View()> app, const Options& options);

}  // namespace weft::desktop
