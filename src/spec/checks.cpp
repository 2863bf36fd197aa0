#include "checks.hpp"

#include <array>
#include <cmath>
#include <ranges>
#include <span>
#include <stdexcept>
#include <string>

#include <weft/base/format.hpp>

#include "grammar.hpp"
#include "locate.hpp"
#include "mismatch.hpp"
#include "wording.hpp"

namespace weft::spec {
namespace {

void expect_focus(const Page& page, Element element) {
  const std::optional<Element> focused = page.focused();
  if (focused == element) return;
  const auto describe = [&](Element holder) {
    return "focus on " + std::string(page.role(holder)) + " " + quote(page.name(holder));
  };
  throw Mismatch("the element does not have focus",
                 {.expected = describe(element),
                  .actual = focused ? describe(*focused) : "nothing has focus",
                  .place = element});
}

constexpr std::string_view box_fields[] = {":x", ":y", ":width", ":height"};

std::array<double, 4> measures_of(const geometry::Rect& box) {
  return {box.x, box.y, box.width, box.height};
}

std::string describe_box(const geometry::Rect& box) {
  std::string text;
  for (const auto& [field, measure] : std::views::zip(box_fields, measures_of(box))) {
    text += concat(' ', field, ' ', std::round(measure * 100) / 100);
  }
  return text.substr(1);
}

/// Text makes boxes fractional, so either whole number around a measure matches it.
void expect_box(const Step& step, const geometry::Rect& box, Element element) {
  std::string expected;
  bool matches = true;
  for (const auto& [field, argument, measure] :
       std::views::zip(box_fields, std::span(step.arguments).subspan(1), measures_of(box))) {
    const auto* wanted = std::get_if<std::int64_t>(&argument);
    if (!wanted) continue;
    expected += concat(' ', field, ' ', *wanted);
    matches &= std::abs(measure - static_cast<double>(*wanted)) < 1;
  }
  if (matches) return;
  throw Mismatch("wrong box",
                 {.expected = expected.substr(1), .actual = describe_box(box), .place = element});
}

Seen check_placement(const Page& page, const Step& step, Element element) {
  const std::optional<geometry::Rect> box = page.box(element);
  if (!box) return Seen::no;
  if (step.verb == Verb::expect_box) {
    expect_box(step, *box, element);
  } else if (!page.in_view(element)) {
    throw Mismatch("the element is out of view", {.actual = describe_box(*box), .place = element});
  }
  return Seen::yes;
}

Seen check_element(const Driver& driver, const Step& step, Element element) {
  const auto text = [&](std::size_t index) -> auto& { return step.get<std::string>(index); };
  const auto expect = [&](const std::string& what, const auto& expected, const auto& actual) {
    expect_equal(what, expected, actual, {.place = element});
  };
  switch (step.verb) {
    case Verb::expect_visible: break;  // it was found, so it is not hidden
    case Verb::expect_text: expect("text", text(1), driver.text(element)); break;
    case Verb::expect_value:
      expect("value", text(1), driver.value(element).or_else([&] {
        return driver.attribute(element, "aria-valuenow");
      }));
      break;
    case Verb::expect_attr:
      expect("attribute " + text(1), text(2), driver.attribute(element, text(1)));
      break;
    case Verb::expect_no_attr:
      expect("attribute " + text(1), std::optional<std::string>(),
             driver.attribute(element, text(1)));
      break;
    case Verb::expect_checked:
      expect("checked state", step.get<bool>(1), driver.checked(element));
      break;
    case Verb::expect_disabled:
      expect("disabled state", step.get<bool>(1), driver.disabled(element));
      break;
    case Verb::expect_focused: expect_focus(driver, element); break;
    case Verb::expect_in_view:
    case Verb::expect_box: return check_placement(driver, step, element);
    case Verb::expect_updates: {
      const std::optional<std::int64_t> updates = driver.updates(element);
      if (!updates) return Seen::no;
      expect("number of updates", step.get<std::int64_t>(1), *updates);
      break;
    }
    default: throw std::logic_error("the interpreter has no check for this step");
  }
  return Seen::yes;
}

}  // namespace

Seen check_page(const Driver& driver, const Step& step) {
  const auto& locator = step.get<Locator>(0);
  switch (step.verb) {
    case Verb::expect_absent: locate_exactly(driver, locator, 0); break;
    case Verb::expect_count: locate_exactly(driver, locator, step.get<std::int64_t>(1)); break;
    default: return check_element(driver, step, locate_one(driver, locator));
  }
  return Seen::yes;
}

Mark::Mark(const Driver& driver) {
  for (const std::string_view metric : grammar::metrics) readings_[metric] = driver.metric(metric);
}

std::optional<std::int64_t> Mark::delta(const Driver& driver, std::string_view metric) const {
  const std::optional<std::int64_t> then = readings_.at(metric);
  const std::optional<std::int64_t> now = driver.metric(metric);
  if (!then || !now) return std::nullopt;
  return *now - *then;
}

Seen check_work(const Driver& driver, const Step& step, Mark& mark) {
  if (step.verb == Verb::mark_metrics) {
    mark = Mark(driver);
    return Seen::yes;
  }
  if (step.verb == Verb::expect_cleanup) {
    const auto& name = step.get<std::string>(0);
    const std::optional<std::int64_t> runs = driver.cleanups(name);
    if (!runs) return Seen::no;
    expect_equal("number of runs of the cleanup " + quote(name), step.get<std::int64_t>(1), *runs);
    return Seen::yes;
  }
  const auto& metric = step.get<std::string>(0);
  const std::optional<std::int64_t> delta = mark.delta(driver, metric);
  if (!delta) return Seen::no;

  const std::int64_t wanted = step.get<std::int64_t>(1);
  const bool is_limit = step.verb == Verb::expect_metric_delta_at_most;
  if (is_limit ? *delta <= wanted : *delta == wanted) return Seen::yes;
  throw Mismatch("wrong change in " + metric,
                 {.expected = (is_limit ? "at most " : "") + show(wanted), .actual = show(*delta)});
}

}  // namespace weft::spec
