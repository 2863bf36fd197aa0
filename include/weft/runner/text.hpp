#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace weft::runner {

/// Any bytes as text that is safe in a terminal, JSON, XML and HTML, once escaped for them. Invalid
/// UTF-8 and non-characters become U+FFFD, and terminal escape sequences are dropped. Other
/// controls but tab and line feed become their Unicode pictures.
std::string printable(std::string_view bytes);

/// The same, on one line.
std::string one_line(std::string_view bytes);

std::string_view trimmed(std::string_view text);

/// The last line that is not blank, printable and cut to fit in a message.
std::string last_line(std::string_view text);

/// Words as a POSIX shell would need them typed.
std::string shell_words(std::span<const std::string> words);

/// FNV-1a. Names depend on it, so it must never change.
class Fingerprint {
 public:
  void add(std::string_view bytes) {
    for (const unsigned char byte : bytes) value_ = (value_ ^ byte) * 0x100000001b3;
  }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0xcbf29ce484222325;
};

/// The head and tail of a stream of any length.
class Excerpt {
 public:
  static constexpr std::size_t usual_size = std::size_t{64} * 1024;

  Excerpt() : Excerpt(usual_size) {}
  /// A quarter of `size` goes to the head.
  explicit Excerpt(std::size_t size) : head_size_(size / 4), tail_size_(size - size / 4) {}

  void append(std::string_view bytes);

  bool complete() const { return total_ <= head_size_ + tail_size_; }

  /// With a line in the middle that says how much was left out.
  std::string text() const;

 private:
  std::size_t head_size_, tail_size_;
  std::size_t total_ = 0;
  std::string head_, tail_;
};

}  // namespace weft::runner
