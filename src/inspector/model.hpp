#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <weft/base/geometry.hpp>
#include <weft/reactive/signal.hpp>
#include <weft/view/box.hpp>

/// The inspector's panel shows what a host reads of an app, and says what to read next. On the web
/// these structs cross as JSON: see page.js.
namespace weft::inspector {

/// Names an element, which may have gone.
using Id = std::uint64_t;

struct Element {
  Id id = 0;
  std::string tag;
  std::string role;
  std::string words;  ///< its label, or else its own text
  bool branch = false;

  friend bool operator==(const Element&, const Element&) = default;
};

/// The children of an element that is open, or for parent 0 those at the top.
struct Family {
  Id parent = 0;
  std::vector<Element> children;

  friend bool operator==(const Family&, const Family&) = default;
};

struct Setting {
  std::string name;
  std::string value;

  friend bool operator==(const Setting&, const Setting&) = default;
};

struct Details {
  Element element;
  std::optional<geometry::Rect> box;
  std::vector<Setting> attributes;
  std::vector<Setting> style;
  std::string bindings;  ///< as `Mount::describe_bindings` gives them

  friend bool operator==(const Details&, const Details&) = default;
};

struct Reading {
  std::vector<Family> families;
  std::optional<Details> details;  ///< of the chosen element
  std::vector<double> times;       ///< in milliseconds, the latest last

  friend bool operator==(const Reading&, const Reading&) = default;
};

/// How many times a host keeps.
inline constexpr std::size_t times_kept = 48;

struct Model {
  Signal<std::vector<Id>> expanded = signal(std::vector<Id>());
  Signal<std::optional<Id>> chosen = signal(std::optional<Id>());
  Signal<bool> picking = signal(false);
  Signal<Reading> reading = signal(Reading());

  /// Opens the tree down to an element, and chooses it. `path` starts with the element.
  void reveal(const std::vector<Id>& path) const;
};

/// `timed` names what the times are of, and `tools` go at the end of the top bar.
Box panel(Model model, const char* timed, View tools = {});

/// Marks the chosen element's box, in its window's coordinates.
Box outline(Model model);

}  // namespace weft::inspector
