#include <weft/widgets/highlight.hpp>

#include "scanning.hpp"

namespace weft::ui::highlight {

std::uint32_t json(std::string_view line, std::uint32_t /*state*/, std::vector<CodeToken>& tokens) {
  using namespace scanning;
  for (std::size_t at = 0, end = 0; at < line.size(); at = end) {
    end = at + 1;
    if (line[at] == '"') {
      end = past_quoted(line, at);
      const bool is_key = byte_at(line, past(line, end, blanks)) == ':';
      tokens.push_back({at, end, is_key ? Syntax::type : Syntax::string});
    } else if (line[at] == '-' || is_digit(line[at])) {
      end = past(line, at, "0123456789+-.eE");
      tokens.push_back({at, end, Syntax::number});
    } else if (is_letter(line[at])) {
      end = past(line, at, is_alphanumeric);
      if (is_listed(line.substr(at, end - at), " true false null ")) {
        tokens.push_back({at, end, Syntax::keyword});
      }
    }
  }
  return 0;  // nothing in JSON goes on past a line's end
}

}  // namespace weft::ui::highlight
