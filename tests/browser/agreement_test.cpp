// Chromium is the oracle: generated pages must read and behave the same there and headless.

#include <map>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <weft/base/error.hpp>
#include <weft/base/format.hpp>
#include <weft/drivers/headless.hpp>
#include <weft/drivers/web.hpp>

#include "generated/page.hpp"
#include "spec/scratch.hpp"

namespace weft::spec {
namespace {

class SeedPort final : public port::Port {
 public:
  explicit SeedPort(unsigned seed) : seed_(seed) {}

  void start(port::RequestId /*id*/, const port::Request& /*request*/) override {}
  void cancel(port::RequestId /*id*/) noexcept override {}
  port::Reply call(const port::Request& /*request*/) override {
    return {.fields = {concat(seed_)}};
  }

 private:
  unsigned seed_;
};

using Elements = std::map<std::string, Element>;

Elements by_test_id(const Page& page) {
  Elements found;
  for (std::vector<Element> waiting = page.children(page.root()); !waiting.empty();) {
    const Element element = waiting.back();
    waiting.pop_back();
    if (const auto id = page.attribute(element, "data-testid")) found[*id] = element;
    waiting.append_range(page.children(element));
  }
  return found;
}

std::string roles_and_names(const Page& page) {
  std::string lines;
  for (const auto& [id, element] : by_test_id(page)) {
    const std::string_view role = page.hidden(element) ? "hidden" : page.role(element);
    const bool may_have_name =
        role != "hidden" && role != "generic" && role != "none" && !role.empty();
    lines += concat(id, ' ', role, " '", may_have_name ? page.name(element) : "",
                    "' disabled=", page.disabled(element), '\n');
  }
  return lines;
}

/// The handlers that have run, and all that a default action can change.
std::string state(const Page& page) {
  const Elements elements = by_test_id(page);
  const std::optional<Element> focused = page.focused();
  std::string lines = page.text(elements.at("log"));
  for (const auto& [id, element] : elements) {
    if (element == focused) lines += id + " has focus\n";
    if (!page.attribute(element, "data-field")) continue;
    lines += concat(id, " = '", page.value(element).value_or(""), "' ",
                    page.checked(element).value_or(false), '\n');
  }
  return lines;
}

struct Action {
  const char* name;
  void (*run)(Driver&, Element);
};

const Action actions[] = {
    {"click", [](Driver& host, Element on) { host.click(on); }},
    {"real-click", [](Driver& host, Element on) { host.real_click(on); }},
    {"real-click", [](Driver& host, Element on) { host.real_click(on); }},
    {"double-click", [](Driver& host, Element on) { host.double_click(on); }},
    {"focus", [](Driver& host, Element on) { host.focus(on); }},
    {"blur", [](Driver& host, Element on) { host.blur(on); }},
    {"fill", [](Driver& host, Element on) { host.fill(on, "12"); }},
    {"check", [](Driver& host, Element on) { host.set_checked(on, true); }},
    {"submit", [](Driver& host, Element on) { host.submit(on); }},
    {"Enter on", [](Driver& host, Element on) { host.key_down(on, {"Enter"}); }},
    {"Tab", [](Driver& host, Element) { host.press({"Tab"}); }},
    {"Shift Tab", [](Driver& host, Element) { host.press({"Tab", Chord::shift}); }},
    {"Enter", [](Driver& host, Element) { host.press({"Enter"}); }},
    {"Space", [](Driver& host, Element) { host.press({" "}); }},
    {"type", [](Driver& host, Element) { host.type("3"); }},
};

std::string attempt(const Action& action, Driver& host, const std::string& id) {
  try {
    action.run(host, by_test_id(host).at(id));
  } catch (const Error& error) {
    return concat("refused as ", error.name(), '\n', state(host));
  }
  return state(host);
}

void compare(Driver& headless, Driver& chromium, unsigned seed) {
  ASSERT_EQ(roles_and_names(headless), roles_and_names(chromium));
  std::vector<std::string> usable;
  for (const auto& [id, element] : by_test_id(headless)) {
    if (!headless.hidden(element) && !headless.disabled(element)) usable.push_back(id);
  }

  std::mt19937 random(seed);
  std::string history;
  for (int count = 0; count < 12 && !usable.empty(); ++count) {
    const Action& action = actions[random() % std::size(actions)];
    const std::string& id = usable[random() % usable.size()];
    history += concat(action.name, ' ', id, "; ");
    const std::string ours = attempt(action, headless, id);
    // Where focus goes when Tab leaves a page is up to the browser's own window.
    if (std::string_view(action.name).ends_with("Tab") && !headless.focused()) return;
    ASSERT_EQ(ours, attempt(action, chromium, id)) << history;
  }
}

void compare_seeds(unsigned first, unsigned last) {
  const Scratch scratch;
  const auto chromium = drivers::web({.scratch = scratch.path(""), .print = [](auto) {}});
  chromium->use_site(WEFT_GENERATED_SITE);
  const auto headless = drivers::headless(generated_page);
  for (unsigned seed = first; seed <= last; ++seed) {
    SeedPort port(seed);
    headless->start(port);
    chromium->start(port);
    {
      SCOPED_TRACE(concat("seed ", seed));
      compare(*headless, *chromium, seed);
    }
    chromium->stop();
    headless->stop();
  }
}

TEST(Agreement, OnAFewPages) { compare_seeds(1, 20); }
TEST(Agreement, OnManyPages) { compare_seeds(21, 400); }

}  // namespace
}  // namespace weft::spec
