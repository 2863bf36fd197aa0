// layout-conformance FILE...: holds the layout module to boxes that a browser measured.

#include <cstdio>
#include <exception>
#include <span>

#include "case.hpp"

namespace {

constexpr int exit_misses = 1;
constexpr int exit_bad_input = 2;

struct Tally {
  int passed = 0;
  int failed = 0;
};

/// Returns whether the file could be read.
bool run_file(const char* path, Tally& tally) {
  pugi::xml_document document;
  const auto parsed = document.load_file(path, pugi::parse_default | pugi::parse_trim_pcdata);
  if (!parsed) {
    std::fprintf(stderr, "layout-conformance: %s: %s", path, parsed.description());
    if (parsed.offset > 0) std::fprintf(stderr, " at byte %td", parsed.offset);
    std::fputc('\n', stderr);
    return false;
  }
  const auto tests = document.select_nodes("/test | /tests/test");
  if (tests.empty()) std::fprintf(stderr, "layout-conformance: %s: it holds no <test>\n", path);
  for (const pugi::xpath_node test : tests) {
    try {
      weft::layout::conformance::check(test.node());
      ++tally.passed;
    } catch (const std::exception& miss) {
      std::printf("%s: %s\n", test.node().attribute("name").as_string("(unnamed)"), miss.what());
      ++tally.failed;
    }
  }
  return !tests.empty();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    std::fputs("usage: layout-conformance FILE...\n", stderr);
    return exit_bad_input;
  }
  Tally tally;
  for (const char* path : std::span(argv + 1, argv + argc)) {
    if (!run_file(path, tally)) return exit_bad_input;
  }
  std::printf("%d passed, %d failed\n", tally.passed, tally.failed);
  return tally.failed == 0 ? 0 : exit_misses;
}
