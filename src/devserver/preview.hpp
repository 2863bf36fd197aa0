#pragma once

#include <weft/workshop/build_tree.hpp>

#include "build/failure.hpp"

namespace weft::devserver {

/// Where the app is shown: in a browser or in a window.
class Preview {
 public:
  virtual ~Preview() = default;

  virtual void on_building(const workshop::App& /*app*/) {}
  virtual void on_step(int /*done*/, int /*total*/) {}
  virtual void on_failed(const Failure& /*failure*/) {}
  /// Shows a good build, and says whether it differs from the last. `compiled` tells whether any
  /// file that a compiler reads was edited.
  virtual bool show(const workshop::App& app, bool compiled) = 0;

  /// Is readable once the app has ended, or is -1.
  virtual int ending() const { return -1; }
  /// Deals with that, and says whether the user has finished.
  virtual bool on_ended() { return false; }
};

}  // namespace weft::devserver
