#include <weft/base/format.hpp>
#include <weft/widgets/aria.hpp>

std::string weft::ui::unique_id() {
  static constinit thread_local std::uint32_t made = 0;
  return concat("weft-", ++made);
}
