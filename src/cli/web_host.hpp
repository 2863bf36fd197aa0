#pragma once

#include <filesystem>

namespace weft::cli {

/// `weft spec --serve SCRATCH`, which the runner starts to run specs in a browser.
///
/// Standard input is a stream socket. A request is the paths of a site, a spec and the folder for
/// screenshots, and the name of the one to save if it fails, each ended by a zero byte. The answer
/// is what the page logs, a zero byte, and the result's line.
int serve_web_specs(const std::filesystem::path& scratch);

}  // namespace weft::cli
