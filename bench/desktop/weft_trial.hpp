#pragma once

#include <functional>

#include <weft/screen/screen.hpp>
#include <weft/view/mount.hpp>
#include <weft/weft.hpp>

#include "board.hpp"
#include "trial.hpp"

namespace bench {

/// An app on a screen that has no window. Until `show`, that has drawn one full stop.
class WeftTrial : public Trial, weft::document::Handlers, weft::screen::Surroundings {
 public:
  /// `threads` is the most that paint, or zero for one on each core.
  explicit WeftTrial(int threads = 0);

  std::span<const std::byte> output() override;

 protected:
  /// Mounts the app in a full-size window, and draws its first frame.
  Stages show(std::function<weft::View()> app);
  Stages frame(weft::screen::Time now = {});
  void resize(board::Size size);

  weft::screen::Window& window() { return screen_.main_window(); }
  Rect rect_of(const weft::document::Node& element) const;

 private:
  std::uint32_t run(weft::protocol::BlockId block, std::uint32_t listener,
                    const weft::protocol::EventData& event) override {
    std::uint32_t outcome = 0;
    mount_.dispatch(block, listener, event, outcome);
    return outcome;
  }
  std::string read_clipboard() override { return {}; }
  void write_clipboard(std::string_view /*text*/) override {}
  void follow_link(std::string_view /*url*/) override {}
  std::optional<std::string> load(std::string_view /*source*/) override { return {}; }
  void opened(weft::screen::Window& /*window*/) override {}
  void closed(weft::screen::Window& /*window*/) override {}

  weft::View root();

  weft::document::Document document_{*this, {.portable_only = true}};
  weft::screen::Screen screen_;
  weft::Signal<bool> shown_;
  std::function<weft::View()> app_;
  std::function<weft::View()> root_ = [this] { return root(); };
  weft::Mount mount_{document_, root_};
};

}  // namespace bench
