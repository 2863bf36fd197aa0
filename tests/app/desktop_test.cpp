// The flags that reach the desktop host. None of these runs has a display.

#include <cstring>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <weft/render/image.hpp>

#include "runner/workspace.hpp"

namespace weft {
namespace {

using runner::Finished;
using testing::AllOf;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class DesktopApp : public testing::Test {
 protected:
  DesktopApp() {
    scratch.env = {"DISPLAY=", "WAYLAND_DISPLAY=", "XDG_RUNTIME_DIR=" + scratch.path("")};
  }

  Finished start(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), WINDOW_APP);
    return scratch.run(arguments);
  }

  Bitmap picture(const std::string& name) const {
    return render::decode_image(scratch.read(name)).value();
  }

  static std::uint32_t corner_of(const Bitmap& bitmap) {
    std::uint32_t word = 0;
    std::memcpy(&word, bitmap.bytes.data(), sizeof word);
    return word;
  }

  runner::Workspace scratch;
  std::string adds = scratch.write("adds.scm", R"((test "adds" (steps (real-click (text "Add"))
      (expect-text (test-id "count") "1") (expect-box (test-id "count") :width 1280))))");
};

TEST_F(DesktopApp, LoadsNeitherGtkNorPangoUntilItDraws) {
  EXPECT_THAT(start({"--weft-tree"}).out, HasSubstr("GTK false, Pango false"));
  EXPECT_THAT(start({"--weft-tree", "--weft-host=desktop"}).out, HasSubstr("GTK true, Pango true"));

  scratch.env.emplace_back("LD_DEBUG=files");
  EXPECT_THAT(scratch.weft({"spec", WINDOW_APP, adds}).err,
              AllOf(HasSubstr("libc.so"), Not(HasSubstr("libgtk")), Not(HasSubstr("libpango"))));
}

TEST_F(DesktopApp, SaysThatItHasNoDisplay) {
  const Finished run = start({});
  EXPECT_THAT(run.err, HasSubstr("no-display"));
  EXPECT_EQ(run.code, 1);
}

TEST_F(DesktopApp, SaysThatItsLibraryIsMissing) {
  const Finished run = scratch.run({SAMPLE_APP, "desktop"});
  EXPECT_THAT(run.err, HasSubstr("no-desktop-host: libweft_desktop_host.so"));
  EXPECT_EQ(run.code, 2);
}

TEST_F(DesktopApp, PaintsASnapshot) {
  EXPECT_EQ(start({"--weft-snapshot=light.png"}).code, 0);
  const Bitmap light = picture("light.png");
  EXPECT_EQ(std::pair(light.width, light.height), std::pair(960, 720));
  EXPECT_EQ(corner_of(light), 0xffff0000);

  const Finished run = start({"--weft-snapshot=dark.png", "--weft-dark", "--weft-scale=1.5",
                              "--weft-script=resize:200x100;click:Warn"});
  EXPECT_EQ(run.err, "weft: odd: it is\n");
  const Bitmap dark = picture("dark.png");
  EXPECT_EQ(std::pair(dark.width, dark.height), std::pair(300, 150));
  EXPECT_EQ(corner_of(dark), 0xff0000ff);
}

TEST_F(DesktopApp, RunsAScriptAndThenWaits) {
  EXPECT_THAT(start({"--weft-script=click:Add;key:enter", "--weft-tree", "--weft-wait=0.5"}).out,
              HasSubstr("\"102\""));
  EXPECT_THAT(start({R"(--weft-script=(click (text "Add")))", "--weft-tree", "--weft-wait=.4"}).out,
              HasSubstr("\"1\""));
  EXPECT_THAT(start({"--weft-script=click:Add", "--weft-spec=" + adds}).out,
              HasSubstr(R"(actual:   \"2\")"));
}

TEST_F(DesktopApp, PaintsNothingAfterAFailure) {
  const Finished run = start({"--weft-script=click:Add;click:Ad", "--weft-snapshot=a.png"});
  EXPECT_THAT(run.err, HasSubstr("step:     click:Ad\n"));
  EXPECT_EQ(run.code, 1);
  EXPECT_FALSE(scratch.has("a.png"));

  const Finished unwritable = start({"--weft-snapshot=adds.scm/a.png"});
  EXPECT_THAT(unwritable.err, HasSubstr("not-saved: cannot write adds.scm/a.png"));
  EXPECT_EQ(unwritable.code, 1);
}

TEST_F(DesktopApp, TracesAndReplaysFrames) {
  const Finished run =
      start({"--weft-host=desktop", "--weft-trace", "--weft-bench=2", "--weft-spec=" + adds});
  EXPECT_THAT(run.err,
              ContainsRegex("frame 1: boxes_laid_out=[1-9][0-9]* pixels_painted=921600\n"));
  EXPECT_GT(nlohmann::json::parse(run.out).at("bench").at("counters").at("pixels_painted"), 0);
}

TEST_F(DesktopApp, IsAHostOfWeftSpecAndOfASuite) {
  EXPECT_EQ(scratch.weft({"spec", "--host=desktop", WINDOW_APP, "adds.scm"}).out,
            "PASS adds.scm  adds\n1 passed, 0 failed\n");

  scratch.write("weft.toml",
                "[suite.app]\nkind = 'specs'\nhosts = ['headless', 'desktop']\n"
                "app = '" WINDOW_APP "'\nfiles = '*.scm'\n");
  scratch.write("shot.scm",
                R"((test "shot" (steps (screenshot "a.png") (expect-visible (text "0")))))");
  EXPECT_THAT(scratch.weft({"test"}).out,
              AllOf(HasSubstr("PASS app/desktop/adds  adds\n"),
                    HasSubstr("PASS app/headless/adds  adds (steps not checked on this host: 1)"),
                    EndsWith("\n4 passed, 0 failed, 0 skipped\n")));
  EXPECT_EQ(picture(".weft/screenshots/desktop/a.png").width, 1280);
}

}  // namespace
}  // namespace weft
