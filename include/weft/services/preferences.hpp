#pragma once

#include <string_view>

/// What the user has asked of the browser or the desktop.
namespace weft {

/// Each is reactive. Colours and animations follow these by themselves, so they are for what an app
/// does besides.
///
///     ui::image("Map", [] { return prefers_dark() ? "night.png" : "day.png"; })
bool prefers_dark();
bool prefers_high_contrast();
bool prefers_reduced_motion();

namespace port {

/// The same, as a host keeps them.
struct Preferences {
  bool dark = false, high_contrast = false, reduced_motion = false;  ///< whether each is asked for

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// One of them.
struct Preference {
  std::string_view name;     ///< in a request, and in a spec
  bool Preferences::* flag;  ///< where a host keeps it
};

/// All of them.
inline constexpr Preference preferences[] = {{"dark", &Preferences::dark},
                                             {"high-contrast", &Preferences::high_contrast},
                                             {"reduced-motion", &Preferences::reduced_motion}};

/// The one of this name, which must be among those.
constexpr const Preference& preference_named(std::string_view name) {
  const Preference* found = preferences;
  while (found->name != name && found != std::end(preferences) - 1) ++found;
  return *found;
}

}  // namespace port
}  // namespace weft
