#include <algorithm>
#include <cstdlib>
#include <ranges>

#include <weft/runner/names.hpp>
#include <weft/runner/project.hpp>

namespace weft::runner {
namespace {

std::vector<std::string> read_env(const TomlTable& table) {
  std::vector<std::string> env;
  for (const std::string& name : table.keys()) {
    if (name.empty() || name.contains('=')) {
      table.reject(name, "'" + one_line(name) + "' cannot be the name of a variable");
    }
    env.push_back(name + '=' + table.required_text(name));
  }
  return env;
}

/// An empty value counts as none.
bool has_variable(const std::string& name, const Settings& settings) {
  for (const std::string& entry : settings.env | std::views::reverse) {
    if (entry.starts_with(name + '=')) return entry.size() > name.size() + 1;
  }
  const char* value = std::getenv(name.c_str());
  return value && *value;
}

bool is_met(const std::string& need, const Settings& settings, const Path& root) {
  if (need.starts_with('$')) return has_variable(need.substr(1), settings);
  std::error_code unreachable;
  if (need.contains('/')) return exists(root / need, unreachable);
  // A folder does not count: `needs = ["ruby"]` often stands beside a folder of Ruby tests.
  return !find_program(need, {.folder = root, .env = settings.env}).empty() ||
         is_regular_file(root / need, unreachable) || has_variable(need, settings);
}

}  // namespace

Settings read_settings(const TomlTable& table, Settings settings) {
  if (const auto seconds = table.number("timeout")) {
    if (!(*seconds > 0 && *seconds <= longest_wait_seconds)) {
      table.reject("timeout", "timeout must be more than 0 seconds, and at most a week");
    }
    settings.timeout = from_seconds(*seconds);
  }
  settings.env.append_range(read_env(table.table("env")));
  for (const std::string& tag : table.texts("tags")) {
    if (!is_tag(tag)) {
      table.reject("tags", "the tag '" + one_line(tag) +
                               "' must be lower-case words joined by dashes, perhaps after a !");
    }
    if (!std::ranges::contains(settings.tags, tag)) settings.tags.push_back(tag);
  }
  settings.needs.append_range(table.one_or_more("needs"));
  settings.serial = table.flag("serial").value_or(settings.serial);
  settings.ignored = table.text("ignored").value_or(settings.ignored);
  if (const auto line = table.text("completion-line")) {
    if (trimmed(*line).empty() || line->contains('\n')) {
      table.reject("completion-line", "completion-line must be one line of text");
    }
    settings.completion_line = trimmed(*line);
  }
  return settings;
}

std::vector<std::string> missing_needs(const Settings& settings, const Path& root) {
  std::vector<std::string> missing = settings.needs;
  std::erase_if(missing, [&](const std::string& need) { return is_met(need, settings, root); });
  return missing;
}

std::string describe_missing_needs(const Settings& settings, const Path& root) {
  std::string text;
  for (const std::string& need : missing_needs(settings, root)) {
    text += (text.empty() ? "needs " : ", ") + need;
  }
  return text;
}

}  // namespace weft::runner
