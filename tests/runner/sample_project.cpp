#include "runner/sample_project.hpp"

#include <fstream>

#include <weft/runner/stream.hpp>

namespace weft::runner {

Strings SampleProject::statuses(const std::string& stream) const {
  std::ifstream in(path(stream));
  StreamReader reader(in, stream);
  Strings found;
  while (const auto report = reader.next()) {
    found.push_back(report->id.name + ' ' + std::string(name_of(report->outcome.status)));
  }
  EXPECT_TRUE(reader.ended()) << stream;
  std::ranges::sort(found);
  return found;
}

}  // namespace weft::runner
