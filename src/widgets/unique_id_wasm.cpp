// The page does the counting, since other apps may share it.

#include <weft/base/format.hpp>
#include <weft/widgets/aria.hpp>

extern "C" [[clang::import_module("weft"), clang::import_name("id")]] std::uint32_t weft_next_id();

std::string weft::ui::unique_id() { return concat("weft-", weft_next_id()); }
