#pragma once

#include <memory>
#include <optional>

#include <weft/drivers/desktop.hpp>

#include "../document_driver.hpp"
#include "offscreen.hpp"

namespace weft::drivers {

/// The headless driver with a screen, through which the pointer and the keys go.
class DesktopDriver final : public DocumentDriver {
 public:
  DesktopDriver(FunctionRef<View()> app, const DesktopOptions& options);

  /// From `start` to `stop`.
  Offscreen& offscreen() const { return *offscreen_; }

  std::string_view host() const override { return "desktop"; }
  void stop() override;
  void end_step() override;

  void resize(geometry::Size viewport) override { offscreen_->resize(viewport); }
  void honor(const port::Preferences& preferences) override { offscreen_->honor(preferences); }
  std::optional<std::string> png() override;
  void write_clipboard(std::string_view text) override { offscreen_->clipboard = text; }
  std::optional<geometry::Rect> box(Element element) const override {
    return placement(element).rect;
  }
  bool in_view(Element element) const override { return !placement(element).visible.empty(); }

  void real_click(Element target) override { point_at(target).click(screen::Button::main); }
  void double_click(Element target) override { point_at(target).click(screen::Button::main, 2); }
  void right_click(Element target) override { point_at(target).click(screen::Button::secondary); }
  void pointer_down(Element target) override { point_at(target).press(screen::Button::main); }
  void pointer_up(Element target) override { point_at(target).release(screen::Button::main); }
  void pointer_enter(Element target) override { point_at(target); }
  void pointer_leave(Element target) override;
  void drag(Element from, Element to) override;
  void scroll(Element target, double delta_y) override;
  void reveal(Element target) override { offscreen_->reveal(node(target)); }

  bool key_down(Element target, const Chord& chord) override;
  void press(const Chord& chord) override;
  void type(std::string_view text) override;

  void fill(Element field, std::string_view text) override;
  void focus(Element target) override;

 private:
  void prepare(document::Document& document, port::Port& services) override;
  bool counts(Metric /*metric*/) const override { return true; }

  screen::Placement placement(Element element) const;
  Offscreen& point_at(Element target);
  void reveal_focus();

  DesktopOptions settings_;
  std::unique_ptr<Offscreen> offscreen_;
};

}  // namespace weft::drivers
