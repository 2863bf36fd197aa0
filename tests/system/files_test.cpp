#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#include <csignal>
#include <random>

#include <weft/base/descriptor.hpp>

#include "app.hpp"

namespace weft::system {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using files::Entry;
using files::LogChunk;
using testing::ElementsAre;
using testing::StartsWith;
using Change = LogChunk::Change;
using State = LogChunk::State;

class Files : public testing::Test {
 protected:
  Files() { fs::create_directory(folder); }

  std::string path(const std::string& name) const { return folder + "/" + name; }
  std::string make(const std::string& name, const std::string& content) const {
    return scratch.write("Año nuevo/" + name, content);
  }
  void append(const std::string& name, const std::string& text) const {
    std::ofstream(path(name), std::ios::app | std::ios::binary) << text;
  }

  const Scratch scratch;
  const std::string folder = scratch.path("Año nuevo");
};

TEST_F(Files, AnyBytesAreWrittenAndReadBackWithProgress) {
  App app;
  const std::string bytes = binary(9'000'001);
  EXPECT_EQ(outcome(app.wait(files::write(path("café au lait"), bytes))), "done");
  EXPECT_TRUE(contents_of(path("café au lait")) == bytes);

  const auto read = app.start(files::read_bytes(path("café au lait")));
  bool was_partway = false;
  effect([&] { was_partway |= read.progress() > 0 && read.progress() < 1; });
  EXPECT_TRUE(app.finish(read) == bytes);
  EXPECT_TRUE(was_partway);
  EXPECT_THAT(names_in(folder), ElementsAre("café au lait"));
}

TEST_F(Files, TextIsCheckedAndLosesOnlyItsByteOrderMark) {
  App app;
  EXPECT_EQ(app.wait(files::read_text(make("a", "\uFEFFé\r\n"))), "é\r\n");
  EXPECT_EQ(app.wait(files::read_text(make("b", ""))), "");
  EXPECT_EQ(outcome(app.wait(files::read_text(make("c", "\xE9")))), "invalid-utf8: " + path("c"));
}

TEST_F(Files, AWholeReadHasALimitEvenWhereTheStatedSizeIsWrong) {
  App app;
  EXPECT_EQ(app.wait(files::read_bytes(make("a", "12345"), 5)), "12345");
  EXPECT_EQ(app.wait(files::read_bytes(path("a"), SIZE_MAX)), "12345");
  EXPECT_EQ(outcome(app.wait(files::read_bytes(path("a"), 4))),
            "resource-limit: " + path("a") + " has more than 4 bytes");
  EXPECT_EQ(app.wait(files::read_bytes("/proc/self/cmdline")), contents_of("/proc/self/cmdline"));
  EXPECT_THAT(outcome(app.wait(files::read_bytes("/proc/self/cmdline", 4))),
              StartsWith("resource-limit"));
}

TEST_F(Files, RangesComeFromAFileOfAnySize) {
  constexpr std::uint64_t far = std::uint64_t{6} << 30;
  fs::resize_file(make("sparse", "start"), far);
  append("sparse", "the end");
  const std::string file = path("sparse");
  App app;
  EXPECT_EQ(app.wait(files::read_range(file, 1, 3)), "tar");
  EXPECT_EQ(app.wait(files::read_range(file, far - 1, 4)), std::string("\0the", 4));
  EXPECT_EQ(app.wait(files::read_range(file, far + 4, SIZE_MAX)), "end");
  EXPECT_EQ(app.wait(files::read_range(file, far + 7, 9)), "");
  EXPECT_EQ(app.wait(files::read_range(file, UINT64_MAX, 9)), "");
  EXPECT_EQ(app.wait(files::read_range(file, 0, 0)), "");
  EXPECT_THAT(outcome(app.wait(files::read_bytes(file))), StartsWith("resource-limit"));
  EXPECT_EQ(app.wait(files::list(folder))->at(0).size, far + 7);
}

TEST_F(Files, FailuresNameThePath) {
  App app;
  fs::create_symlink("loop", path("loop"));
  EXPECT_EQ(outcome(app.wait(files::read_text(path("none")))),
            "not-found: " + path("none") + ": No such file or directory");
  EXPECT_EQ(outcome(app.wait(files::write(path("none/a"), ""))),
            "not-found: " + path("none/a") + ": No such file or directory");
  EXPECT_EQ(outcome(app.wait(files::write(folder, ""))),
            "invalid-path: " + folder + ": Is a directory");
  EXPECT_EQ(outcome(app.wait(files::list(make("a", "")))),
            "invalid-path: " + path("a") + ": Not a directory");
  EXPECT_THAT(outcome(app.wait(files::write(path("loop"), ""))), StartsWith("invalid-path"));
  EXPECT_THAT(outcome(app.wait(files::read_text("a"))), StartsWith("invalid-path"));
}

TEST_F(Files, PipesAndDevicesAreRefusedAtOnce) {
  checked(mkfifo(path("pipe").c_str(), 0600), "mkfifo");
  const std::string pipe = path("pipe");
  const std::string refused =
      "invalid-path: " + pipe + " is a pipe, socket or device, and not a file";
  App app;
  EXPECT_EQ(outcome(app.wait(files::read_bytes(pipe))), refused);
  EXPECT_EQ(outcome(app.wait(files::read_range(pipe, 0, 1))), refused);
  EXPECT_EQ(outcome(app.wait(files::preview(pipe))), refused);
  EXPECT_EQ(outcome(app.wait(files::read_log(pipe))), refused);
  EXPECT_EQ(outcome(app.wait(files::write(pipe, "a"))), refused);
  EXPECT_THAT(outcome(app.wait(files::list(pipe))), StartsWith("invalid-path"));
  EXPECT_THAT(outcome(app.wait(files::read_bytes("/dev/zero"))), StartsWith("invalid-path"));
  EXPECT_TRUE(fs::is_fifo(pipe));
}

TEST_F(Files, AWriteKeepsTheModeAndFollowsLinks) {
  fs::permissions(make("real/plan", "old"), fs::perms{0741});
  fs::create_symlink("real/plan", path("near"));
  fs::create_symlink(path("near"), path("far"));
  fs::create_symlink("real/new", path("dangling"));
  const mode_t mask = umask(027);
  App app;
  EXPECT_EQ(outcome(app.wait(files::write(path("far"), "new"))), "done");
  EXPECT_EQ(outcome(app.wait(files::write(path("dangling"), "made"))), "done");
  umask(mask);

  EXPECT_EQ(contents_of(path("real/plan")), "new");
  EXPECT_EQ(mode_of(path("real/plan")), 0741);
  EXPECT_EQ(contents_of(path("real/new")), "made");
  EXPECT_EQ(mode_of(path("real/new")), 0640);
  for (const char* link : {"near", "far", "dangling"}) EXPECT_TRUE(fs::is_symlink(path(link)));
}

TEST_F(Files, AWriteKeepsExtendedAttributes) {
  const std::string file = make("plan", "old");
  if (setxattr(file.c_str(), "user.tag", "red", 3, 0) != 0) {
    GTEST_SKIP() << "the temporary folder has no extended attributes";
  }
  App app;
  EXPECT_EQ(outcome(app.wait(files::write(file, "new"))), "done");
  char tag[8] = {};
  getxattr(file.c_str(), "user.tag", tag, sizeof tag);
  EXPECT_STREQ(tag, "red");
}

TEST_F(Files, AWriteThatIsKilledMidwayLeavesTheOldContent) {
  const std::string file = make("plan", "old");
  EXPECT_EQ(in_child([&] {
              limit_file_size(500'000);
              std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
              std::ignore = App().wait(files::write(file, binary(1'000'000)));
            }),
            concat("signal ", SIGKILL));
  EXPECT_EQ(contents_of(file), "old");
  EXPECT_EQ(fs::file_size(path(names_in(folder).at(0))), 500'000) << "the draft";
}

TEST_F(Files, AWriteThatFailsMidwayLeavesTheOldContentAndNoDraft) {
  const std::string file = make("plan", "old");
  EXPECT_EQ(in_child([&] {
              limit_file_size(5'000'000);
              std::signal(SIGXFSZ, SIG_IGN);
              EXPECT_EQ(outcome(App().wait(files::write(file, binary(6'000'000)))),
                        "resource-limit: " + file + ": File too large");
            }),
            "exit 0");
  EXPECT_EQ(contents_of(file), "old");
  EXPECT_THAT(names_in(folder), ElementsAre("plan"));
}

TEST_F(Files, PermissionsAreRespected) {
  fs::permissions(make("read-only", "old"), fs::perms{0444});
  fs::permissions(make("secret", "old"), fs::perms::none);
  fs::create_directory(path("private"));
  fs::permissions(path("private"), fs::perms{0300});
  const auto as_user = [&] {
    become_ordinary_user();
    App app;
    const auto denied = StartsWith("permission-denied");
    EXPECT_THAT(outcome(app.wait(files::write(path("read-only"), "new"))), denied);
    EXPECT_THAT(outcome(app.wait(files::read_text(path("secret")))), denied);
    EXPECT_THAT(outcome(app.wait(files::list(path("private")))), denied);
    EXPECT_EQ(app.wait(files::scan(folder))->size(), 3);
  };
  EXPECT_EQ(in_child(as_user), "exit 0");
  EXPECT_EQ(contents_of(path("read-only")), "old");
  fs::permissions(path("private"), fs::perms::owner_all);
}

TEST_F(Files, QuittingLosesNoWrite) {
  {
    App app;
    app.start(files::write(path("large"), binary(5'000'000)));
    app.start(files::write(path("queued"), "behind it"));
  }
  EXPECT_EQ(fs::file_size(path("large")), 5'000'000);
  EXPECT_EQ(contents_of(path("queued")), "behind it");
}

TEST_F(Files, RequestsForOneFileKeepTheirOrderUnderAnyName) {
  fs::create_symlink(make("plan", "0"), path("link"));
  const std::string names[] = {path("plan"), path("link"), path("./plan")};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  App app;
  std::string model = "0";
  std::vector<std::pair<Task<std::string>, std::string>> reads;
  for (int step = 0; step < 100; ++step) {
    const std::string& name = names[random() % 3];
    if (random() % 3 == 0) {
      app.start(files::write(name, model = concat(step)));
    } else {
      reads.emplace_back(app.start(files::read_text(name)), model);
    }
  }
  for (const auto& [read, expected] : reads) EXPECT_EQ(app.finish(read), expected);
}

TEST_F(Files, ListAndScanGiveKindsAndSizesWithoutFollowingLinks) {
  make("b é.txt", "12345");
  make("a/deep/c", "1");
  make("latin \xE9", "");
  fs::create_symlink("..", path("a/up"));
  checked(mkfifo(path("pipe").c_str(), 0600), "mkfifo");
  using enum Entry::Kind;
  const Entry a{directory, path("a")}, b{file, path("b é.txt"), 5};
  const Entry latin{file, path("latin \uFFFD")}, pipe{other, path("pipe")};

  App app;
  EXPECT_THAT(*app.wait(files::list(folder + "/", 4)), ElementsAre(a, b, latin, pipe));
  EXPECT_THAT(*app.wait(files::scan(folder)),
              ElementsAre(a, Entry{directory, path("a/deep")}, Entry{file, path("a/deep/c"), 1},
                          Entry{symbolic_link, path("a/up"), 2}, b, latin, pipe));
  EXPECT_EQ(outcome(app.wait(files::scan(folder, 6))),
            "resource-limit: " + folder + " has more than 6 entries");
}

TEST_F(Files, APreviewEndsAtAWholeCharacter) {
  const std::string almost(port::chunk_size - 1, 'a');
  App app;
  EXPECT_TRUE(app.wait(files::preview(make("a", almost + "é"))) == files::Preview(almost, true));
  EXPECT_TRUE(app.wait(files::preview(make("b", almost + "e"))) ==
              files::Preview(almost + "e", false));
}

/// Reads a log on from where it last stopped.
struct LogReader {
  std::tuple<std::string, Change, State> next() {
    const LogChunk chunk = app.wait(files::read_log(path, position)).value();
    position = chunk.next;
    return {chunk.text, chunk.change, chunk.state};
  }

  std::string path;
  std::optional<files::LogPosition> position;
  App app = App();
};

using testing::FieldsAre;

TEST_F(Files, ALogIsReadInWholeCharacters) {
  LogReader log{make("log", "\uFEFFup \xE2\x82")};
  EXPECT_THAT(log.next(), FieldsAre("up ", Change::initial, State::partial_utf8));
  EXPECT_THAT(log.next(), FieldsAre("", Change::continued, State::partial_utf8));
  append("log", "\xAC \xFF\n");
  EXPECT_THAT(log.next(), FieldsAre("€ \uFFFD\n", Change::continued, State::at_end));

  const std::string almost(port::chunk_size - 1, 'a');
  append("log", almost + "é");
  EXPECT_THAT(log.next(), FieldsAre(almost, Change::continued, State::more));
  EXPECT_THAT(log.next(), FieldsAre("é", Change::continued, State::at_end));
}

TEST_F(Files, ARotatedLogIsReadToItsEndFirst) {
  LogReader log{make("log", "one\n")};
  log.next();
  append("log", "two\n");
  fs::rename(path("log"), path("log.1"));
  make("log", "three\n");
  EXPECT_THAT(log.next(), FieldsAre("two\n", Change::continued, State::more));
  EXPECT_THAT(log.next(), FieldsAre("three\n", Change::rotated, State::at_end));

  fs::remove(path("log"));
  make("log", "three\nagain\n");
  EXPECT_THAT(log.next(), FieldsAre("three\nagain\n", Change::rotated, State::at_end));
}

TEST_F(Files, ATruncationIsSeenEvenOnceTheLogHasGrownBack) {
  LogReader log{make("log", "first line\n")};
  log.next();
  make("log", "short\n");
  EXPECT_THAT(log.next(), FieldsAre("short\n", Change::truncated, State::at_end));
  make("log", "longer than before\n");
  EXPECT_THAT(log.next(), FieldsAre("longer than before\n", Change::truncated, State::at_end));
}

TEST_F(Files, ALogsPositionOutlastsTheApp) {
  const files::LogPosition end = App().wait(files::read_log(make("log", "one\n")))->next;
  append("log", "two\n");
  EXPECT_THAT(LogReader(path("log"), end).next(),
              FieldsAre("two\n", Change::continued, State::at_end));
  make("log", "1\n");
  EXPECT_THAT(LogReader(path("log"), end).next(),
              FieldsAre("1\n", Change::truncated, State::at_end));
}

TEST_F(Files, FollowingWaitsOutTheGapInARotation) {
  App app;
  std::string text;
  const auto follow = app.start(
      files::follow_log(make("log", "one\n"), [&](const LogChunk& chunk) { text += chunk.text; }));
  // A later file request ends after the follower's, which is then in its pause.
  const auto look = [&] {
    app.advance(250ms);
    std::ignore = app.wait(files::list(folder));
  };
  look();
  fs::rename(path("log"), path("log.1"));
  look();
  append("log.1", "two\n");
  look();
  make("log", "three\n");
  look();
  look();
  EXPECT_EQ(text, "one\ntwo\nthree\n");
  EXPECT_TRUE(follow.loading());
}

/// With an xdg-open of the test's own, and nothing else, on PATH.
class Opening : public Files {
 protected:
  void mock(const std::string& script) const {
    scratch.write("bin/xdg-open", "#!/bin/sh\n" + script);
  }

  const Variable search_path{"PATH", scratch.path("bin")};
};

TEST_F(Opening, ThePathIsOneArgumentAndTheFileHasBeenWritten) {
  mock(R"(read -r line <"$1"; printf '%s|' "$#" "$1" "$line" >"$0.log")");
  const std::string file = path("a; $(b) 'c'.txt");
  App app;
  app.start(files::write(file, "saved\n"));
  EXPECT_EQ(outcome(app.wait(files::open(file))), "done");
  EXPECT_EQ(contents_of(scratch.path("bin/xdg-open.log")), "1|" + file + "|saved|");
}

TEST_F(Opening, FailuresAreReported) {
  App app;
  const std::string file = make("plan", "");
  EXPECT_EQ(outcome(app.wait(files::open(file))), "unavailable: there is no xdg-open on PATH");
  mock("exit 3");
  EXPECT_EQ(outcome(app.wait(files::open(file))), "unavailable: no app opens " + file);
  mock("exit 4");
  EXPECT_EQ(outcome(app.wait(files::open(file))), "io: xdg-open could not open " + file);
  EXPECT_THAT(outcome(app.wait(files::open(path("none")))), StartsWith("not-found"));
}

TEST_F(Opening, AnOpenerThatLastsAsLongAsItsAppIsNotWaitedFor) {
  const std::string gate = scratch.path("bin/xdg-open.gate");
  mock(R"(read -r line <"$0.gate")");
  checked(mkfifo(gate.c_str(), 0600), "mkfifo");
  App app;
  const auto opening = app.start(files::open(folder));
  std::ignore = app.wait(files::list(folder));
  const Descriptor holds_it(open(gate.c_str(), O_WRONLY | O_CLOEXEC));
  app.advance(999ms);
  EXPECT_TRUE(opening.loading());
  app.advance(1ms);
  EXPECT_TRUE(opening.done());
}

}  // namespace
}  // namespace weft::system
