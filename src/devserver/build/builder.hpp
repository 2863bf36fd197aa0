#pragma once

#include <expected>
#include <optional>

#include <weft/base/function.hpp>
#include <weft/devserver/develop.hpp>
#include <weft/workshop/build_tree.hpp>

#include "log.hpp"

namespace weft::devserver {

/// Builds one app's site or program, and configures its project when that is needed.
class Builder {
 public:
  Builder(const runner::Supervisor& supervisor, const Path& project, const Options& options);

  /// `on_start` is called once the app is known. Throws if the options name what the project never
  /// had, since no edit is then to blame.
  std::expected<workshop::App, Failure> build(const Files& edits,
                                              FunctionRef<void(const workshop::App&)> on_start);

  Path folder() const { return tree_.folder(); }
  /// The build tree that compiles the app. A site's is inside the project's.
  Path compiling_folder() const;

 private:
  bool configure();
  bool find_app();
  std::unexpected<Failure> failure();

  const Options& options_;
  BuildLog log_;
  workshop::BuildTree tree_;
  bool is_configured_ = false;
  std::optional<workshop::App> app_;
};

}  // namespace weft::devserver
