// The Window steps, short steps, and what the desktop host adds to the headless one.

#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include <weft/base/format.hpp>
#include <weft/drivers/desktop.hpp>
#include <weft/services.hpp>
#include <weft/ui.hpp>
#include <weft/view.hpp>

#include "drivers/outcome.hpp"
#include "spec/scratch.hpp"

namespace weft {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

enum class On : bool { headless, desktop };

spec::Result run_script(On host, View (*app)(), const std::string& script,
                        const spec::RunOptions& options = {}) {
  const auto steps = spec::parse_script(script);
  if (!steps) throw std::invalid_argument(steps.error().message);
  const auto driver = host == On::desktop ? drivers::desktop(app) : drivers::headless(app);
  return spec::run({.steps = *steps}, *driver, options);
}

std::string verdict(On host, View (*app)(), const std::string& script) {
  const spec::Result result = run_script(host, app, script);
  return result.failure ? result.failure->message : "passed";
}

View tall_page() {
  auto log = signal("");
  const auto note = [=](const char* entry) { return [=] { log.set(log() + entry + ";"); }; };
  const auto tile = [=](const char* id) {
    return ui::column().test_id(id).width(120).height(40).shrink(0).on_click(note(id));
  };
  return ui::column({
      tile("first")
          .margin(0, 0, 0, 8)
          .on(events::pointer_enter, note("enter"))
          .on(events::pointer_leave, note("leave"))
          .on(events::context_menu, note("menu"))
          .on_double_click(note("twice")),
      ui::column(tile("under")).position(Position::relative),
      tile("cover").position(Position::absolute).top(40).left(0),
      tile("ghost").ignore_pointer(),
      tile("flat").height(0),
      ui::column({tile("top"), tile("gap").height(500), tile("bottom")})
          .test_id("list")
          .height(100)
          .shrink(0)
          .overflow(Overflow::scroll),
      ui::column().test_id("wide").height(2000).shrink(0),
      tile("last").on(events::pointer_up, note("up")),
      ui::text_field("Name", signal("Ada")).on_key("ctrl+s", note("saved")),
      ui::text(log).test_id("log"),
  });
}

std::string expect_log(const std::string& log) {
  return concat(R"((expect-text (test-id "log") )", spec::quote(log), ')');
}

TEST(DesktopHost, PointerStepsGoThroughHitTesting) {
  const std::pair<std::string, std::string> cases[] = {
      {R"((real-click (test-id "first")))", "enter;first;"},
      {R"((double-click (test-id "first")))", "enter;first;first;twice;"},
      {R"((right-click (test-id "first")))", "enter;menu;"},
      {R"((pointer-leave (test-id "first")))", "leave;"},
      {R"((real-click (test-id "bottom")) (real-click (test-id "last")))", "bottom;up;last;"},
      {R"((drag (test-id "top") (test-id "last")))", "up;"},
      {R"((click (test-id "under")))", "under;"},
      {R"((shortcut (label "Name") "s" 1))", "saved;"},
  };
  for (const auto& [steps, log] : cases) {
    EXPECT_EQ(verdict(On::desktop, tall_page, concat(steps, expect_log(log))), "passed");
  }
}

TEST(DesktopHost, SaysWhyThePointerCannotReachAnElement) {
  const auto click = [](const std::string& id) {
    return verdict(On::desktop, tall_page, "(real-click (test-id \"" + id + "\"))");
  };
  EXPECT_THAT(click("under"), StartsWith("wrong-element: this <div> is covered by a <div>"));
  EXPECT_THAT(click("ghost"), StartsWith("wrong-element: the pointer passes through"));
  EXPECT_THAT(click("flat"), StartsWith("wrong-element: this <div> has no area in view"));
}

TEST(DesktopHost, AClickInAFieldPutsTheCaretAfterItsText) {
  EXPECT_EQ(
      verdict(On::desktop, tall_page,
              R"((real-click (label "Name")) (type " é") (expect-value (label "Name") "Ada é"))"),
      "passed");
}

TEST(DesktopHost, CountsItsOwnWork) {
  EXPECT_EQ(verdict(On::desktop, tall_page, R"((mark-metrics) (advance 5000)
      (expect-metric-delta boxes_laid_out 0) (expect-metric-delta pixels_painted 0)
      (resize 300 200) (expect-metric-delta pixels_painted 60000))"),
            "passed");
}

TEST(WindowSteps, CheckBoxesAndWhatIsInView) {
  const auto on_desktop = [](const char* steps) { return verdict(On::desktop, tall_page, steps); };
  EXPECT_EQ(on_desktop(R"((expect-box (test-id "first") :width 120 :x 8 :y 0 :height 40)
      (expect-box (test-id "wide") :width 1280) (resize 300 200) (expect-box (test-id "wide") :width 300)
      (expect-in-view (test-id "top")) (scroll (test-id "list") 9999)
      (expect-in-view (test-id "bottom")))"),
            "passed");
  EXPECT_THAT(on_desktop(R"((expect-box (test-id "first") :x 8 :width 121))"),
              AllOf(StartsWith("wrong box"), HasSubstr("expected: :x 8 :width 121\n"),
                    HasSubstr("actual:   :x 8 :y 0 :width 120 :height 40\n")));
  EXPECT_THAT(on_desktop(R"((expect-in-view (test-id "last")))"),
              StartsWith("the element is out of view"));
  EXPECT_THAT(on_desktop(R"((resize 999 999) (expect-in-view (test-id "bottom")))"),
              StartsWith("the element is out of view"));
}

TEST(WindowSteps, AreNotCheckedHeadless) {
  const std::string unseen = R"((resize 9 9) (expect-box (test-id "first") :x 1)
      (expect-in-view (test-id "last")) (screenshot "a.png"))";
  const spec::Result result = run_script(On::headless, tall_page, unseen);
  EXPECT_FALSE(result.failure);
  EXPECT_EQ(result.not_checked.size(), 3);
  EXPECT_TRUE(result.nothing_checked);
  EXPECT_FALSE(
      run_script(On::headless, tall_page, unseen + "(expect-window-closed false)").nothing_checked);
  EXPECT_THAT(verdict(On::headless, tall_page, R"((expect-in-view (test-id "none")))"),
              HasSubstr("finds nothing"));
}

