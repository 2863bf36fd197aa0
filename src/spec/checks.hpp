#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include <weft/spec/driver.hpp>
#include <weft/spec/spec.hpp>

/// The steps that only look. Each throws a `Mismatch` if what it sees is wrong.
namespace weft::spec {

enum class Seen : bool { no, yes };

Seen check_page(const Driver& driver, const Step& step);

/// The metrics as they stood at one moment.
class Mark {
 public:
  explicit Mark(const Driver& driver);

  /// Nothing if the driver cannot observe the metric.
  std::optional<std::int64_t> delta(const Driver& driver, std::string_view metric) const;

 private:
  std::map<std::string_view, std::optional<std::int64_t>> readings_;
};

Seen check_work(const Driver& driver, const Step& step, Mark& mark);

}  // namespace weft::spec
