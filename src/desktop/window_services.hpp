#pragma once

#include <map>

#include <weft/services/operations.hpp>
#include <weft/services/port.hpp>

#include "agenda.hpp"
#include "platform.hpp"

namespace weft::desktop {

/// Answers the requests that need a window, and passes the rest on.
class WindowServices final : public port::Port {
 public:
  WindowServices(port::Port& rest, Platform& platform, Agenda& agenda, std::string title)
      : rest_(rest), platform_(platform), agenda_(agenda), title_(std::move(title)) {}

  const std::string& title() const { return title_; }
  void set_visible(bool visible);
  void set_preferences(port::Preferences preferences);
  /// Answers at once the request that waits for a frame, if there is one.
  void start_frame();

  bool is_watched(port::Operation watch) const;
  /// Each open request for `watch` gets a `more` reply, in a job of its own.
  void tell(port::Operation watch, const port::Answer& fields);

  void start(port::RequestId id, const port::Request& request) override;
  void cancel(port::RequestId id) noexcept override;
  port::Reply call(const port::Request& request) override;

 private:
  struct Open {
    port::Operation watch;  ///< if it is one, or else a preference's name or `frame_next`
    std::unique_ptr<Chooser> chooser;
  };

  void choose(port::RequestId id, port::Fields fields);
  /// Does nothing if the request has been cancelled.
  void deliver(port::RequestId id, port::Reply reply);

  port::Port& rest_;
  Platform& platform_;
  Agenda& agenda_;
  std::map<port::RequestId, Open> open_;
  std::string title_;
  bool visible_ = true;
  port::Preferences preferences_ = platform_.preferences();
};

}  // namespace weft::desktop
