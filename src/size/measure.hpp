#pragma once

#include <weft/size/report.hpp>

namespace weft::size {

/// Whether this is a folder with a Wasm module in it.
bool is_site(const Path& folder);

/// Measures a site's folder, a Wasm module, or a program with its assets, under the name that the
/// path gives it. Throws if it is none of those, or is damaged. No `Supervisor` may be alive.
Subject measure(const Path& path);

}  // namespace weft::size
