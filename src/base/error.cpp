#include <weft/base/error.hpp>

namespace weft {

Diagnostic::Diagnostic(std::initializer_list<std::string_view> pieces) noexcept {
  for (const std::string_view piece : pieces) {
    for (const char byte : piece) {
      if (size_ < capacity) text_[size_++] = byte;
    }
  }
  text_[size_] = '\0';
}

void fail(const char* message) { fail(Diagnostic{message}); }

}  // namespace weft
