#include <weft/base/uncaught.hpp>

#include <exception>

weft::Diagnostic weft::detail::describe_exception(const char* context) noexcept {
  try {
    throw;
  } catch (const std::exception& error) {
    return {context, error.what()};
  } catch (...) {
    return {context, "an exception of unknown type"};
  }
}
