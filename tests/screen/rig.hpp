#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include <weft/screen/screen.hpp>
#include <weft/ui.hpp>
#include <weft/view.hpp>
#include <weft/view/mount.hpp>

namespace weft::geometry {
template <class T>
void PrintTo(const BasicRect<T>& rect, std::ostream* out) {
  *out << rect.width << " by " << rect.height << " at " << rect.x << ", " << rect.y;
}
}  // namespace weft::geometry

namespace weft::screen {

using geometry::Point;
using geometry::Rect;

/// An app on a screen, with nothing in between. Each action ends with a frame.
class Rig final : document::Handlers, Surroundings, WarningSink {
 public:
  explicit Rig(std::function<View()> app, Viewport viewport = {.size = {400, 300}},
               const render::InstructionSet& instructions = render::instruction_sets().front());

  /// Returns how many pixels it painted.
  std::int64_t frame();
  void send(const Input& input);
  void click(Point at, int clicks = 1, std::uint32_t modifiers = 0);
  void press(std::string_view chord);
  void type(std::string_view ascii);

  Window& window() { return screen.main_window(); }
  const document::Node& find(std::string_view id) const;
  Rect box(std::string_view id) const;
  /// As 0xRRGGBB.
  std::uint32_t color_at(int x, int y) { return window().pixels().at(x, y) & 0xffffff; }
  /// The id of the nearest element there that has one.
  std::string id_at(Point point);

  document::Document document{*this};
  Screen screen;
  Time now{};
  std::string clipboard;
  std::map<std::string, std::string, std::less<>> files;
  std::vector<Window*> windows;
  std::vector<std::string> warnings;

 private:
  std::uint32_t run(protocol::BlockId block, std::uint32_t listener,
                    const protocol::EventData& event) override {
    std::uint32_t outcome = 0;
    mount_.dispatch(block, listener, event, outcome);
    return outcome;
  }
  std::string read_clipboard() override { return clipboard; }
  void write_clipboard(std::string_view text) override { clipboard = text; }
  void follow_link(std::string_view /*url*/) override {}
  std::optional<std::string> load(std::string_view source) override;
  void opened(Window& window) override { windows.push_back(&window); }
  void closed(Window& window) override { std::erase(windows, &window); }
  void receive(const Diagnostic& warning) noexcept override {
    warnings.emplace_back(warning.text());
  }

  std::function<View()> app_;
  Mount mount_;
};

/// Gives a test's signals an owner.
class ScreenTest : public testing::Test {
 protected:
  template <class T>
  auto state(T value) {
    return scope_.run([&] { return signal(std::move(value)); });
  }

 private:
  Scope scope_;
};

inline Box square(int size, std::uint32_t color) {
  return ui::column().width(size).height(size).shrink(0).background(rgb(color));
}

}  // namespace weft::screen
