// A screen reader's objects, without a platform. accessibility.test.mjs has a real client.

#include <algorithm>
#include <functional>
#include <random>

#include <gmock/gmock.h>

#include <weft/document/user.hpp>
#include <weft/services/locale.hpp>
#include <weft/view.hpp>
#include <weft/widgets/button.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/number_field.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/text_field.hpp>

#include "shown_app.hpp"

namespace weft::desktop {
namespace {

using document::Trait;
using testing::ElementsAre;

std::vector<std::string> announced;
int peers_alive = 0;

/// Knows only what it has been told, as a client's cache does.
struct Mirror final : Peer {
  explicit Mirror(Accessible& mirrored) : object(mirrored), facts(object.facts) {
    for (const auto& child : object.children) children.push_back(child.get());
    ++peers_alive;
  }
  ~Mirror() override { --peers_alive; }

  static std::unique_ptr<Peer> make(Accessible& object) { return std::make_unique<Mirror>(object); }

  void changed(const document::Facts& /*before*/) override { facts = object.facts; }
  void child_added(const Accessible& child, std::size_t index) override {
    children.insert(children.begin() + index, &child);
  }
  void child_removed(const Accessible& child, std::size_t index) override {
    ASSERT_EQ(children.at(index), &child);
    children.erase(children.begin() + index);
  }
  void announce(const std::string& text) override { announced.push_back(text); }

  Accessible& object;
  document::Facts facts;
  std::vector<const Accessible*> children;
};

std::string outline(const Accessible& object) {
  const auto& [facts, children] = std::tie(static_cast<Mirror&>(*object.peer).facts,
                                           static_cast<Mirror&>(*object.peer).children);
  std::string text = concat(facts.role, ' ', facts.name, '|', facts.description, '|', facts.text,
                            '|', facts.traits, " (");
  for (const Accessible* child : children) text += outline(*child);
  return text + ')';
}

class Access : public testing::Test, screen::Surroundings, port::Port {
 protected:
  void show(std::function<View()> view) {
    view_ = std::move(view);
    app.mount(view_);
    app.update({});
  }
  Accessible& root() {
    return *app.accessible_root(app.screen().main_window(), agenda, Mirror::make);
  }
  std::string outline_afresh() {
    struct Nobody final : document::Handlers {
      std::uint32_t run(protocol::BlockId /*block*/, std::uint32_t /*listener*/,
                        const protocol::EventData& /*event*/) override {
        return 0;
      }
    } nobody;
    document::Document fresh(nobody);
    const Mount mount(fresh, view_);
    flush();
    return outline(AccessTree(fresh, app.screen(), agenda, Mirror::make).open(fresh.root()));
  }
  template <class T>
  auto state(T value) {
    return scope_.run([&] { return signal(std::move(value)); });
  }
  template <class T>
  void set(Signal<T> signal, std::type_identity_t<T> value) {
    agenda.post([&] { signal.set(std::move(value)); });
  }

 private:
  Scope scope_;
  std::function<View()> view_;

 protected:
  Agenda agenda{[this] { app.update({}); }};
  ShownApp app{*this, *this};

