#pragma once

#include <sys/types.h>

#include <string>

#include <weft/base/descriptor.hpp>

#include "preview.hpp"

namespace weft::devserver {

/// Runs the app's program, which prints to this terminal.
class Window final : public Preview {
 public:
  ~Window() override { end_program(); }

  bool show(const workshop::App& app, bool compiled) override;
  int ending() const override { return ended_.get(); }
  bool on_ended() override;

 private:
  /// Gives its wait status.
  int end_program();

  std::string name_;
  std::string stamp_;  ///< of the running program and its assets
  pid_t id_ = 0;
  Descriptor ended_;
};

}  // namespace weft::devserver
