#include <cstdio>
#include <utility>

#include <weft/base/error.hpp>

namespace weft {
namespace {
thread_local WarningSink* sink = nullptr;
}

void fail(const Diagnostic& diagnostic) { throw Error(diagnostic); }

void warn(const Diagnostic& diagnostic) noexcept {
  if (sink) {
    sink->receive(diagnostic);
  } else {
    std::fprintf(stderr, "weft: %s\n", diagnostic.c_str());
  }
}

WarningSink::WarningSink() noexcept : outer_(std::exchange(sink, this)) {}

WarningSink::~WarningSink() { sink = outer_; }

}  // namespace weft
