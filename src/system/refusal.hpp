#pragma once

#include <cerrno>
#include <exception>
#include <string>
#include <string_view>

#include <weft/services/port.hpp>

namespace weft::system {

using Kind = Failure::Kind;

/// Carries a failure up to the edge of this module, where it becomes a reply.
struct Refusal : std::exception {
  Refusal(Kind kind, std::string detail) : failure{kind, std::move(detail)} {}
  const char* what() const noexcept override { return failure.detail.c_str(); }

  Failure failure;
};

/// Throws the `Refusal` for a system call that failed: "/a/plan.txt: Permission denied".
[[noreturn]] void refuse(std::string_view subject, int error = errno);

/// In a `catch`: the reply that says what was thrown.
port::Reply caught_failure();

}  // namespace weft::system
