#include <cmath>
#include <vector>

#include <weft/services/locale.hpp>
#include <weft/widgets/button.hpp>
#include <weft/widgets/canvas.hpp>
#include <weft/widgets/chart.hpp>
#include <weft/widgets/motion.hpp>

#include "gallery.hpp"

using namespace weft;

namespace {

View visits_chart() {
  return ui::line_chart(
             "Monthly visits",
             {{"Web", {1820, 2140, 2050, 2630, 3110, 2980, 3420, 3890, 3710, 4280, 4650, 4920}},
              {"Desktop", {940, 1010, 1260, 1190, 1480, 1720, 1690, 1850, 2240, 2310, 2580, 2870}},
              {"Mobile", {310, 420, 390, 560, 610, 880, 1040, 990, 1230, 1510, 1460, 1780}}})
      .labels([](std::size_t month) { return locale().short_months[month]; })
      .height(230);
}

View profit_chart() {
  return ui::bar_chart("Profit", {{"2024", {18, -9, 24, 31}}, {"2025", {26, 12, 35, 47}}})
      .labels({"Q1", "Q2", "Q3", "Q4"})
      .format([](double millions) { return locale().number(millions) + "M"; })
      .height(210);
}

View sensor_chart() {
  std::vector<double> readings(100'000);
  for (double time = 0; double& reading : readings) {
    reading = 21 + (2 * std::sin(time / 7000)) + (std::sin(time / 900) * std::sin(time) / 2);
    ++time;
  }
  readings[62'000] = 26.5;
  return ui::line_chart("Temperature", {{"°C", readings}}).height(170);
}

View storage_gauge() {
  auto used = signal(64.0);
  auto shown = ui::spring(used);
  auto draw = [=](ui::Painter& paint) {
    const geometry::Point center{paint.width() / 2, 88};
    paint.stroke(ui::Path().arc(center, 76, -120, 120), ui::theme::divider, 12);
    paint.stroke(ui::Path().arc(center, 76, -120, -120 + (2.4 * shown())), ui::theme::accent, 12);
    paint.text(center, concat(fixed(shown(), 0), "%"), {.size = 30, .weight = 650});
    paint.text(center + geometry::Point{0, 28}, "of 2 TB", {.color = ui::theme::muted});
  };
  return {ui::canvas([=] { return concat("Storage is ", used(), "% full"); }, draw).height(150),
          ui::button("Empty the bin", [=] { used.set(38); }).align_self(Align::center)};
}

}  // namespace

View charts_page() {
  return {
      wide_exhibit("Line chart", visits_chart()),
      exhibit("Bar chart", profit_chart()),
      exhibit("Canvas", storage_gauge()),
      wide_exhibit("100,000 points", sensor_chart()),
  };
}
