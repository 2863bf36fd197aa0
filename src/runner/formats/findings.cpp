#include "findings.hpp"

#include <algorithm>

#include <weft/runner/text.hpp>

#include "verdict.hpp"

namespace weft::runner {

std::vector<std::string> Findings::messages(const std::string& subject) const {
  constexpr std::size_t most_names = 10;
  std::vector<std::string> messages;
  for (const auto& [fault, names] : names_) {
    std::string message = subject + ": " + case_count(names.size());
    message.append(" ").append(fault);
    const std::size_t shown = std::min(names.size(), most_names);
    for (std::size_t at = 0; at < shown; ++at)
      message.append(at == 0 ? ": " : ", ").append(names[at]);
    if (shown < names.size()) message += " and " + std::to_string(names.size() - shown) + " more";
    messages.push_back(one_line(message));
  }
  return messages;
}

}  // namespace weft::runner
