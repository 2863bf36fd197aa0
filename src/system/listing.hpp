#pragma once

#include "requests.hpp"

namespace weft::system {

/// Answers `port::file_list`.
port::Answer list_folder(const Pending& request);

}  // namespace weft::system
