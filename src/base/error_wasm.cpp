#include <cstddef>

#include <weft/base/error.hpp>

extern "C" [[clang::import_module("weft"), clang::import_name("report")]] void weft_report(
    const char* text, std::size_t size, bool fatal);

namespace weft {

void fail(const Diagnostic& diagnostic) {
  weft_report(diagnostic.c_str(), diagnostic.text().size(), true);
  __builtin_trap();
}

void warn(const Diagnostic& diagnostic) noexcept {
  weft_report(diagnostic.c_str(), diagnostic.text().size(), false);
}

}  // namespace weft
