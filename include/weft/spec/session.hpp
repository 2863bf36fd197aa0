#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <weft/base/function.hpp>
#include <weft/spec/driver.hpp>
#include <weft/spec/run.hpp>
#include <weft/spec/spec.hpp>

namespace weft::spec {

/// One life of an app, for a caller that decides each step as it goes. Whatever would fail a spec
/// throws a `std::runtime_error` with the same report, after which the session can go on.
class Session {
 public:
  /// Follows the setup forms, and starts the driver's app.
  Session(Driver& driver, std::vector<Step> setup, RunOptions options);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  void follow(const Step& step);
  /// Runs a step of the caller's own, which a report calls `source`.
  void attempt(std::string_view source, FunctionRef<void()> work);

  // These are for the work of an `attempt`.

  std::vector<Element> find_all(const Locator& locator) const;
  Element find(const Locator& locator) const;
  /// The same, if a person could use it.
  Element find_target(const Locator& locator) const;
  void require_open_window() const;
  [[noreturn]] static void refuse(const std::string& cause);
  /// Must follow whatever acts on the app.
  void come_to_rest();
  void drop_files(const std::vector<std::string>& paths);
  /// Answers the oldest request for the clipboard, which holds `text`. False if none is waiting.
  bool answer_clipboard(const std::string& text);

  bool window_closed() const;
  const std::vector<std::string>& warnings() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace weft::spec