TEST(WindowSteps, SaveAScreenshotInTheHostsFolder) {
  const Scratch scratch;
  const auto shoot = [&](const std::string& folder) {
    return run_script(On::desktop, tall_page, R"((screenshot "a.png"))", {.screenshots = folder})
        .failure;
  };
  EXPECT_FALSE(shoot(scratch.path("shots")));
  EXPECT_GT(std::filesystem::file_size(scratch.path("shots/desktop/a.png")), 100);
  EXPECT_THAT(shoot(scratch.write("file", "")).value().message,
              StartsWith("not-saved: cannot write"));
}

View guarded_page() {
  auto unsaved = signal(true);
  auto requests = signal(0);
  guard_close(unsaved, [=] { requests.set(requests() + 1); });
  return {ui::checkbox("Unsaved", unsaved), ui::button("Quit", [] { close_window(); }),
          ui::text(requests).test_id("requests")};
}

TEST(WindowSteps, CloseTheWindowUnlessTheAppWatches) {
  for (const On host : {On::headless, On::desktop}) {
    EXPECT_EQ(verdict(host, guarded_page, R"((request-window-close) (expect-window-closed false)
        (expect-text (test-id "requests") "1") (click (text "Quit")) (expect-window-closed true))"),
              "passed");
    EXPECT_THAT(verdict(host, guarded_page, R"((uncheck (label "Unsaved")) (request-window-close)
        (expect-window-closed true) (expect-text (test-id "requests") "0") (press "a"))"),
                StartsWith("the window has been closed\n  step:     (press"));
    EXPECT_THAT(verdict(host, guarded_page, "(expect-window-closed true)"),
                StartsWith("the window is open"));
  }
}

View copying_page() {
  auto copy = task<void>("copy");
  return {ui::button("Copy", [=] { copy.start(clipboard::write("plums")); }),
          ui::text_field("Fruit", signal(""))};
}

TEST(Clipboard, IsSharedByTheServiceAndFields) {
  for (const On host : {On::headless, On::desktop}) {
    EXPECT_EQ(verdict(host, copying_page, R"((click (text "Copy")) (resolve-task "copy" "")
        (focus (label "Fruit")) (press "ctrl+v") (expect-value (label "Fruit") "plums"))"),
              "passed");
  }
}

TEST(ShortSteps, ActAsTheirLongFormsDo) {
  const std::pair<std::string, std::string> cases[] = {
      {"click:first", "enter;first;"},
      {" rclick: first ; move:top;", "enter;menu;leave;"},
      {R"(click:(within (test-id "list") (test-id "top")))", "top;"},
      {"click:Name;shortcut:ctrl+s;key:ctrl+s", "saved;saved;"},
      {"scroll:last;visible:last;drag:top>last", "up;"},
      {"move:top;wheel:9999;visible:bottom;scroll:list,-9999;visible:top", ""},
      {"resize:800x3000;visible:last;wait:5;frames:2;live:1", ""},
  };
  for (const auto& [script, log] : cases) {
    const auto check = spec::parse_script(expect_log(log));
    View (*const app)() = tall_page;
    const spec::Result result = spec::run({.steps = check.value()}, *drivers::desktop(app),
                                          {.script = spec::parse_script(script).value()});
    EXPECT_EQ(result.failure.value_or(spec::Failure()).message, "") << script;
  }
}

TEST(ShortSteps, NameThemselvesInAFailure) {
  EXPECT_THAT(verdict(On::desktop, tall_page, "click:top;click:Nmae"),
              AllOf(StartsWith("\"Nmae\" finds nothing\n  step:     click:Nmae"),
                    HasSubstr("(label \"Name\")")));
  EXPECT_THAT(verdict(On::desktop, tall_page, "shortcut:ctrl+s"),
              StartsWith("no shortcut is bound"));
}

}  // namespace
}  // namespace weft