 private:
  std::string read_clipboard() override { return {}; }
  void write_clipboard(std::string_view /*text*/) override {}
  void follow_link(std::string_view /*url*/) override {}
  std::optional<std::string> load(std::string_view /*source*/) override { return {}; }
  void opened(screen::Window& /*window*/) override {}
  void closed(screen::Window& /*window*/) override {}
  void start(port::RequestId /*id*/, const port::Request& /*request*/) override {}
  void cancel(port::RequestId /*id*/) noexcept override {}
  port::Reply call(const port::Request& /*request*/) override { return {}; }
};

TEST_F(Access, NothingExistsUntilAClientAsks) {
  const auto count = state(0);
  show([=] { return ui::column({ui::text(count), ui::button("More", [] {})}); });
  set(count, 1);
  EXPECT_EQ(app.access(), nullptr) << "so the document has no watcher";
  EXPECT_EQ(peers_alive, 0);
  EXPECT_EQ(root().children.at(0)->facts.text, "1");
  EXPECT_EQ(peers_alive, 3);
}

TEST_F(Access, AChangeReadsOnlyWhatItTouched) {
  const auto chosen = state(-1);
  const auto size = state(1000);
  show([=] {
    const auto numbers = [=] {
      std::vector<int> all(size());
      std::ranges::generate(all, [next = 0] mutable { return next++; });
      return all;
    };
    return ui::column(each(numbers, std::identity(), [=](Readable<int> number) {
      return ui::button([=] { return chosen() == number() ? "Chosen" : "Plain"; }, [] {});
    }));
  });
  const Accessible& list = root();
  const auto readings_for = [&](Signal<int> signal, int value) {
    const std::uint64_t before = app.access()->readings();
    set(signal, value);
    return app.access()->readings() - before;
  };
  EXPECT_EQ(readings_for(chosen, 500), 1U);
  EXPECT_EQ(list.children.at(500)->facts.name, "Chosen");
  EXPECT_EQ(readings_for(size, 1001), 2U) << "the new row, and what holds it";
  EXPECT_EQ(readings_for(size, 1001), 0U);
}

TEST_F(Access, WhatPeersAreToldEqualsAFreshReading) {
  const auto keys = state(std::vector{0, 1, 2});
  const auto bits = state(0U);
  show([=] {
    const auto flag = [=](int bit) { return [=] { return (bits() >> bit % 16 & 1) != 0; }; };
    const auto either = [=](int bit, const char* yes, const char* no) {
      return [=] { return flag(bit)() ? yes : no; };
    };
    const auto row = [=](Readable<int> key) {
      const int n = key.peek();
      return Box("div",
                 {
                     Box("span", either(n, "word", "")).attr("id", concat("word", n)),
                     Box("div", {Box("span", either(n + 1, "in", "out")),
                                 when(flag(n + 2), [] { return ui::button("Deep", [] {}); })})
                         .role(either(n + 3, "tab", "")),
                     ui::button("Go", [] {}).attr("aria-describedby", concat("word", (n + 1) % 6)),
                     Box("div", {either(n + 4, "loose", ""), Box("span", "nested")}),
                 })
          .role(either(n + 5, "group", ""))
          .attr("aria-hidden", either(n + 6, "false", "true"));
    };
    return ui::column(each(keys, std::identity(), row))
        .attr("aria-disabled", either(15, "true", "false"));
  });
  root();
  std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed)
  for (int step = 0; step < 60; ++step) {
    std::vector order{0, 1, 2, 3, 4, 5};
    std::ranges::shuffle(order, random);
    order.resize(random() % 7);
    agenda.post([&] {
      if (step % 3 == 0) keys.set(order);
      const auto half = random();
      bits.set(bits() ^ (half & random()));
    });
    ASSERT_EQ(outline(root()), outline_afresh()) << "at step " << step;
  }
}

TEST_F(Access, TheFocusIsOnTheActiveDescendantWhileTheWindowHasTheKeyboard) {
  const auto active = state<std::string>("a");
  show([=] {
    const auto option = [](const char* id) { return ui::text(id).role("option").attr("id", id); };
    return ui::column({option("a"), option("b")})
        .role("listbox")
        .attr("tabindex", "0")
        .attr("aria-activedescendant", active);
  });
  const Accessible& list = *root().children.at(0);
  const auto focused = [&] {
    return std::pair(list.children[0]->facts.is(Trait::focused),
                     list.children[1]->facts.is(Trait::focused));
  };
  list.tree.ask(list, {Request::Kind::focus});
  EXPECT_EQ(focused(), std::pair(false, false));
  list.tree.set_active(root(), true);
  EXPECT_EQ(focused(), std::pair(true, false));
  set(active, "b");
  EXPECT_EQ(focused(), std::pair(false, true));
}

TEST_F(Access, LiveRegionsAnnounceWhatAppearsInThem) {
  const auto count = state(0);
  show([=] {
    const auto past = [=](int limit, const char* text, const char* role) {
      return when([=] { return count() > limit; }, [=] { return ui::text(text).role(role); });
    };
    return ui::column({
        ui::row({ui::text("Saved"), ui::text(count)}).role("status"),
        ui::column({ui::text("Old"), past(1, "New", "")}).role("log"),
        past(2, "Disk full", "alert"),
    });
  });
  root();
  const auto after = [&](int value) { return set(count, value), std::exchange(announced, {}); };
  EXPECT_THAT(after(1), ElementsAre("Saved 1"));
  EXPECT_THAT(after(2), testing::UnorderedElementsAre("Saved 2", "New"));
  EXPECT_THAT(after(3), testing::UnorderedElementsAre("Saved 3", "Disk full"));
}

TEST_F(Access, ANumberIsSetWhereThePointMarksGroups) {
  const auto weight = state(0.0);
  show([=] {
    return provide(Locale{.decimal = ",", .group = "."},
                   [=] { return View(ui::number_field("Weight", weight).step(0.001)); });
  });
  const std::function<const Accessible*(const Accessible&)> field_in = [&](const Accessible& at) {
    const Accessible* found = at.facts.is(Trait::editable) ? &at : nullptr;
    for (const auto& child : at.children) found = found ? found : field_in(*child);
    return found;
  };
  const Accessible* field = field_in(root());
  ASSERT_NE(field, nullptr);
  for (const double wanted : {1.125, 1.5, 2000.0}) {
    field->tree.ask(*field, {.kind = Request::Kind::set_value, .value = wanted});
    EXPECT_EQ(weight.peek(), wanted);
  }
}

TEST_F(Access, ARequestThatWaitsIsDroppedIfItsElementGoes) {
  const auto shown = state(true);
  int presses = 0;
  show([&] { return when(shown, [&] { return ui::button("Go", [&] { ++presses; }); }); });
  agenda.post([&] {
    const Accessible& button = *root().children.at(0);
    EXPECT_TRUE(button.tree.ask(button, {Request::Kind::press}));
    shown.set(false);
    shown.set(true);
    EXPECT_EQ(button.tree.rect_of(button), geometry::Rect());
  });
  EXPECT_EQ(presses, 0);
}

TEST_F(Access, TextInAnImageIsPartOfThePicture) {
  show([] { return Box("div", Box("span", "64%")).role("img").label("Storage"); });
  EXPECT_EQ(root().children.at(0)->facts.name, "Storage");
  EXPECT_TRUE(root().children.at(0)->children.empty());
}

TEST_F(Access, TextThatIsNotUtf8IsMended) {
  show(
      [] { return ui::text_field("a\xff", signal(std::string("b\0\xc3", 3)), ui::Label::hidden); });
  EXPECT_THAT(outline(root()), testing::HasSubstr("textbox a\uFFFD||b \uFFFD|"));
}

}  // namespace
}  // namespace weft::desktop
