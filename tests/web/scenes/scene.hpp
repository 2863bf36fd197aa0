#pragma once

#include <cstdio>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include <weft/html.hpp>
#include <weft/reactive.hpp>
#include <weft/view.hpp>

namespace scenes {

using namespace weft;

/// A small app that shows one behaviour.
struct Scene {
  std::string_view name;
  Element (*make)();
};

extern const std::span<const Scene> event_scenes, field_scenes, runtime_scenes, tree_scenes;

/// An event that a test sends to a scene's root.
using Command = EventType<CustomEvent>;

/// A handler that sets `text` to the command's detail.
inline auto setter(Signal<std::string> text) {
  return [=](const CustomEvent& event) { text.set(event.detail); };
}

/// Tells the test what happened.
void say(const auto&... pieces) { std::puts(concat(pieces...).c_str()); }

inline auto saying(const char* line) {
  return [=] { say(line); };
}

/// The values in a text, between spaces.
template <class T = std::string>
std::vector<T> split(const std::string& text) {
  std::istringstream in(text);
  std::vector<T> values;
  for (T value; in >> value;) values.push_back(value);
  return values;
}

/// Shows `view(word)` for each word of `text`, which is its key.
View each_word(Signal<std::string> text, auto view) {
  return each([=] { return split(text()); }, [](const std::string& word) { return word; },
              [=](Row<std::string> word) { return view(word.peek()); });
}

}  // namespace scenes
