#pragma once

#include <memory>
#include <optional>

#include <weft/desktop/onlooker.hpp>
#include <weft/screen/screen.hpp>
#include <weft/services/port.hpp>
#include <weft/view/mount.hpp>

#include "access.hpp"

namespace weft::desktop {

/// An app mounted in a document, and the screen that shows it.
class ShownApp final : document::Handlers {
 public:
  ShownApp(port::Port& services, screen::Surroundings& surroundings)
      : connection_(services), screen_(document_, surroundings) {}

  /// Runs the first turn. `app` must outlive this.
  void mount(FunctionRef<View()> app);

  /// Finishes what the last turns began, up to layout.
  void update(screen::Time now);

  Onlooker::Scene scene() { return {document_, screen_, *mount_}; }
  screen::Screen& screen() { return screen_; }
  bool is_typing_a_secret() const;

  /// From the first call on, `update` keeps a screen reader's objects up to date too.
  Accessible* accessible_root(const screen::Window& window, Agenda& agenda, PeerMaker maker);
  /// Null until then.
  const AccessTree* access() const { return access_.get(); }

 private:
  std::uint32_t run(protocol::BlockId block, std::uint32_t listener,
                    const protocol::EventData& event) override;

  port::Connection connection_;
  document::Document document_{*this, {.portable_only = true}};
  screen::Screen screen_;
  std::optional<Mount> mount_;
  std::unique_ptr<AccessTree> access_;
};

}  // namespace weft::desktop
