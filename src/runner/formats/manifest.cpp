#include "manifest.hpp"

#include <algorithm>
#include <set>

#include <weft/base/spelling.hpp>
#include <weft/runner/names.hpp>
#include <weft/runner/text.hpp>
#include <weft/runner/toml.hpp>

#include "findings.hpp"
#include "version.hpp"

namespace weft::runner {
namespace {

void warn_of_other_keys(const TomlTable& table, std::initializer_list<std::string_view> known,
                        Manifest& manifest) {
  for (const std::string& key : table.keys()) {
    if (std::ranges::contains(known, key)) continue;
    manifest.warnings.push_back(located(manifest.file, table.line(key), 0,
                                        "ignored the key " + key + did_you_mean(key, known)));
  }
}

std::string required_words(const TomlTable& table, const std::string& key) {
  std::string text = table.required_text(key);
  if (trimmed(text).empty()) table.reject(key, key + " must not be empty");
  return text;
}

void read_feature(const std::string& name, const TomlTable& features, Manifest& manifest) {
  if (!is_word(name)) {
    features.reject(name, in_quotes(name) + " is not lower-case words joined by dashes");
  }
  const TomlTable table = features.table(name);
  warn_of_other_keys(table, {"kind"}, manifest);
  const std::string kind = table.required_text("kind");
  if (kind != "gated" && kind != "structural") {
    table.reject("kind", R"(kind must be "gated" or "structural", not )" + in_quotes(kind));
  }
  manifest.features[name] = {.gated = kind == "gated", .line = features.line(name)};
}

void read_target(const std::string& name, const TomlTable& table, Manifest& manifest) {
  warn_of_other_keys(table, {"missing-features", "optional", "expected-fail"}, manifest);
  Manifest::Target target{.name = name,
                          .missing_features = table.texts("missing-features"),
                          .features_line = table.line("missing-features"),
                          .optional = table.flag("optional").value_or(false)};
  for (const TomlTable& entry : table.tables("expected-fail")) {
    warn_of_other_keys(entry, {"case", "reason", "tracking"}, manifest);
    Manifest::ExpectedFailure failure{.listed = required_words(entry, "case"),
                                      .reason = required_words(entry, "reason"),
                                      .line = entry.line("case")};
    failure.reason += " (" + required_words(entry, "tracking") + ')';
    if (!target.expected_failures.emplace(name_for(failure.listed), failure).second) {
      entry.reject("case", one_line(failure.listed) + " is listed twice for this target");
    }
  }
  manifest.targets.push_back(std::move(target));
}

}  // namespace

Manifest read_manifest(const Path& file) {
  const TomlTable root = TomlTable::read(file);
  if (const auto version = root.text("version"); version && version != format_version) {
    root.reject("version", unknown_version(*version));
  }
  Manifest manifest{.file = file};
  warn_of_other_keys(root, {"version", "features", "targets"}, manifest);
  const TomlTable features = root.table("features"), targets = root.table("targets");
  for (const std::string& name : features.keys()) read_feature(name, features, manifest);
  for (const std::string& name : targets.keys()) read_target(name, targets.table(name), manifest);
  if (manifest.targets.empty()) root.reject("targets", "there is no [targets.NAME] table");
  return manifest;
}

std::vector<std::string> feature_errors(const Manifest& manifest, const Lock& lock) {
  std::set<std::string> used;
  Findings findings;
  const auto check = [&](const std::string& name, const std::vector<std::string>& tags) {
    for (const std::string& tag : tags) {
      const std::string feature = tag.substr(tag.starts_with('!') ? 1 : 0);
      used.insert(feature);
      if (!manifest.features.contains(feature)) {
        findings.add("tagged with the undeclared feature " + feature, name);
      } else if (!manifest.features.at(feature).gated) {
        findings.add("tagged with the structural feature " + feature, name);
      }
    }
    const auto excludes = [&](const Manifest::Target& target) {
      return excluding_tag(tags, target.missing_features).has_value();
    };
    if (std::ranges::all_of(manifest.targets, excludes))
      findings.add("applicable to no target", name);
  };
  for (const Lock::Case& entry : lock.cases) check(entry.name, entry.tags);
  for (const Lock::Generated& entry : lock.generated) check(entry.name_of("*"), entry.tags);

  std::vector<std::string> errors = findings.messages(manifest.file);
  for (const auto& [name, feature] : manifest.features) {
    if (!feature.gated || used.contains(name)) continue;
    errors.push_back(
        located(manifest.file, feature.line, 0, "no tag uses the gated feature " + name));
  }
  for (const Manifest::Target& target : manifest.targets) {
    for (const std::string& name : target.missing_features) {
      if (manifest.features.contains(name)) continue;
      errors.push_back(located(manifest.file, target.features_line, 0,
                               target.name + " lacks the undeclared feature " + name));
    }
  }
  return errors;
}

}  // namespace weft::runner
