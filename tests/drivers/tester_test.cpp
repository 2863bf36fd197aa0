#include <weft/tester.hpp>

#include <chrono>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <weft/services.hpp>
#include <weft/ui.hpp>
#include <weft/view.hpp>

#include "spec/scratch.hpp"

namespace weft {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Log = std::vector<std::string>;

std::string thrown_by(FunctionRef<void()> action) {
  try {
    action();
  } catch (const std::runtime_error& failure) {
    return failure.what();
  }
  return "nothing";
}

constexpr Color paper = light_dark(rgb(0xff0000), rgb(0x0000ff));

/// A pad of 100 by 50 in the corner, which logs what it hears.
View pad(Log& log) {
  const auto pointer = [&log](const char* name) {
    return [&log, name](const PointerEvent& event) {
      log.push_back(
          concat(name, event.button, event.shift ? " shift " : " ", event.x, ',', event.y));
    };
  };
  const auto key = [&log](const char* name) {
    return [&log, name](const KeyEvent& event) {
      log.push_back(concat(name, event.key, event.repeat ? " again" : ""));
    };
  };
  return ui::column()
      .test_id("pad")
      .attr("tabindex", "0")
      .width(100)
      .height(50)
      .background(paper)
      .cursor(Cursor::grab)
      .on(events::pointer_down, pointer("down "))
      .on(events::pointer_up, pointer("up "))
      .on(events::pointer_leave, [&log] { log.emplace_back("left"); })
      .on_double_click([&log] { log.emplace_back("twice"); })
      .on(events::wheel,
          [&log](const WheelEvent& event) {
            log.push_back(event.ctrl ? "zoom"
                                     : concat("wheel ", event.delta_x, ',', event.delta_y));
          })
      .on(events::key_down, key("+"))
      .on(events::key_up, key("-"));
}

class OnAPad : public testing::Test {
 protected:
  Log log;
  Tester app{[this] { return pad(log); }, {.size = {200, 100}}};
  const by::Locator the_pad = by::test_id("pad");
};

TEST_F(OnAPad, ThePointerGoesToAnElementOrAPoint) {
  app.click(the_pad);
  app.click({10, 20}, Tester::Button::middle);
  app.drag({1, 2}, the_pad, Tester::Button::secondary);
  EXPECT_THAT(log, ElementsAre("down 0 50,25", "up 0 50,25", "down 1 10,20", "up 1 10,20",
                               "down 2 1,2", "up 2 50,25"));
  EXPECT_EQ(app.cursor(), Cursor::grab);
  app.double_click(the_pad);
  EXPECT_EQ(log.back(), "twice");

  log.clear();
  app.wheel(the_pad, {3, 4});
  app.pinch(the_pad, 2);
  app.leave_window();
  EXPECT_THAT(log, ElementsAre("wheel 3,4", "zoom", "left"));
}

TEST_F(OnAPad, KeysRepeatAndModifiersStayDown) {
  app.focus(the_pad);
  app.key_down("a");
  app.key_down("a");
  app.key_up("a");
  app.key_down("shift");
  app.pointer_down(the_pad);
  app.key_up("shift");
  app.pointer_up(the_pad);
  app.press("enter");
  EXPECT_THAT(log, ElementsAre("+a", "+a again", "-a", "+Shift", "down 0 shift 50,25", "-Shift",
                               "up 0 50,25", "+Enter", "-Enter"));
  EXPECT_TRUE(app.focused(the_pad));
}

TEST_F(OnAPad, PixelsFollowTheSizeTheScaleAndTheScheme) {
  EXPECT_EQ(app.box(the_pad), (geometry::Rect{0, 0, 100, 50}));
  EXPECT_EQ(app.color_at(99, 49), 0xffff0000);
  app.frame();
  EXPECT_THAT(app.damage(), testing::IsEmpty());

  app.set_dark(true);
  app.set_scale(2);
  app.resize(150, 60);
  EXPECT_EQ(app.pixels().width, 300);
  EXPECT_EQ(app.color_at(99, 49), 0xff0000ff);
  EXPECT_NE(app.color_at(100, 49), 0xff0000ff);
  EXPECT_THAT(app.damage(), ElementsAre(geometry::PixelRect{0, 0, 300, 120}));

  const Scratch scratch;
  app.screenshot(scratch.path("new/pad.png"));
  EXPECT_GT(std::filesystem::file_size(scratch.path("new/pad.png")), 100);
}

TEST_F(OnAPad, AMistakeThrowsAndTheTestCanGoOn) {
  EXPECT_THAT(
      thrown_by([&] { app.click(by::test_id("pda")); }),
      AllOf(StartsWith(R"((test-id "pda") finds nothing)"),
            HasSubstr("near misses:\n    (test-id \"pad\")"), HasSubstr("accessibility tree:")));
  EXPECT_THAT(thrown_by([&] { app.text(by::role("buton")); }), HasSubstr("did you mean button?"));
  EXPECT_THAT(thrown_by([&] { app.value(the_pad); }), HasSubstr("has no value"));
  EXPECT_THAT(thrown_by([&] { app.press("ctrl+entr"); }), HasSubstr("did you mean Enter?"));
  EXPECT_THAT(thrown_by([&] { app.run("(clik)"); }), StartsWith("1:2: unknown step clik"));
  EXPECT_THAT(thrown_by([&] { app.resize(-1, 10); }), StartsWith("out-of-range"));
  EXPECT_THAT(thrown_by([&] { app.set_scale(100); }), StartsWith("out-of-range"));
  EXPECT_THAT(thrown_by([&] { app.color_at(200, 0); }), HasSubstr("outside the window"));
  EXPECT_THAT(thrown_by([&] { app.use_window("None"); }), StartsWith("no open window"));
  EXPECT_THAT(thrown_by([&] { const Tester second([] { return ui::row(); }); }),
              StartsWith("two-ports"));
  app.click(the_pad);
  EXPECT_EQ(log.size(), 2);
}

View profile() {
  auto name = signal("");
  auto seconds = signal(0);
  every(1000, [=] { seconds.set(seconds() + 1); });
  auto fetched = task("fetch", [] { return http::get("/me"); });
  auto pasted = task<std::string>("paste");
  files::on_drop([=](const std::vector<std::string>& paths) { name.set(paths.back()); });
  const auto item = [](const char* text) {
    return ui::row(ui::button(text, [] {}).disabled()).test_id("item");
  };
  return ui::column({
      ui::text_field("Name", name),
      ui::checkbox("Agree", signal(true)),
      ui::button("Paste", [=] { pasted.start(clipboard::read()); }),
      ui::link("Help", "https://example.com/help"),
      ui::text(seconds, " at ", [] { return location().address(); }).test_id("time"),
      ui::text([=] { return fetched.value() ? fetched.value()->body : ""; }).test_id("fetched"),
      ui::text([=] { return pasted.value().value_or(""); }).test_id("pasted"),
      item("One"),
      item("\"Two\"").margin(2000, 0, 0, 0),
  });
}

TEST(Tester, FindsByTheSpecLanguagesLocators) {
  Tester app(profile);
  const by::Locator second = by::role("button").within(by::test_id("item").nth(2));
  EXPECT_EQ(app.count(by::test_id("item")), 2);
  EXPECT_EQ(app.text(second), "\"Two\"");
  EXPECT_TRUE(app.disabled(by::role("button", "\"Two\"")));
  EXPECT_TRUE(app.checked(by::label("Agree")));
  EXPECT_EQ(app.attribute(by::text("Help"), "href"), "https://example.com/help");
  EXPECT_THAT(app.tree(), HasSubstr("checkbox \"Agree\" [checked]"));
  EXPECT_FALSE(app.in_view(second));
  app.scroll_into_view(second);
  EXPECT_TRUE(app.in_view(second));
  EXPECT_THAT(thrown_by([&] { app.click(second); }), HasSubstr("is disabled"));
}

TEST(Tester, TypesComposesAndHasAClipboardOfItsOwn) {
  Tester app(profile);
  const by::Locator name = by::label("Name");
  EXPECT_FALSE(app.caret());
  app.fill(name, "a");
  app.type("b");
  app.compose("ni");
  EXPECT_EQ(app.value(name), "abni");
  app.commit("に");
  EXPECT_EQ(app.value(name), "abに");
  EXPECT_TRUE(app.box(name).touches(app.caret().value().grown(1)));

  app.run("key:ctrl+a;key:ctrl+x;click:Paste");
  EXPECT_EQ(app.clipboard(), "abに");
  EXPECT_EQ(app.text(by::test_id("pasted")), "abに");
  app.set_clipboard("c");
  app.click(name);
  app.press("ctrl+v");
  EXPECT_EQ(app.value(name), "c");
}

TEST(Tester, PlaysTheWorldAroundTheApp) {
  Tester app(profile, {.setup = R"((initial-location "/me"))"});
  app.advance(std::chrono::seconds(2));
  EXPECT_EQ(app.text(by::test_id("time")), "2 at /me");
  app.run(R"((expect-request "fetch" :url "/me") (resolve-http "fetch" :body "Ada"))");
  EXPECT_EQ(app.text(by::test_id("fetched")), "Ada");
  app.drop_files({"/a", "/b"});
  EXPECT_EQ(app.value(by::label("Name")), "/b");
  app.click(by::text("Help"));
  EXPECT_THAT(app.followed_links(), ElementsAre("https://example.com/help"));

  EXPECT_FALSE(app.closed());
  app.request_close();
  EXPECT_TRUE(app.closed());
  EXPECT_THAT(thrown_by([&] { app.type("a"); }), StartsWith("the window has been closed"));
}

TEST(Tester, ActsOnAnElementInItsOwnWindow) {
  Tester app([] {
    auto open = signal(true);
    auto note = signal("");
    const auto content = [=] {
      return View{ui::text_field("Note", note), ui::button("Done", [=] { open.set(false); })};
    };
    return View{
        ui::checkbox("Open", open), ui::text(note).test_id("note"), when(open, [=] {
          return ui::window("Notes", content).size(300, 200).on_close([=] { open.set(false); });
        })};
  });
  EXPECT_THAT(app.windows(), ElementsAre("Notes"));
  app.click(by::label("Note"));
  app.type("hi");
  EXPECT_EQ(app.text(by::test_id("note")), "hi");
  app.click(by::text("Done"));
  EXPECT_THAT(app.windows(), testing::IsEmpty());

  app.click(by::label("Open"));
  app.use_window("Notes");
  EXPECT_EQ(app.pixels().width, 300);
  app.request_close();
  EXPECT_FALSE(app.checked(by::label("Open")));
  EXPECT_EQ(app.pixels().width, 800);
  EXPECT_FALSE(app.closed());
}

TEST(Tester, ThrowsWhatTheAppThrowsOrWarnsOf) {
  const auto warns = [] {
    warn({"odd: it is"});
    return ui::button("Throw", [] { throw std::logic_error("no"); });
  };
  EXPECT_THAT(thrown_by([&] { const Tester app(warns); }), StartsWith("the app warned: odd"));
  EXPECT_THAT(thrown_by([&] { const Tester app(warns, {.scale = 0}); }),
              StartsWith("out-of-range"));
  Tester app(warns, {.allow_warnings = true});
  EXPECT_THAT(app.warnings(), ElementsAre("odd: it is"));
  EXPECT_THAT(thrown_by([&] { app.click(by::text("Throw")); }), StartsWith("the app threw: no"));
}

}  // namespace
}  // namespace weft
