#include <ranges>
#include <stdexcept>

#include <weft/base/format.hpp>
#include <weft/services/url.hpp>

#include "mismatch.hpp"
#include "wording.hpp"
#include "world.hpp"

namespace weft::spec {
namespace {

/// The parser has checked that it leads somewhere.
std::string whole_address(const FakeBrowser& browser, const std::string& address) {
  const Location here = Location().resolve(browser.address()).value_or(Location());
  return here.resolve(address).value_or(here).address();
}

void expect_stored(const FakeBrowser& browser, const std::string& area, const Step& step) {
  constexpr std::size_t most_keys = 10;
  const auto& key = step.get<std::string>(0);
  std::optional<std::string> expected, actual;
  if (step.arguments.size() > 1) expected = step.get<std::string>(1);

  Evidence others;
  if (const auto found = browser.storage.find({area, key}); found != browser.storage.end()) {
    actual = found->second;
  } else {
    for (const auto& place : browser.storage | std::views::keys | std::views::take(most_keys)) {
      others.near_misses.push_back(concat(quote(place.second), " in ", place.first, " storage"));
    }
  }
  expect_equal(concat("value of ", quote(key), " in ", area, " storage"), expected, actual, others);
}

}  // namespace

void follow_browser_step(FakeBrowser& browser, const Step& step) {
  const auto text = [&](std::size_t index) -> auto& { return step.get<std::string>(index); };
  switch (step.verb) {
    case Verb::initial_location: return browser.start_at(whole_address(browser, text(0)));
    case Verb::navigate: return browser.navigate(whole_address(browser, text(0)));
    case Verb::history_back:
      if (browser.go(-1)) return;
      throw Mismatch("the history has no entry before " + quote(browser.address()), {});
    case Verb::history_forward:
      if (browser.go(1)) return;
      throw Mismatch("the history has no entry after " + quote(browser.address()), {});
    case Verb::set_visibility: return browser.set_visible(text(0) == "visible");
    case Verb::set_online: return browser.set_online(text(0) == "online");
    case Verb::set_preference: return browser.set_preference(text(0), step.get<bool>(1));
    case Verb::local_storage: browser.storage[{"local", text(0)}] = text(1); return;
    case Verb::session_storage: browser.storage[{"session", text(0)}] = text(1); return;

    case Verb::expect_current_location:
      return expect_equal("location", whole_address(browser, text(0)), browser.address());
    case Verb::expect_document_title: return expect_equal("title", text(0), browser.title);
    case Verb::expect_local_storage: return expect_stored(browser, "local", step);
    case Verb::expect_session_storage: return expect_stored(browser, "session", step);
    default: throw std::logic_error("the interpreter has no browser state for this step");
  }
}

bool deliver_news(FakeBrowser& browser, Driver& driver) {
  constexpr int most = 10'000;
  for (int count = 0; count < most; ++count) {
    std::optional<FakeBrowser::News> news = browser.take_news();
    if (!news) return count > 0;
    driver.deliver(news->watcher, {port::Reply::Kind::more, std::move(news->fields)});
  }
  throw Mismatch("the app keeps moving through its history", {});
}

void come_to_rest(FakeBrowser& browser, Driver& driver) {
  constexpr int most_frames = 100;
  deliver_news(browser, driver);
  for (int frames = 0; frames < most_frames; ++frames) {
    driver.end_step();
    if (!deliver_news(browser, driver)) return;
  }
  throw Mismatch("the app moves through its history on every frame", {});
}

}  // namespace weft::spec
