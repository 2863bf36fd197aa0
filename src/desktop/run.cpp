#include <weft/desktop/run.hpp>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/reactive/recovery.hpp>
#include <weft/system/assets.hpp>
#include <weft/system/native_port.hpp>

#include "shown_app.hpp"
#include "shown_window.hpp"
#include "window_services.hpp"

namespace weft::desktop {
namespace {

constexpr PaneId main_pane{};

screen::Time time_now() {
  return std::chrono::floor<screen::Time>(std::chrono::steady_clock::now().time_since_epoch());
}

/// Joins an app to a platform. Each report becomes a job, and each job is followed by `settle`.
class Host final : Listener, screen::Surroundings {
 public:
  explicit Host(const Options& options)
      : options_(options), platform_(connect_to_display(options.name, *this)) {}

  /// The windows go at once, though the app's last writes may take a while.
  ~Host() {
    agenda_.close();
    platform_->wake_after(std::nullopt);
    for (auto& [id, shown] : windows_) shown.pane().hide();
  }

  int run(FunctionRef<View()> app) {
    const auto joined = [&] { return View{app(), onlooker()->join(app_.scene())}; };
    bool started = false;
    agenda_.post([&] {
      app_.mount(onlooker() ? FunctionRef<View()>(joined) : app);
      open(app_.screen().main_window(), options_.size);
      platform_->watch_once(native_.descriptor());
      started = true;
    });
    while (started && !agenda_.closed()) platform_->wait();
    return started ? EXIT_SUCCESS : EXIT_FAILURE;
  }

 private:
  Onlooker* onlooker() const { return development ? options_.onlooker : nullptr; }

  void received(PaneId pane, screen::Input input) noexcept override {
    agenda_.post([this, pane, input = std::move(input)] {
      screen::Window* window = window_in(pane);
      if (window && !(onlooker() && onlooker()->takes(*window, input))) window->send(input);
    });
  }

  void asked_to_close(PaneId pane) noexcept override {
    agenda_.post([this, pane] {
      if (pane != main_pane) {
        if (screen::Window* window = window_in(pane)) window->request_close();
      } else if (services_.is_watched(port::window_watch_close)) {
        services_.tell(port::window_watch_close, {});
      } else {
        agenda_.close();
      }
    });
  }

  void lost() noexcept override { agenda_.close(); }

  void dropped(std::vector<std::string> paths) noexcept override {
    agenda_.post(
        [this, paths = std::move(paths)] { services_.tell(port::file_watch_drops, paths); });
  }

  void reconfigured() noexcept override {
    agenda_.post([this] {
      bool changed = false;
      bool visible = false;
      for (auto& [id, shown] : windows_) {
        changed |= shown.fit(platform_->preferences());
        visible |= !shown.pane().minimized();
      }
      services_.set_visible(visible);
      services_.set_preferences(platform_->preferences());
      // A pane that has been resized is drawn before the next frame is due.
      if (changed) paint();
    });
  }

  void frame_due() noexcept override {
    agenda_.post([this] {
      services_.start_frame();
      paint();
    });
  }

  void readable() noexcept override {
    agenda_.post([this] {
      platform_->watch_once(native_.descriptor());
      native_.dispatch();
    });
  }

  void woken() noexcept override {
    if (!agenda_.busy()) std::exchange(retired_, {});
    agenda_.post([] {});
  }

  Accessible* accessible_root(PaneId pane, PeerMaker maker) noexcept override {
    const screen::Window* window = window_in(pane);
    Accessible* root = nullptr;
    if (window) detail::survive([&] { root = app_.accessible_root(*window, agenda_, maker); });
    return root;
  }

  std::string read_clipboard() override { return platform_->read_clipboard(); }
  void write_clipboard(std::string_view text) override {
    platform_->write_clipboard(std::string(text));
  }
  void follow_link(std::string_view url) override { native_.follow_link(url); }
  std::optional<std::string> load(std::string_view source) override {
    return system::load_asset(source);
  }

  void opened(screen::Window& window) override { open(window, window.preferred_size()); }

  void closed(screen::Window& window) override {
    const auto shows_it = [&](const auto& each) { return &each.second.window() == &window; };
    retired_.push_back(
        windows_.extract(std::ranges::find_if(windows_, shows_it)).mapped().retire());
  }

  void open(screen::Window& window, geometry::Size size) {
    const PaneId id{panes_made_++};
    windows_.try_emplace(id, window, platform_->make_pane(id, size));
    windows_.at(id).fit(platform_->preferences());
    // It may never be given the keyboard, and its caret must not blink until it is.
    received(id, screen::Activated{false});
  }

  screen::Window* window_in(PaneId pane) const {
    const auto found = windows_.find(pane);
    return found == windows_.end() ? nullptr : &found->second.window();
  }

  /// Paints every window, so that one whose frames are held back does not keep the screen stale.
  void paint() {
    painting_failed_ = true;
    app_.update(time_now());
    for (auto& [id, shown] : windows_) {
      if (shown.paint(options_.trace) && onlooker()) onlooker()->painted(shown.window());
    }
    painting_failed_ = false;
  }

  void settle() {
    if (windows_.empty() || agenda_.closed()) return;
    // Whatever happens, a window must appear, so that it can be closed.
    detail::survive([&] {
      app_.update(time_now());
      if (onlooker()) onlooker()->settled();
    });
    // A frame that threw is tried again after the next event, not 60 times a second.
    const bool wants_frame = !std::exchange(painting_failed_, false) && app_.screen().stale();
    const bool animating = services_.is_watched(port::frame_next);
    for (auto& [id, shown] : windows_) {
      shown.set_trim(trim_of(id, shown.window()));
      if (wants_frame || (animating && !shown.pane().minimized())) shown.pane().request_frame();
    }
    platform_->wake_after(time_to_sleep());
  }

  ShownWindow::Trim trim_of(PaneId pane, const screen::Window& window) const {
    const auto with_secrecy = [&](geometry::Rect rect) {
      return Caret{.rect = rect, .secret = app_.is_typing_a_secret()};
    };
    return {.title = pane == main_pane ? services_.title() : window.title(),
            .cursor = window.cursor(),
            .caret = window.caret().transform(with_secrecy),
            .accepts_drops = services_.is_watched(port::file_watch_drops)};
  }

  std::optional<screen::Time> time_to_sleep() {
    if (!retired_.empty()) return screen::Time(0);
    // The frame clock paces an animation.
    if (app_.screen().stale()) return std::nullopt;
    return app_.screen().next_change().transform(
        [](screen::Time due) { return std::max(due - time_now(), screen::Time(0)); });
  }

  const Options& options_;
  Agenda agenda_{[this] { settle(); }};
  const std::unique_ptr<Platform> platform_;
  system::NativePort native_{{.app = options_.name}};
  WindowServices services_{native_, *platform_, agenda_, options_.title};
  std::uint32_t panes_made_ = 0;
  std::map<PaneId, ShownWindow> windows_;
  /// A window may close during its own pane's report, so the pane is destroyed later.
  std::vector<std::unique_ptr<Pane>> retired_;
  bool painting_failed_ = false;
  ShownApp app_{services_, *this};
};

}  // namespace

int run(FunctionRef<View()> app, const Options& options) {
  try {
    return Host(options).run(app);
  } catch (const std::exception& error) {
    warn({error.what()});
    return EXIT_FAILURE;
  }
}

}  // namespace weft::desktop
