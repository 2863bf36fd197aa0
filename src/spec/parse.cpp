#include <weft/spec/parse.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <span>
#include <system_error>

#include "arguments.hpp"
#include "grammar.hpp"
#include "reader.hpp"
#include "wording.hpp"

namespace weft::spec {
namespace {

std::span<const Datum> body_of(const Datum& form) { return std::span(form.items).subspan(1); }

void refuse_if_reserved(const Datum& head, const grammar::ReservedGroup& group) {
  if (!std::ranges::contains(group.names, head.text)) return;
  reject(head.position, head.text + " is one of the " + std::string(group.description) +
                            ", which this version of Weft does not run");
}

std::vector<std::string_view> step_names() {
  std::vector<std::string_view> names;
  for (const grammar::StepForm& form : grammar::steps) names.push_back(form.name);
  for (const auto& group : grammar::reserved_steps) names.insert(names.end(), group.names);
  return names;
}

Step parse_step(const Datum& datum) {
  const Datum& head = head_of(datum, "a step, such as (click LOCATOR)");
  const auto* form = std::ranges::find(grammar::steps, head.text, &grammar::StepForm::name);
  if (form == grammar::steps.end()) {
    for (const auto& group : grammar::reserved_steps) refuse_if_reserved(head, group);
    if (std::ranges::contains(grammar::reserved_setup.names, head.text)) {
      reject(head.position, head.text + " belongs in (setup ...)");
    }
    reject(head.position, unknown("step", head.text, step_names()));
  }
  return {.verb = form->verb,
          .group = form->group,
          .arguments = parse_arguments(datum, form->parameters),
          .position = datum.position,
          .source = to_source(datum)};
}

[[noreturn]] void refuse_setup_form(const Datum& datum) {
  const Datum& head = head_of(datum, "a setup form");
  refuse_if_reserved(head, grammar::reserved_setup);
  if (std::ranges::contains(step_names(), head.text)) {
    reject(head.position, head.text + " belongs in (steps ...)");
  }
  reject(head.position, unknown("setup form", head.text, grammar::reserved_setup.names));
}

Spec parse_test(const Datum& test) {
  const Datum& head = head_of(test, R"((test "name" (steps ...)))");
  if (head.text != "test") reject(head.position, unknown("form", head.text, std::array{"test"}));
  if (test.items.size() == 1) reject(test.position, "the test's name is missing");
  const Datum& name = test.items[1];
  if (name.kind != Datum::Kind::string) reject_as_not(name, "the test's name in double quotes");

  Spec spec{.name = name.text, .position = test.position};
  std::vector<std::string_view> seen;
  for (const Datum& section : body_of(test).subspan(1)) {
    const Datum& title = head_of(section, "(setup ...) or (steps ...)");
    if (std::ranges::contains(seen, title.text)) {
      reject(title.position, "(" + title.text + " ...) is repeated");
    }
    seen.emplace_back(title.text);

    if (title.text == "steps") {
      for (const Datum& step : body_of(section)) spec.steps.push_back(parse_step(step));
      if (spec.steps.empty()) reject(section.position, "a test needs at least one step");
    } else if (title.text == "setup") {
      if (!body_of(section).empty()) refuse_setup_form(body_of(section).front());
    } else if (std::ranges::contains(step_names(), title.text)) {
      reject(title.position, title.text + " belongs in (steps ...)");
    } else {
      reject(title.position, unknown("section", title.text, std::array{"setup", "steps"}));
    }
  }
  if (spec.steps.empty()) reject(test.position, "the test's (steps ...) is missing");
  return spec;
}

}  // namespace

std::expected<Spec, ParseError> parse(std::string_view source) try {
  constexpr Position start{.line = 1, .column = 1};
  if (source.size() > max_file_size) reject(start, "the file is larger than 1 MiB");
  const std::vector<Datum> data = read_data(source);
  if (data.empty()) reject(start, R"(the file holds no (test "name" (steps ...)))");
  Spec spec = parse_test(data.front());
  if (data.size() > 1) reject(data[1].position, "a file holds one test, and nothing after it");
  return spec;
} catch (const ParseError& error) {
  return std::unexpected(error);
}

std::expected<Spec, ParseError> parse_file(const std::string& path) {
  using Closer = decltype([](std::FILE* file) { std::fclose(file); });
  // One byte past the limit is enough to tell that a file is too large.
  const auto buffer = std::make_unique_for_overwrite<char[]>(max_file_size + 1);
  const std::unique_ptr<std::FILE, Closer> file(std::fopen(path.c_str(), "rb"));
  const std::size_t size = file ? std::fread(buffer.get(), 1, max_file_size + 1, file.get()) : 0;
  if (!file || std::ferror(file.get())) {
    const std::string cause = std::generic_category().message(errno);
    return std::unexpected(ParseError{.message = "cannot read the file: " + cause});
  }
  return parse({buffer.get(), size});
}

}  // namespace weft::spec
