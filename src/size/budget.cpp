#include "budget.hpp"

#include <algorithm>
#include <cstdlib>
#include <ostream>
#include <utility>

#include <weft/base/format.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/base/spelling.hpp>
#include <weft/runner/text.hpp>

#include "table.hpp"

namespace weft::size {
namespace {

Bytes read_limit(const runner::TomlTable& table, std::string_view key) {
  constexpr std::pair<std::string_view, double> units[] = {
      {"KB", 1 << 10}, {"MB", 1 << 20}, {"B", 1}};
  constexpr double largest = 1e12;
  const std::string text = table.required_text(key);
  for (const auto& [unit, scale] : units) {
    if (!text.ends_with(unit)) continue;
    const auto number =
        parse_number<double>(runner::trimmed(text.substr(0, text.size() - unit.size())));
    if (number && *number >= 0 && *number * scale <= largest) {
      return static_cast<Bytes>(*number * scale);
    }
  }
  table.reject(key, concat(key, R"( must be a size, such as "900 B", "24 KB" or "1.5 MB")"));
}

}  // namespace

struct Budgets::Kind {
  std::string_view key;
  Host host;
  Bytes (Subject::*used)() const;
};

const Budgets::Kind Budgets::kinds[] = {{"web", Host::web, &Subject::download},
                                        {"web-code", Host::web, &Subject::code_download},
                                        {"desktop", Host::desktop, &Subject::bytes}};

bool Budgets::Budget::covers(const Subject& subject) const {
  return subject.name == app && subject.host == kind->host;
}

Budgets::Budgets(const Path& file) : tables_(runner::TomlTable::read(file).table("size")) {
  std::vector<std::string_view> keys;
  for (const Kind& kind : kinds) keys.push_back(kind.key);
  for (const std::string& app : tables_->keys()) {
    const runner::TomlTable table = tables_->table(app);
    table.allow_only(keys);
    for (const Kind& kind : kinds) {
      if (table.has(kind.key)) budgets_.push_back({app, &kind, read_limit(table, kind.key)});
    }
  }
}

void Budgets::allow_only(const std::vector<std::string>& apps) const {
  if (!tables_) return;
  for (const std::string& app : tables_->keys()) {
    if (std::ranges::contains(apps, app)) continue;
    tables_->reject(app, "there is no app " + runner::one_line(app) + did_you_mean(app, apps));
  }
}

bool Budgets::cover(const Report& report) const {
  return std::ranges::any_of(budgets_, [&](const Budget& budget) {
    return std::ranges::any_of(report, [&](const Subject& each) { return budget.covers(each); });
  });
}

bool Budgets::check(const Report& report, std::ostream& out) const {
  bool all_met = true;
  for (const Subject& subject : report) {
    for (const Budget& budget : budgets_) {
      if (!budget.covers(subject)) continue;
      const Bytes used = (subject.*budget.kind->used)();
      const bool met = used <= budget.limit;
      out << runner::one_line(subject.name) << " is " << amount(std::abs(used - budget.limit))
          << (met ? " under" : " over") << " its " << budget.kind->key
          << " budget: " << grouped(used) << " of " << grouped(budget.limit) << " bytes\n";
      all_met = all_met && met;
    }
  }
  return all_met;
}

}  // namespace weft::size
