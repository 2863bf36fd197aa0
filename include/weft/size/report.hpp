#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <weft/runner/files.hpp>

namespace weft::size {

using runner::Path;
/// Signed, since sizes are subtracted.
using Bytes = std::int64_t;

/// "412 bytes", "17.0 KB" or "1.25 MB". A KB is 1,024 bytes.
std::string amount(Bytes bytes);

struct Section {
  std::string name;
  Bytes bytes = 0;
};

/// The app, a part of Weft or a part of a library.
struct Owner {
  std::string name;
  Bytes bytes = 0;
  Bytes download = 0;  ///< an estimate
};

/// The functions or data that share a name, as overloads and a template's instances do.
struct Symbol {
  std::string name;
  std::string owner;
  Bytes bytes = 0;
  std::int64_t count = 0;
};

struct File {
  std::string name;
  Bytes bytes = 0;
  Bytes download = 0;
  /// For a module or a program, largest first. The sections add up to the file, and so do the
  /// owners, unless it has no names.
  std::vector<Section> sections;
  std::vector<Owner> owners;
  std::vector<Symbol> symbols;
};

enum class Host : std::uint8_t { web, desktop };

constexpr const char* name_of(Host host) { return host == Host::web ? "web" : "desktop"; }

/// What one app ships to one host.
struct Subject {
  std::string name;
  Host host = Host::web;
  std::vector<File> files;

  Bytes bytes() const;
  Bytes download() const;
  /// That of its Wasm and JavaScript alone.
  Bytes code_download() const;
};

using Report = std::vector<Subject>;

/// Users store these, so docs/size.md is a promise about the format.
std::string to_json(const Report& report);
Report read_report(const Path& file);

}  // namespace weft::size
