#pragma once

#include <string>
#include <string_view>

/// How a file writes its text. The editor holds it with no byte-order mark, and "\n" to end a line.
struct Encoding {
  static constexpr std::string_view mark = "\uFEFF";

  bool marked = false;
  std::string_view line_end = "\n";

  /// Where a file mixes line ends, its first one counts.
  static Encoding of(std::string_view bytes) {
    Encoding found{.marked = bytes.starts_with(mark)};
    if (const auto end = bytes.find_first_of("\r\n"); end < bytes.size() && bytes[end] == '\r') {
      found.line_end = bytes.substr(end).starts_with("\r\n") ? "\r\n" : "\r";
    }
    return found;
  }

  std::string decode(std::string_view bytes) const {
    std::string text;
    char last = 0;
    for (const char byte : bytes.substr(marked ? mark.size() : 0)) {
      if (byte != '\n' || last != '\r') text += byte == '\r' ? '\n' : byte;
      last = byte;
    }
    return text;
  }

  std::string encode(std::string_view text) const {
    std::string bytes(marked ? mark : "");
    for (const char& byte : text) bytes += byte == '\n' ? line_end : std::string_view(&byte, 1);
    return bytes;
  }

  std::string name() const {
    return std::string(marked ? "UTF-8 with BOM" : "UTF-8") + (line_end == "\n"   ? ", LF"
                                                               : line_end == "\r" ? ", CR"
                                                                                  : ", CRLF");
  }
};
