// What a window's links and images lead to.

#include <filesystem>

#include <weft/base/asset_folder.hpp>
#include <weft/base/error.hpp>
#include <weft/system/assets.hpp>

#include "app.hpp"

namespace weft::system {
namespace {

class Links : public testing::Test, WarningSink {
 protected:
  std::string address_after(std::string_view link) {
    app.native.follow_link(link);
    app.native.dispatch();
    return location().address();
  }

  const Scratch scratch;
  const Variable search_path{"PATH", scratch.path("bin")};
  std::vector<std::string> warnings;
  App app;

 private:
  void receive(const Diagnostic& warning) noexcept override {
    warnings.emplace_back(warning.text());
  }
};

TEST_F(Links, AnAddressWithinTheAppBecomesItsLocation) {
  EXPECT_EQ(location().address(), "/");
  EXPECT_EQ(address_after("#/active"), "/#/active");
  EXPECT_EQ(address_after("/posts/1?a=b:c"), "/posts/1?a=b:c");
  EXPECT_EQ(address_after("2"), "/posts/2");
  EXPECT_EQ(address_after("../about us"), "/about%20us");
  EXPECT_EQ(address_after("/about us"), "/about%20us");
  go_back();
  app.native.run_until([] { return location().path != "/about%20us"; });
  EXPECT_EQ(location().address(), "/posts/2");
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Links, OnlyWebAndMailUrlsGoToTheSystem) {
  scratch.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" >>\"$0.log\"; exit 3");
  for (const auto* link : {"file:///plan.txt", "javascript:go()", "//example.com/"}) {
    EXPECT_EQ(address_after(link), "/");
    EXPECT_THAT(std::exchange(warnings, {}),
                testing::ElementsAre(testing::StartsWith(concat("bad-link: ", link, " is not"))));
  }
  for (const auto* link : {"http://example.com/a b", "HTTPS://example.com", "mailto:a@b.test"}) {
    app.native.follow_link(link);
    app.native.run_until([&] { return !warnings.empty(); });
    EXPECT_THAT(std::exchange(warnings, {}),
                testing::ElementsAre(concat("bad-link: no app opens ", link)));
  }
  EXPECT_EQ(contents_of(scratch.path("bin/xdg-open.log")),
            "http://example.com/a b\nHTTPS://example.com\nmailto:a@b.test\n");
}

TEST_F(Links, AMissingOpenerIsAWarning) {
  app.native.follow_link("https://example.com/");
  EXPECT_THAT(warnings, testing::ElementsAre("bad-link: there is no xdg-open on PATH"));
}

TEST_F(Links, AnAssetGoesToTheSystem) {
  scratch.write("bin/xdg-open", "#!/bin/sh\nexit 3");
  const std::string manual = asset_folder() + "manual #2.pdf";
  EXPECT_EQ(address_after(manual), "/");
  app.native.run_until([&] { return !warnings.empty(); });
  EXPECT_THAT(warnings, testing::ElementsAre("bad-link: no app opens " + manual));
}

TEST(Assets, HttpReadsThemAndNoOtherFile) {
  namespace fs = std::filesystem;
  const Scratch scratch;
  scratch.write("files/a b.json", "[1]");
  scratch.write("secret", "");
  const std::string folder = asset_folder();
  const fs::path link = fs::path(folder).parent_path();
  fs::remove(link);
  fs::create_directory_symlink(scratch.path("files"), link);

  App app;
  const auto status_of = [&](http::Request request) {
    const auto response = app.wait(http::send(std::move(request)));
    return response ? concat(response->status, " ", response->body) : "failed";
  };
  EXPECT_EQ(status_of({.url = folder + "a b.json"}), "200 [1]");
  EXPECT_EQ(status_of({.url = folder + "none.json"}), "404 ");
  EXPECT_EQ(status_of({.method = "PUT", .url = folder + "a b.json"}), "405 ");
  EXPECT_EQ(status_of({.url = folder + "a b.json", .size_limit = 2}), "failed");
  EXPECT_EQ(status_of({.url = folder + "../secret"}), "failed");
  EXPECT_EQ(status_of({.url = scratch.path("secret")}), "failed");
  fs::remove(link);
}

TEST(Assets, DataUrlsAreDecoded) {
  EXPECT_EQ(load_asset("data:image/svg+xml,%3Csvg a='1,2'/>"), "<svg a='1,2'/>");
  EXPECT_EQ(load_asset("DATA:image/png;BASE64,AP/+ YQ%3D%3D"), std::string("\0\xFF\xFE"
                                                                           "a",
                                                                           4));
  EXPECT_EQ(load_asset("data:;base64,YWI"), "ab");
  EXPECT_EQ(load_asset("data:;base64,"), "");
  for (const auto* broken : {"data:image/png", "data:;base64,YW*j", "data:;base64,YWJjZ"}) {
    EXPECT_EQ(load_asset(broken), std::nullopt) << broken;
  }
}

TEST(Assets, APathIsAbsoluteOrFromTheProgramsFolder) {
  namespace fs = std::filesystem;
  const Scratch scratch;
  const std::string file = scratch.write("é 1.png", "pixels");
  EXPECT_EQ(load_asset(file), "pixels");
  const fs::path program = fs::read_symlink("/proc/self/exe");
  EXPECT_EQ(load_asset(fs::relative(file, program.parent_path()).string()), "pixels");

  EXPECT_EQ(load_asset(scratch.path("none.png")), std::nullopt);
  EXPECT_EQ(load_asset(scratch.path("")), std::nullopt);
  fs::resize_file(file, largest_asset + 1);
  EXPECT_EQ(load_asset(file), std::nullopt);
}

}  // namespace
}  // namespace weft::system
