#include "actions.hpp"

#include <stdexcept>

#include "combobox.hpp"
#include "locate.hpp"
#include "mismatch.hpp"
#include "slide.hpp"
#include "wording.hpp"
#include "world.hpp"

namespace weft::spec {
namespace {

void act_on_page(Driver& driver, const Step& step, std::span<const Element> targets) {
  const Element target = targets.empty() ? Element() : targets.front();
  const auto text = [&](std::size_t index) -> auto& { return step.get<std::string>(index); };
  const auto number = [&](std::size_t index) { return step.get<std::int64_t>(index); };

  switch (step.verb) {
    case Verb::click: return driver.click(target);
    case Verb::real_click: return driver.real_click(target);
    case Verb::double_click: return driver.double_click(target);
    case Verb::right_click: return driver.right_click(target);
    case Verb::pointer_down: return driver.pointer_down(target);
    case Verb::pointer_up: return driver.pointer_up(target);
    case Verb::pointer_enter: return driver.pointer_enter(target);
    case Verb::pointer_leave: return driver.pointer_leave(target);
    case Verb::drag: return driver.drag(target, targets[1]);
    case Verb::scroll: return driver.scroll(target, static_cast<double>(number(1)));
    case Verb::reveal: return driver.reveal(target);

    case Verb::key_down:
      driver.key_down(target, {text(1), step.get<bool>(2) ? unsigned{Chord::shift} : 0U});
      return;
    case Verb::shortcut: {
      const Element place = targets.empty() ? driver.focused().value_or(driver.root()) : target;
      if (driver.key_down(place, {text(1), static_cast<unsigned>(number(2))})) return;
      throw Mismatch("no shortcut is bound to " + quote(text(1)) + " with these modifiers", {});
    }
    case Verb::press: return driver.press(step.get<Chord>(0));
    case Verb::type: return driver.type(text(0));

    case Verb::fill:
      if (is_drawn_slider(driver, target)) return slide_to(driver, step.get<Locator>(0), text(1));
      return driver.fill(target, text(1));
    case Verb::change: return driver.change(target, text(1));
    case Verb::select_option:
      if (!is_aria_combobox(driver, target)) return driver.select_option(target, text(1));
      return pick_in_combobox(driver, step.get<Locator>(0), text(1));
    case Verb::check: return driver.set_checked(target, true);
    case Verb::uncheck: return driver.set_checked(target, false);
    case Verb::submit: return driver.submit(target);
    case Verb::focus: return driver.focus(target);
    case Verb::blur: return driver.blur(target);
    case Verb::composition_start: return driver.composition_start(target);
    case Verb::composition_end: return driver.composition_end(target);
    case Verb::custom_event: return driver.custom_event(target, text(1), text(2));

    default: throw std::logic_error("the interpreter has no action for this step");
  }
}

}  // namespace

Element find_target(const Page& page, const Locator& locator) {
  const Element target = locate_one(page, locator);
  if (page.disabled(target)) throw Mismatch(locator.source + " is disabled", {.place = target});
  if (page.behind_modal(target)) {
    throw Mismatch(locator.source + " is behind a modal", {.place = target});
  }
  return target;
}

std::vector<Element> find_targets(const Page& page, const Step& step) {
  std::vector<Element> targets;
  for (const Argument& argument : step.arguments) {
    if (const auto* locator = std::get_if<Locator>(&argument)) {
      targets.push_back(find_target(page, *locator));
    }
  }
  return targets;
}

void act(FakePort& world, Driver& driver, const Step& step, std::span<const Element> targets) {
  switch (step.group) {
    case Group::requests: follow_request_step(world, driver, step); break;
    case Group::files: follow_file_fixture(world, driver, step); break;
    case Group::time: follow_time_step(world, driver, step); break;
    case Group::browser: follow_browser_step(world.browser, step); break;
    case Group::window: follow_window_step(world.browser, driver, step); break;
    default: require_open_window(world.browser); act_on_page(driver, step, targets);
  }
  if (step.verb == Verb::set_preference) driver.honor(world.browser.preferences);
  if (step.acts()) come_to_rest(world.browser, driver);
}

}  // namespace weft::spec
