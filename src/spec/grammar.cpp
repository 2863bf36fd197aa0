#include "grammar.hpp"

#include <algorithm>
#include <array>

#include <weft/base/metrics.hpp>

namespace weft::spec::grammar {
namespace {

constexpr Parameter locator{Type::locator, "LOCATOR"};
constexpr Parameter text{Type::string, "\"text\""};
constexpr Parameter value{Type::string, "\"value\""};
constexpr Parameter name{Type::string, "\"name\""};
constexpr Parameter name_field{Type::string, "\"name\"", ":name"};
constexpr Parameter detail{Type::string, "\"detail\""};
constexpr Parameter key{Type::key, "\"key\""};
constexpr Parameter chord{Type::chord, "\"ctrl+key\""};
constexpr Parameter attribute{Type::attribute, "ATTRIBUTE"};
constexpr Parameter role{Type::role, "ROLE"};
constexpr Parameter metric{Type::metric, "METRIC"};
constexpr Parameter state{Type::boolean, "true|false"};
constexpr Parameter shift{Type::boolean, "SHIFT"};
constexpr Parameter pixels{Type::integer, "PIXELS"};
constexpr Parameter delta{Type::integer, "DELTA"};
constexpr Parameter count{Type::count, "COUNT"};
constexpr Parameter ordinal{Type::ordinal, "N"};
constexpr Parameter modifiers{Type::modifiers, "MODIFIERS"};

/// WAI-ARIA's concrete roles, with those for graphics. The parser also lets "doc-" roles through.
// clang-format off
constexpr std::string_view role_names[] = {
    "alert", "alertdialog", "application", "article", "banner", "blockquote", "button", "caption",
    "cell", "checkbox", "code", "columnheader", "combobox", "comment", "complementary",
    "contentinfo", "definition", "deletion", "dialog", "directory", "document", "emphasis", "feed",
    "figure", "form", "generic", "graphics-document", "graphics-object", "graphics-symbol", "grid",
    "gridcell", "group", "heading", "image", "img", "insertion", "link", "list", "listbox",
    "listitem", "log", "main", "mark", "marquee", "math", "menu", "menubar", "menuitem",
    "menuitemcheckbox", "menuitemradio", "meter", "navigation", "none", "note", "option",
    "paragraph", "presentation", "progressbar", "radio", "radiogroup", "region", "row", "rowgroup",
    "rowheader", "scrollbar", "search", "searchbox", "sectionfooter", "sectionheader", "separator",
    "slider", "spinbutton", "status", "strong", "subscript", "suggestion", "superscript", "switch",
    "tab", "table", "tablist", "tabpanel", "term", "textbox", "time", "timer", "toolbar", "tooltip",
    "tree", "treegrid", "treeitem",
};
// clang-format on

/// The language also names work that nothing counts yet.
constexpr auto all_metric_names = [] {
  constexpr std::string_view uncounted[] = {"boxes_laid_out", "pixels_painted"};
  std::array<std::string_view, std::size(metric_names) + std::size(uncounted)> names;
  std::ranges::copy(uncounted, std::ranges::copy(metric_names, names.begin()).out);
  return names;
}();

}  // namespace

constexpr std::span<const std::string_view> roles = role_names;
constexpr std::span<const std::string_view> metrics = all_metric_names;

constexpr std::initializer_list<LocatorForm> locators = {
    {"role", Locator::Kind::role, {role, name_field}},
    {"label", Locator::Kind::label, {text}},
    {"text", Locator::Kind::text, {text}},
    {"test-id", Locator::Kind::test_id, {name}},
    {"within", Locator::Kind::within, {locator, locator}},
    {"nth", Locator::Kind::nth, {ordinal, locator}},
};

constexpr std::initializer_list<StepForm> steps = {
    {"click", Verb::click, Group::pointer, {locator}},
    {"real-click", Verb::real_click, Group::pointer, {locator}},
    {"double-click", Verb::double_click, Group::pointer, {locator}},
    {"right-click", Verb::right_click, Group::pointer, {locator}},
    {"pointer-down", Verb::pointer_down, Group::pointer, {locator}},
    {"pointer-up", Verb::pointer_up, Group::pointer, {locator}},
    {"pointer-enter", Verb::pointer_enter, Group::pointer, {locator}},
    {"pointer-leave", Verb::pointer_leave, Group::pointer, {locator}},
    {"drag", Verb::drag, Group::pointer, {locator, locator}},
    {"scroll", Verb::scroll, Group::pointer, {locator, pixels}},

    {"key-down", Verb::key_down, Group::keys, {locator, key, shift}},
    {"shortcut", Verb::shortcut, Group::keys, {locator, key, modifiers}},
    {"press", Verb::press, Group::keys, {chord}},
    {"type", Verb::type, Group::keys, {text}},

    {"fill", Verb::fill, Group::forms, {locator, text}},
    {"change", Verb::change, Group::forms, {locator, value}},
    {"select-option", Verb::select_option, Group::forms, {locator, value}},
    {"check", Verb::check, Group::forms, {locator}},
    {"uncheck", Verb::uncheck, Group::forms, {locator}},
    {"submit", Verb::submit, Group::forms, {locator}},
    {"focus", Verb::focus, Group::forms, {locator}},
    {"blur", Verb::blur, Group::forms, {locator}},
    {"composition-start", Verb::composition_start, Group::forms, {locator}},
    {"composition-end", Verb::composition_end, Group::forms, {locator}},
    {"custom-event", Verb::custom_event, Group::forms, {locator, name, detail}},

    {"expect-visible", Verb::expect_visible, Group::checks, {locator}},
    {"expect-absent", Verb::expect_absent, Group::checks, {locator}},
    {"expect-count", Verb::expect_count, Group::checks, {locator, count}},
    {"expect-text", Verb::expect_text, Group::checks, {locator, text}},
    {"expect-value", Verb::expect_value, Group::checks, {locator, value}},
    {"expect-attr", Verb::expect_attr, Group::checks, {locator, attribute, value}},
    {"expect-no-attr", Verb::expect_no_attr, Group::checks, {locator, attribute}},
    {"expect-checked", Verb::expect_checked, Group::checks, {locator, state}},
    {"expect-disabled", Verb::expect_disabled, Group::checks, {locator, state}},
    {"expect-focused", Verb::expect_focused, Group::checks, {locator}},
    {"expect-updates", Verb::expect_updates, Group::checks, {locator, count}},

    {"mark-metrics", Verb::mark_metrics, Group::work, {}},
    {"expect-metric-delta", Verb::expect_metric_delta, Group::work, {metric, delta}},
    {"expect-metric-delta-at-most",
     Verb::expect_metric_delta_at_most,
     Group::work,
     {metric, delta}},
};

constexpr std::initializer_list<ReservedGroup> reserved_steps = {
    {"task steps",
     {"resolve-task", "reject-task", "resolve-stale-task", "expect-pending-task",
      "expect-canceled-task", "expect-cleanup"}},
    {"HTTP steps", {"expect-request", "resolve-http"}},
    {"time steps",
     {"advance", "settle", "tick-interval", "tick-interval-if-active", "expect-interval"}},
    {"browser state steps",
     {"navigate", "history-back", "history-forward", "expect-current-location",
      "expect-document-title", "set-visibility", "set-online", "expect-local-storage",
      "expect-no-local-storage", "expect-session-storage", "expect-no-session-storage"}},
    {"window steps",
     {"resize", "expect-in-view", "expect-box", "screenshot", "request-window-close",
      "expect-window-closed"}},
    {"file fixtures",
     {"resolve-file-choice", "resolve-file-read", "expect-file-write", "resolve-file-write",
      "resolve-file-directory", "resolve-file-preview", "resolve-file-open", "resolve-file-log",
      "reject-file"}},
};

constexpr ReservedGroup reserved_setup = {
    "setup forms",
    {"initial-location", "initial-visibility", "initial-online", "local-storage",
     "session-storage"},
};

}  // namespace weft::spec::grammar
