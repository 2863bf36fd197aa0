#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// A spec as the parser leaves it. docs/specs.md describes the language.
namespace weft::spec {

/// Both count from 1, the column in characters. Zero means the file as a whole.
struct Position {
  int line = 0;
  int column = 0;

  friend bool operator==(Position, Position) = default;
};

struct Locator {
  /// `named` is a short step's: a control's name, or else a label, a text or a test id.
  enum class Kind : std::uint8_t { role, label, text, test_id, within, nth, named };

  Kind kind = Kind::text;
  std::string value;                ///< the role, label, text or test id
  std::optional<std::string> name;  ///< a role's accessible name
  std::size_t ordinal = 0;          ///< which match `nth` takes
  std::vector<Locator> operands;    ///< what `within` and `nth` narrow
  std::string source;               ///< as written, on one line
};

/// A key and the modifiers that are held with it.
struct Chord {
  enum Modifier : std::uint8_t { control = 1, shift = 2, alt = 4, meta = 8 };

  std::string key;  ///< as in the DOM's `KeyboardEvent.key`
  unsigned modifiers = 0;

  friend bool operator==(const Chord&, const Chord&) = default;
};

enum class Verb : std::uint8_t {
  // Pointer
  click,
  real_click,
  double_click,
  right_click,
  pointer_down,
  pointer_up,
  pointer_enter,
  pointer_leave,
  drag,
  scroll,
  reveal,  ///< only a short step
  // Keys
  key_down,
  shortcut,  ///< with no locator, wherever focus is
  press,
  type,
  // Forms
  fill,
  change,
  select_option,
  check,
  uncheck,
  submit,
  focus,
  blur,
  composition_start,
  composition_end,
  custom_event,
  // Checks
  expect_visible,
  expect_absent,
  expect_count,
  expect_text,
  expect_value,
  expect_attr,
  expect_no_attr,
  expect_checked,
  expect_disabled,
  expect_focused,
  expect_updates,
  expect_in_view,
  expect_box,
  // Work
  mark_metrics,
  expect_metric_delta,
  expect_metric_delta_at_most,
  expect_cleanup,
  // Tasks and HTTP
  resolve_task,
  reject_task,
  resolve_stale_task,
  expect_pending_task,
  expect_canceled_task,
  expect_request,
  resolve_http,
  // Time
  advance,
  settle,
  tick_interval,
  tick_interval_if_active,
  expect_interval,
  // Browser state, and setup
  navigate,
  history_back,
  history_forward,
  expect_current_location,
  expect_document_title,
  set_visibility,
  set_online,
  set_preference,
  expect_local_storage,    ///< with no value, that there is none
  expect_session_storage,  ///< likewise
  initial_location,
  local_storage,
  session_storage,
  // Window
  resize,
  screenshot,
  request_window_close,
  expect_window_closed,
  // File fixtures
  resolve_file_choice,
  resolve_file_read,
  expect_file_write,
  resolve_file_write,
  resolve_file_directory,
  resolve_file_preview,
  resolve_file_open,
  resolve_file_log,
  reject_file,
};

enum class Group : std::uint8_t {
  pointer,
  keys,
  forms,
  checks,
  work,
  requests,
  time,
  browser,
  window,
  files
};

/// A field that was left out is `std::monostate`.
using Argument = std::variant<std::monostate, bool, std::int64_t, std::string, Chord, Locator,
                              std::vector<std::string>>;

struct Step {
  Verb verb = Verb::click;
  Group group = Group::pointer;
  std::vector<Argument> arguments;  ///< one for each parameter in the grammar, in that order
  Position position;
  std::string source;  ///< as written, on one line

  template <class T>
  const T& get(std::size_t index) const {
    return std::get<T>(arguments[index]);
  }

  template <class T>
  T get_or(std::size_t index, const T& otherwise) const {
    const T* given = std::get_if<T>(&arguments[index]);
    return given ? *given : otherwise;
  }

  bool expects() const { return group == Group::checks || source.starts_with("(expect-"); }
  /// Whether the step does something to the app, rather than look at it.
  bool acts() const { return !expects() && verb != Verb::mark_metrics && verb != Verb::screenshot; }
};

struct Spec {
  std::string name;
  Position position;
  std::vector<Step> setup;
  std::vector<Step> steps;
};

}  // namespace weft::spec
