#include <weft/drivers/headless.hpp>

#include "document_driver.hpp"

namespace weft::drivers {

std::unique_ptr<spec::Driver> headless(FunctionRef<View()> app, HeadlessOptions options) {
  return std::make_unique<DocumentDriver>(app, options);
}

}  // namespace weft::drivers
