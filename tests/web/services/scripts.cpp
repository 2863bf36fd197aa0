// Calls to and from script.js, and elements that are lent to it.

#include <optional>

#include <weft/html.hpp>
#include <weft/widgets/guest.hpp>

#include "probe.hpp"

namespace probe {

struct Point {
  double x = 0, y = 0;
  std::optional<std::string> label;
};

struct Visitor {
  int id = 0;
  std::string guest;
  int level = 0;
};

namespace {

constexpr EventType<CustomEvent> picked("picked");

View visitor(Row<Visitor> row) {
  return js::guest(html::div().class_name("guest"), row.peek().guest, row[&Visitor::level])
      .on(picked, [](const CustomEvent& event) { say("picked", event.detail); });
}

void offer_functions() {
  js::expose("scale", [](const Point& point, double by) {
    return Point{point.x * by, point.y * by, point.label};
  });
  js::expose("count", [count = 0]() mutable noexcept { return ++count; });
  js::expose("root", [](double square) -> Result<double> {
    if (square >= 0) return __builtin_sqrt(square);
    return std::unexpected(Failure{Failure::Kind::invalid_argument, "it is negative"});
  });
  js::expose("trap", [] { __builtin_trap(); });
}

}  // namespace

View offer_scripts(Job job) {
  offer_functions();
  const auto word = signal<std::string>();
  js::expose("ask", [=](const std::string& name, const Point& point) {
    job.start(saying_done(js::call<Point>(name, point, "ünï\n", 7)));
  });
  js::expose("tell", [=](const std::string& name) { job.start(saying_done(js::call(name))); });
  js::expose("show and read", [=](const std::string& text) {
    job.start(saying_done(js::call<std::string>("readOutput")));
    word.set(text);
  });

  const auto shadowed = signal(false);
  js::expose("who", [] { return "outer"; });
  js::expose("shadow", [=](bool on) { shadowed.set(on); });
  effect([=] {
    if (shadowed()) js::expose("who", [] { return "inner"; });
  });

  const auto visitors = signal<std::vector<Visitor>>();
  js::expose("visitors", [=](std::vector<Visitor> all) { visitors.set(std::move(all)); });
  return {html::output(word), each(visitors, &Visitor::id, visitor)};
}

}  // namespace probe
