#include "environment.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <ranges>
#include <span>
#include <stdexcept>

namespace weft::runner {
namespace {

std::optional<std::string> value_in(std::span<const std::string> env, const std::string& name) {
  for (const std::string& change : env | std::views::reverse) {
    if (change == name) return std::nullopt;
    if (change.starts_with(name + '=')) return change.substr(name.size() + 1);
  }
  const char* inherited = std::getenv(name.c_str());
  return inherited ? std::optional<std::string>(inherited) : std::nullopt;
}

struct Join {
  std::string_view operation;
  std::string_view separator;
  bool at_end;
};

constexpr Join joins[] = {{"string_append", "", true},      {"string_prepend", "", false},
                          {"path_list_append", ":", true},  {"path_list_prepend", ":", false},
                          {"cmake_list_append", ";", true}, {"cmake_list_prepend", ";", false}};

}  // namespace

void modify_environment(std::vector<std::string>& env, const std::vector<std::string>& entries) {
  const std::size_t unmodified = env.size();
  for (const std::string& entry : entries) {
    const std::size_t equals = entry.find('='), colon = entry.find(':', equals);
    const std::string name = entry.substr(0, equals);
    const std::string operation =
        colon == std::string::npos ? "" : entry.substr(equals + 1, colon - equals - 1);
    std::optional<std::string> value = entry.substr(colon + 1);

    if (const Join* join = std::ranges::find(joins, operation, &Join::operation);
        join != std::end(joins)) {
      const std::string old = value_in(env, name).value_or("");
      const std::string_view separator = old.empty() ? "" : join->separator;
      value = std::string(join->at_end ? old : *value)
                  .append(separator)
                  .append(join->at_end ? *value : old);
    } else if (operation == "reset") {
      value = value_in(std::span(env).first(unmodified), name);
    } else if (operation == "unset") {
      value.reset();
    } else if (operation != "set") {
      throw std::runtime_error("ENVIRONMENT_MODIFICATION has no known operation in " + entry);
    }
    env.push_back(value ? name + '=' + *value : name);
  }
}

}  // namespace weft::runner
