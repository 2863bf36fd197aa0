#include "grammar.hpp"

#include <utility>

#include <weft/base/metrics.hpp>
#include <weft/services/failure.hpp>
#include <weft/services/preferences.hpp>

namespace weft::spec::grammar {
namespace {

constexpr Parameter locator{Type::locator, "LOCATOR"};
constexpr Parameter text{Type::string, "\"text\""};
constexpr Parameter value{Type::string, "\"value\""};
constexpr Parameter name{Type::string, "\"name\""};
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
constexpr Parameter task{Type::string, "\"task\""};
constexpr Parameter payload{Type::string, "\"payload\""};
constexpr Parameter storage_key{Type::string, "\"key\""};
constexpr Parameter milliseconds{Type::milliseconds, "MS"};
constexpr Parameter status{Type::status, "STATUS"};
constexpr Parameter address{Type::address, "\"/address\""};
constexpr Parameter window_width{Type::window_side, "WIDTH"};
constexpr Parameter window_height{Type::window_side, "HEIGHT"};
constexpr Parameter picture{Type::picture, "\"name.png\""};
constexpr Parameter path{Type::path, "\"/path\""};
constexpr Parameter chunk{Type::chunk, "\"text\""};
constexpr Parameter size{Type::size, "N"};
constexpr Parameter choice{Type::choice, "(chosen \"/path\")|(canceled)"};
constexpr Parameter entries{Type::entries, "((file \"/path\" SIZE) ...)"};

constexpr std::string_view visibilities[] = {"visible", "hidden"};
constexpr std::string_view connections[] = {"online", "offline"};
constexpr std::string_view preferences[] = {port::preferences[0].name, port::preferences[1].name,
                                            port::preferences[2].name};
constexpr std::string_view log_changes[] = {"initial", "continued", "rotated", "truncated"};
constexpr std::string_view log_states[] = {"more", "at-end", "partial-utf8"};
constexpr auto file_failures =
    std::span(failure_names).first(std::to_underlying(weft::Failure::Kind::unavailable) + 1);

constexpr Parameter word(std::string_view placeholder, std::span<const std::string_view> choices) {
  return {.type = Type::word, .placeholder = placeholder, .choices = choices};
}

constexpr Parameter field(std::string_view keyword, Parameter parameter) {
  parameter.keyword = keyword;
  return parameter;
}

constexpr Parameter optional(std::string_view keyword, Parameter parameter) {
  parameter.optional = true;
  return field(keyword, parameter);
}

constexpr Parameter visibility = word("visible|hidden", visibilities);
constexpr Parameter connection = word("online|offline", connections);
constexpr Parameter preference = word("PREFERENCE", preferences);
constexpr Parameter path_field = field(":path", path);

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

}  // namespace

constexpr std::span<const std::string_view> roles = role_names;
constexpr std::span<const std::string_view> metrics = metric_names;

constexpr std::initializer_list<LocatorForm> locators = {
    {"role", Locator::Kind::role, {role, optional(":name", name)}},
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
    {"expect-cleanup", Verb::expect_cleanup, Group::work, {name, count}},

    {"resolve-task", Verb::resolve_task, Group::requests, {task, payload}},
    {"reject-task", Verb::reject_task, Group::requests, {task, detail}},
    {"resolve-stale-task", Verb::resolve_stale_task, Group::requests, {task, payload}},
    {"expect-pending-task", Verb::expect_pending_task, Group::requests, {task, count}},
    {"expect-canceled-task", Verb::expect_canceled_task, Group::requests, {task, count}},
    {"expect-request",
     Verb::expect_request,
     Group::requests,
     {task, optional(":method", text), optional(":url", text), optional(":body", text)}},
    {"resolve-http",
     Verb::resolve_http,
     Group::requests,
     {task, optional(":status", status), optional(":body", text)}},

    {"advance", Verb::advance, Group::time, {milliseconds}},
    {"settle", Verb::settle, Group::time, {}},
    {"tick-interval", Verb::tick_interval, Group::time, {milliseconds}},
    {"tick-interval-if-active", Verb::tick_interval_if_active, Group::time, {milliseconds}},
    {"expect-interval", Verb::expect_interval, Group::time, {milliseconds, count}},

    {"navigate", Verb::navigate, Group::browser, {address}},
    {"history-back", Verb::history_back, Group::browser, {}},
    {"history-forward", Verb::history_forward, Group::browser, {}},
    {"expect-current-location", Verb::expect_current_location, Group::browser, {address}},
    {"expect-document-title", Verb::expect_document_title, Group::browser, {text}},
    {"set-visibility", Verb::set_visibility, Group::browser, {visibility}},
    {"set-online", Verb::set_online, Group::browser, {connection}},
    {"set-preference", Verb::set_preference, Group::browser, {preference, state}},
    {"expect-local-storage", Verb::expect_local_storage, Group::browser, {storage_key, value}},
    {"expect-no-local-storage", Verb::expect_local_storage, Group::browser, {storage_key}},
    {"expect-session-storage", Verb::expect_session_storage, Group::browser, {storage_key, value}},
    {"expect-no-session-storage", Verb::expect_session_storage, Group::browser, {storage_key}},

    {"resize", Verb::resize, Group::window, {window_width, window_height}},
    {"expect-in-view", Verb::expect_in_view, Group::checks, {locator}},
    {"expect-box",
     Verb::expect_box,
     Group::checks,
     {locator, optional(":x", pixels), optional(":y", pixels), optional(":width", pixels),
      optional(":height", pixels)}},
    {"screenshot", Verb::screenshot, Group::window, {picture}},
    {"request-window-close", Verb::request_window_close, Group::window, {}},
    {"expect-window-closed", Verb::expect_window_closed, Group::window, {state}},

    {"resolve-file-choice", Verb::resolve_file_choice, Group::files, {task, choice}},
    {"resolve-file-read",
     Verb::resolve_file_read,
     Group::files,
     {task, path_field, field(":text", text)}},
    {"expect-file-write",
     Verb::expect_file_write,
     Group::files,
     {task, path_field, field(":text", text)}},
    {"resolve-file-write",
     Verb::resolve_file_write,
     Group::files,
     {task, path_field, field(":bytes", size)}},
    {"resolve-file-directory",
     Verb::resolve_file_directory,
     Group::files,
     {task, path_field, field(":entries", entries)}},
    {"resolve-file-preview",
     Verb::resolve_file_preview,
     Group::files,
     {task, path_field, field(":text", chunk), field(":truncated", state)}},
    {"resolve-file-open", Verb::resolve_file_open, Group::files, {task, path_field}},
    {"resolve-file-log",
     Verb::resolve_file_log,
     Group::files,
     {task, path_field, field(":text", chunk), field(":device", size), field(":inode", size),
      field(":offset", size), field(":change", word("CHANGE", log_changes)),
      field(":state", word("STATE", log_states))}},
    {"reject-file",
     Verb::reject_file,
     Group::files,
     {task, field(":kind", word("KIND", file_failures)),
      field(":detail", {Type::detail, "\"detail\""})}},
};

constexpr std::initializer_list<StepForm> setup_forms = {
    {"initial-location", Verb::initial_location, Group::browser, {address}},
    {"initial-visibility", Verb::set_visibility, Group::browser, {visibility}},
    {"initial-online", Verb::set_online, Group::browser, {connection}},
    {"initial-preference", Verb::set_preference, Group::browser, {preference, state}},
    {"local-storage", Verb::local_storage, Group::browser, {storage_key, value}},
    {"session-storage", Verb::session_storage, Group::browser, {storage_key, value}},
};

constexpr Parameters entry = {path, size};

}  // namespace weft::spec::grammar
