// The parts of the desktop host that a virtual display cannot reach. The scripts test the rest.

#include <stdexcept>

#include <gmock/gmock.h>

#include <weft/base/error.hpp>

#include "agenda.hpp"
#include "gtk/pointer.hpp"

namespace weft::desktop {
namespace {

using geometry::Point;
using Unit = screen::WheelTurned::Unit;

TEST(Agenda, AJobNeverStartsInsideAnother) {
  std::string log;
  Agenda agenda([&] { log += '.'; });
  agenda.post([&] {
    log += '(';
    agenda.post([&] { log += 'a'; });
    agenda.post([&] {
      log += 'b';
      agenda.close();
    });
    agenda.post([&] { log += 'c'; });
    log += ')';
  });
  EXPECT_EQ(log, "().a.b.");
}

TEST(Agenda, ItGoesOnAfterAnException) {
  struct : WarningSink {
    void receive(const Diagnostic& warning) noexcept override { log += warning.text(); }
    std::string log;
  } sink;
  Agenda agenda([&] { sink.log += '.'; });
  agenda.post([&] {
    agenda.post([] { throw 7; });
    throw std::runtime_error("oops");
  });
  EXPECT_EQ(sink.log, "uncaught: oops.uncaught: an exception of unknown type.");
  EXPECT_FALSE(agenda.busy());
}

TEST(GtkPointer, ATouchpadScrollsByPixelsAndAWheelByNotches) {
  gtk::Pointer pointer;
  GdkEvent event{.scroll = {.type = GDK_SCROLL, .x = 30, .y = 60, .direction = GDK_SCROLL_SMOOTH}};
  EXPECT_FALSE(pointer.read(event, {})) << "lifting the fingers is no travel";

  event.scroll.delta_x = -0.5;
  event.scroll.delta_y = 0.25;
  const auto wheel = std::get<screen::WheelTurned>(*pointer.read(event, {.zoom = 1.5}));
  EXPECT_EQ(std::tuple(wheel.at, wheel.delta, wheel.unit),
            std::tuple(Point(20, 40), Point(-0.5, 0.25), Unit::notches));
  const auto pad =
      std::get<screen::WheelTurned>(*pointer.read(event, {.device = GDK_SOURCE_TOUCHPAD}));
  EXPECT_EQ(std::tuple(pad.delta, pad.unit), std::tuple(Point(-20, 10), Unit::pixels));
}

TEST(GtkPointer, APinchComesInSteps) {
  gtk::Pointer pointer;
  const auto step = [&](gint8 phase, double scale) {
    const GdkEvent event{
        .touchpad_pinch = {.type = GDK_TOUCHPAD_PINCH, .phase = phase, .scale = scale}};
    return std::get<screen::Pinched>(pointer.read(event, {}).value_or(screen::Pinched())).factor;
  };
  for (int gesture = 0; gesture < 2; ++gesture) {
    EXPECT_EQ(step(GDK_TOUCHPAD_GESTURE_PHASE_BEGIN, 1), 1);
    EXPECT_EQ(step(GDK_TOUCHPAD_GESTURE_PHASE_UPDATE, 2), 2);
    EXPECT_EQ(step(GDK_TOUCHPAD_GESTURE_PHASE_UPDATE, 3), 1.5);
    EXPECT_EQ(step(GDK_TOUCHPAD_GESTURE_PHASE_END, 1), 1);
  }
}

TEST(GtkPointer, ClicksCountWhileTheyAreCloseInTimeAndPlace) {
  gtk::Pointer pointer;
  const auto press = [&](guint32 time, double x, guint button = GDK_BUTTON_PRIMARY) {
    const GdkEvent event{
        .button = {.type = GDK_BUTTON_PRESS, .time = time, .x = x, .button = button}};
    return std::get<screen::ButtonPressed>(*pointer.read(event, {})).clicks;
  };
  const std::vector clicks{press(0, 0),    press(400, 5),   press(800, 5),
                           press(1201, 5), press(1202, 11), press(1203, 11, GDK_BUTTON_SECONDARY)};
  EXPECT_THAT(clicks, testing::ElementsAre(1, 2, 3, 1, 1, 1));
}

}  // namespace
}  // namespace weft::desktop
