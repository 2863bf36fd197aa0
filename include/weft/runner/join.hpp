#pragma once

#include <iosfwd>
#include <string>
#include <vector>

/// `weft fold` and `weft aggregate`. Each returns its exit status, and throws on malformed input.
namespace weft::runner {

struct FoldOptions {
  std::string lock;
  bool json = false;
};

int fold(const FoldOptions& options, std::istream& stream, std::ostream& out);

/// An empty path means that the option was not given.
struct AggregateOptions {
  std::string lock;
  std::string targets;
  std::vector<std::string> streams;
  std::string known_failures;
  std::string markdown, html, junit;
  bool json = false;
};

int aggregate(const AggregateOptions& options, std::ostream& out);

}  // namespace weft::runner
