#pragma once

#include <cstddef>
#include <exception>
#include <initializer_list>
#include <string_view>

#include <weft/base/build.hpp>

namespace weft {

/// A message of the form "name: explanation". It has a fixed size, so making one cannot fail.
class Diagnostic {
 public:
  /// The most bytes that its text can have.
  static constexpr std::size_t capacity = 511;

  /// Joins the pieces, and cuts off the characters that do not fit.
  Diagnostic(std::initializer_list<std::string_view> pieces) noexcept;

  /// In a development build, adds a line such as "made at main.cpp:12".
  Diagnostic& add_site(std::string_view what, Site site) noexcept;

  /// The stable part before the colon, such as "cycle". docs/errors.md lists them.
  std::string_view name() const noexcept { return text().substr(0, text().find(':')); }

  /// The whole message.
  std::string_view text() const noexcept { return {text_, size_}; }
  const char* c_str() const noexcept { return text_; }

 private:
  void append(std::initializer_list<std::string_view> pieces) noexcept;

  std::size_t size_ = 0;
  char text_[capacity + 1];
};

/// What `fail` throws where there are exceptions.
class Error : public std::exception, public Diagnostic {
 public:
  explicit Error(const Diagnostic& diagnostic) noexcept : Diagnostic(diagnostic) {}
  /// The whole message.
  const char* what() const noexcept override { return c_str(); }
};

/// Throws an `Error`. Without exceptions, it reports the message and poisons the instance.
[[noreturn]] void fail(const Diagnostic& diagnostic);
[[noreturn]] void fail(const char* message);

/// As `fail`, and in a development build it names the place.
[[noreturn]] void fail_at(const char* message, Site used);

/// Reports a mistake that the program can outlive: on the browser's console, or standard error.
void warn(const Diagnostic& diagnostic) noexcept;

/// Natively, receives this thread's warnings in place of standard error for as long as it lives.
class WarningSink {
 public:
  WarningSink() noexcept;
  WarningSink(const WarningSink&) = delete;
  WarningSink& operator=(const WarningSink&) = delete;
  virtual ~WarningSink();

  /// Is called for each warning.
  virtual void receive(const Diagnostic& warning) noexcept = 0;

 private:
  WarningSink* outer_;
};

}  // namespace weft
