#pragma once

#include <string>

#include <weft/workshop/build_tree.hpp>

#include "contents.hpp"
#include "tools.hpp"

namespace weft::bundle {

/// Refuses a built site if one of its Wasm modules is invalid.
void validate_modules(const Bench& bench, const std::string& wasm_opt, const workshop::App& app,
                      const Contents& site);

/// Adds `.br` and `.gz` beside each file that gains by it.
void add_compressed_copies(Contents& site, const runner::Supervisor& supervisor);

/// Its count of files, and their size as they are and as they would be sent.
std::string describe_site(const Contents& site);

}  // namespace weft::bundle
