#include <weft/base/error.hpp>

#include <weft/base/format.hpp>

#include <weft/base/utf8.hpp>

namespace weft {

Diagnostic::Diagnostic(std::initializer_list<std::string_view> pieces) noexcept { append(pieces); }

Diagnostic& Diagnostic::add_site([[maybe_unused]] std::string_view what,
                                 [[maybe_unused]] Site site) noexcept {
#if WEFT_DEVELOPMENT
  if (site.line() != 0) {
    append({"\n  ", what, " at ", site.file_name(), ":", Digits(site.line())});
  }
#endif
  return *this;
}

void Diagnostic::append(std::initializer_list<std::string_view> pieces) noexcept {
  for (const std::string_view piece : pieces) {
    for (char byte : piece) {
      if (size_ == capacity) {
        // Half of a UTF-8 sequence would make the whole text invalid.
        while (is_continuation(byte) && size_ > 0) byte = text_[--size_];
        text_[size_] = '\0';
        return;
      }
      text_[size_++] = byte;
    }
  }
  text_[size_] = '\0';
}

void fail(const char* message) { fail(Diagnostic{message}); }

void fail_at(const char* message, Site used) { fail(Diagnostic{message}.add_site("used", used)); }

}  // namespace weft
