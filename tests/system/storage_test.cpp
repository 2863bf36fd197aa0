#include <csignal>

#include "app.hpp"

namespace weft::system {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::size_t quota = std::size_t{5} << 20;

struct Warnings : WarningSink {
  void receive(const Diagnostic& warning) noexcept override { texts.emplace_back(warning.text()); }

  std::vector<std::string> texts;
};

std::string value_of(std::string_view key, Storage storage = local_storage) {
  const auto stored = storage.get(key);
  return stored ? stored->value_or("none") : stored.error().message();
}

class Stored : public testing::Test {
 protected:
  void make_file(const std::string& text) const {
    scratch.write("mes données/notes/weft-storage.json", text);
  }

  const Scratch scratch;
  const Variable home{"XDG_DATA_HOME", scratch.path("mes données")};
  const std::string folder = scratch.path("mes données/notes");
  const std::string file = folder + "/weft-storage.json";
};

TEST_F(Stored, LocalOutlastsTheAppAndSessionDoesNot) {
  const std::string text("é \"\\\r\n\0😀", 12);
  {
    const App app;
    EXPECT_TRUE(local_storage.set(text, text) && local_storage.set("", ""));
    EXPECT_TRUE(local_storage.set("gone", "soon") && local_storage.remove("gone"));
    EXPECT_TRUE(session_storage.set("tab", "2"));
    EXPECT_EQ(value_of("tab", session_storage), "2");
    EXPECT_EQ(value_of("tab"), "none");
  }
  {
    const App other("other");
    EXPECT_EQ(value_of(text), "none");
  }
  const App again;
  EXPECT_EQ(value_of(text), text);
  EXPECT_EQ(value_of(""), "");
  EXPECT_EQ(value_of("gone"), "none");
  EXPECT_EQ(value_of("tab", session_storage), "none");
}

TEST_F(Stored, TheFileIsVersionedPrivateAndMadeOnlyByAWrite) {
  const App app;
  EXPECT_EQ(value_of("a"), "none");
  EXPECT_FALSE(fs::exists(folder));
  EXPECT_TRUE(local_storage.set("a", "1"));
  EXPECT_EQ(contents_of(file), "{\"format\":\"weft/storage/v1\",\"values\":{\"a\":\"1\"}}\n");
  EXPECT_EQ(mode_of(file), 0600);
  EXPECT_EQ(mode_of(folder), 0700);

  make_file("\uFEFF{\r\n\"values\": {\"a\": \"edited\"}, \"format\": \"weft/storage/v1\"}\r\n");
  EXPECT_EQ(value_of("a"), "edited");
}

TEST_F(Stored, WithoutAnAbsoluteDataHomeItIsUnderHome) {
  const Variable relative("XDG_DATA_HOME", "data");
  const Variable user("HOME", scratch.path("me"));
  const App app;
  EXPECT_TRUE(local_storage.set("a", "1"));
  EXPECT_TRUE(fs::exists(scratch.path("me/.local/share/notes/weft-storage.json")));
}

TEST_F(Stored, AWritePastTheQuotaChangesNothing) {
  const App app;
  for (const Storage storage : {local_storage, session_storage}) {
    EXPECT_TRUE(storage.set("a", "1") && storage.set("b", std::string(quota - 3, 'x')));
    EXPECT_EQ(outcome(storage.set("a", "22")),
              "resource-limit: storage holds at most 5242880 bytes");
    EXPECT_EQ(value_of("a", storage), "1");
    EXPECT_TRUE(storage.remove("b") && storage.set("a", "22"));
  }
}

TEST_F(Stored, AWriteThatTheDiskRefusesChangesNothingAndPersistSaysSo) {
  const auto with_little_room = [&] {
    limit_file_size(100'000);
    std::signal(SIGXFSZ, SIG_IGN);
    const App app;
    const auto draft = signal("");
    const StorageFailure failure = persist("draft", draft);
    draft.set("short");
    const std::string before = contents_of(file);

    draft.set(std::string(200'000, 'x'));
    EXPECT_EQ(failure().value().kind, Kind::resource_limit);
    EXPECT_EQ(value_of("draft"), "\"short\"");
    EXPECT_EQ(contents_of(file), before);
    EXPECT_THAT(names_in(folder), ElementsAre("weft-storage.json"));

    draft.set("fits");
    EXPECT_EQ(failure(), std::nullopt);
  };
  EXPECT_EQ(in_child(with_little_room), "exit 0");
  EXPECT_THAT(contents_of(file), HasSubstr("fits"));
}

TEST_F(Stored, WithNowhereToKeepItItIsUnavailableAndTheAppGoesOn) {
  const auto expect_unavailable = [](const std::string& name, const std::string& cause) {
    App app(name);
    const auto count = signal(1);
    const StorageFailure failure = persist("count", count);
    count.set(2);
    app.native.dispatch();
    EXPECT_EQ(count(), 2);
    EXPECT_EQ(failure().value().kind, Kind::unavailable);
    EXPECT_THAT(failure().value().detail, HasSubstr(cause));
    EXPECT_TRUE(session_storage.set("a", "1"));
  };
  expect_unavailable("../notes", "cannot name a folder");
  scratch.write("mes données", "a file is in the way");
  expect_unavailable("notes", "Not a directory");
  const Variable no_data("XDG_DATA_HOME", std::nullopt), no_home("HOME", std::nullopt);
  expect_unavailable("notes", "neither XDG_DATA_HOME nor HOME");
}

TEST_F(Stored, AFileThatCannotBeReadIsLeftAlone) {
  make_file("unknown");
  fs::permissions(file, fs::perms::owner_write);
  const auto as_user = [&] {
    become_ordinary_user();
    const App app;
    EXPECT_EQ(outcome(local_storage.set("a", "1")), "unavailable: " + file + ": Permission denied");
  };
  EXPECT_EQ(in_child(as_user), "exit 0");
  fs::permissions(file, fs::perms::owner_all);
  EXPECT_EQ(contents_of(file), "unknown");
}

TEST_F(Stored, EachDamagedFileIsSetAsideWhole) {
  const std::string damaged[] = {R"({"format":"weft/storage/v1","values":{"a":"1)",
                                 R"({"format":"weft/storage/v1","values":{"a":1}})",
                                 R"({"format":"weft/storage/v1"})",
                                 "{}",
                                 "",
                                 binary(300)};
  const Warnings warnings;
  for (const std::string& text : damaged) {
    make_file(text);
    const App app;
    EXPECT_TRUE(local_storage.set("b", "2"));
    EXPECT_EQ(value_of("a"), "none");
    EXPECT_EQ(value_of("b"), "2");
  }
  ASSERT_EQ(warnings.texts.size(), std::size(damaged));
  for (std::size_t index = 0; index < std::size(damaged); ++index) {
    const std::string aside = file + ".damaged" + (index > 0 ? concat('.', index + 1) : "");
    EXPECT_TRUE(fs::exists(aside));
    EXPECT_EQ(contents_of(aside), damaged[index]);
    EXPECT_THAT(warnings.texts[index],
                StartsWith("damaged-storage: the file is now " + aside + ","));
  }
}

TEST_F(Stored, AFileOfALaterVersionIsLeftAlone) {
  const std::string later = R"({"format":"weft/storage/v2","values":[1]})";
  make_file(later);
  const App app;
  const std::string refused =
      "unavailable: " + file + " is weft/storage/v2, but this app reads weft/storage/v1";
  EXPECT_EQ(value_of("a"), refused);
  EXPECT_EQ(outcome(local_storage.set("a", "1")), refused);
  EXPECT_EQ(contents_of(file), later);
}

TEST_F(Stored, ProcessesThatWriteAtOnceLoseNothing) {
  constexpr int processes = 4, keys = 25;
  std::vector<pid_t> children(processes);
  for (int process = 0; process < processes; ++process) {
    children[process] = start_child([&] {
      const App app;
      for (int key = 0; key < keys; ++key) {
        EXPECT_EQ(outcome(local_storage.set(concat(process * keys + key), "set")), "done");
      }
    });
  }
  for (const pid_t child : children) EXPECT_EQ(ending_of(child), "exit 0");
  const App app;
  for (int key = 0; key < processes * keys; ++key) EXPECT_EQ(value_of(concat(key)), "set") << key;
}

TEST_F(Stored, PersistHearsOfAnotherInstancesChangeToItsKey) {
  App app;
  int loads = 0;
  const auto count = signal(0);
  persist("count", count, [&](int value) {
    ++loads;
    count.set(value);
  });
  NativePort other({.app = "notes"});
  const auto other_sets = [&](std::string_view key, std::string_view value) {
    const std::string_view fields[] = {"local", key, value};
    EXPECT_EQ(outcome(answer_of(other.call({port::storage_set, "", fields}))), "done");
  };

  count.set(1);
  other_sets("unrelated", "3");
  app.native.dispatch();
  EXPECT_EQ(loads, 0);

  other_sets("count", "7");
  app.native.run_until([&] { return count() == 7; });
  EXPECT_EQ(loads, 1);
}

}  // namespace
}  // namespace weft::system
