#pragma once

#include <string>

#include <weft/bundle/bundle.hpp>

#include "tools.hpp"

namespace weft::bundle {

/// An app's desktop packages.
class Packages {
 public:
  /// Throws for any fault that can be found before the app is built.
  Packages(const workshop::App& app, const Options& options, const Bench& in_project);

  bool lacks_maintainer() const;

  /// The .tar.gz and the .deb, by name.
  Contents make(const Bench& bench) const;

 private:
  const workshop::App& app_;
  Path project_;
  bool deb_;
  std::string name_;
  std::string maintainer_;
};

}  // namespace weft::bundle
