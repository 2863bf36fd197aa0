#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <weft/services/async.hpp>
#include <weft/services/duration.hpp>
#include <weft/services/request.hpp>

namespace weft::detail {

struct Question {
  port::Operation operation;
  std::vector<std::string> fields;
  std::optional<Duration> timeout;
  /// Is given the second field of each `more` reply that has one.
  void (*on_partial)(std::string_view) = nullptr;
};

/// Makes a request in the running task's name, and waits for its last reply.
Async<port::Answer> ask(Question question);

/// Moves strings, which a braced list would copy, and prints the rest.
template <class... Values>
Question question(port::Operation operation, Values... values) {
  Question made{.operation = operation};
  const auto add = [&]<class T>(T& value) {
    if constexpr (std::same_as<T, std::string>) {
      made.fields.push_back(std::move(value));
    } else {
      made.fields.emplace_back(std::string_view(printed(value)));
    }
  };
  (add(values), ...);
  return made;
}

}  // namespace weft::detail
