#pragma once

#include <optional>
#include <string>

#include <weft/devserver/develop.hpp>
#include <weft/runner/progress.hpp>
#include <weft/workshop/build_tree.hpp>

#include "../preview.hpp"

namespace weft::devserver {

/// Builds one app's site or program, and hands the outcome to a preview.
class Builder {
 public:
  enum class Outcome { failed, unchanged, changed };

  Builder(const runner::Supervisor& supervisor, const Path& project, const Options& options,
          Preview& preview);

  /// Only the first throws on a fault of set-up. After that, an edit is to blame and can mend it.
  /// `compiled` is for `Preview::show`.
  Outcome build(const Files& edits, bool compiled);

  /// Empty until the project has been configured.
  std::string app_name() const { return app_ ? app_->name : ""; }
  Path folder() const { return tree_.folder(); }
  /// The build tree that compiles the app. A site's is inside the project's.
  Path compiling_folder() const;
  /// The file in which the last failure was found, if any.
  const Path& faulty_file() const { return faulty_file_; }

 private:
  bool configure_and_build(const Files& edits);
  void find_app();
  void log(std::string_view output);
  void report_failure();

  const Options& options_;
  Preview& preview_;
  workshop::BuildTree tree_;
  runner::Progress terminal_;
  std::string output_;
  bool is_first_ = true;
  bool is_configured_ = false;
  std::optional<workshop::App> app_;
  Path faulty_file_;
};

}  // namespace weft::devserver
