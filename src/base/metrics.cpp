#include <weft/base/meter.hpp>
#include <weft/base/metrics.hpp>

namespace weft {

constinit thread_local Metrics detail::counters;
constinit thread_local Meter meter;

}  // namespace weft
