#pragma once

#include <string>

#include "../paths.hpp"

namespace weft::devserver {

/// Why a build failed.
struct Failure {
  std::string message;
  Path file;           ///< where the tool found fault; it may be empty
  std::string place;   ///< "main.cpp:3:7", in the project if the tool names such a line
  std::string detail;  ///< the lines that belong to the message
  std::string log;
};

/// Reads the messages of GCC, Clang, their linkers and CMake. The compiler ran in `folder`.
Failure first_error(std::string log, const Path& project, const Path& folder);

}  // namespace weft::devserver
