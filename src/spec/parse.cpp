#include <weft/spec/parse.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <set>
#include <span>
#include <system_error>
#include <type_traits>

#include "arguments.hpp"
#include "grammar.hpp"
#include "reader.hpp"
#include "short_steps.hpp"
#include "wording.hpp"

namespace weft::spec {
namespace {

std::span<const Datum> body_of(const Datum& form) { return std::span(form.items).subspan(1); }

using Forms = std::initializer_list<grammar::StepForm>;

bool has_form(Forms forms, std::string_view name) {
  return std::ranges::contains(forms, name, &grammar::StepForm::name);
}

/// Refuses a form that the language has, but in another section.
void refuse_if_misplaced(const Datum& head) {
  if (has_form(grammar::steps, head.text))
    reject(head.position, head.text + " belongs in (steps ...)");
  if (has_form(grammar::setup_forms, head.text)) {
    reject(head.position, head.text + " belongs in (setup ...)");
  }
}

Step parse_form(const Datum& datum, const Datum& head, Forms forms, std::string_view kind) {
  const auto* form = std::ranges::find(forms, head.text, &grammar::StepForm::name);
  if (form == forms.end()) {
    refuse_if_misplaced(head);
    reject(head.position, unknown(kind, head.text, forms, &grammar::StepForm::name));
  }
  return {.verb = form->verb,
          .group = form->group,
          .arguments = parse_arguments(datum, form->parameters),
          .position = datum.position,
          .source = to_source(datum)};
}

Step parse_step(const Datum& datum) {
  Step step =
      parse_form(datum, head_of(datum, "a step, such as (click LOCATOR)"), grammar::steps, "step");
  if (step.verb == Verb::reject_file && step.get<std::string>(1) == "canceled" &&
      !step.get<std::string>(2).empty()) {
    reject(datum.position, R"(:kind canceled takes :detail "")");
  }
  const auto is_given = [](const Argument& field) { return field.index() != 0; };
  if (step.verb == Verb::expect_box && std::ranges::count_if(step.arguments, is_given) == 1) {
    reject(datum.position, "expect-box needs at least one of :x, :y, :width and :height");
  }
  return step;
}

std::vector<Step> parse_setup_forms(std::span<const Datum> data) {
  std::vector<Step> forms;
  std::set<std::string> subjects;
  for (const Datum& datum : data) {
    const Datum& head = head_of(datum, R"(a setup form, such as (initial-location "/"))");
    const Step& form =
        forms.emplace_back(parse_form(datum, head, grammar::setup_forms, "setup form"));
    const bool has_key = form.arguments.size() > 1;
    const std::string subject = head.text + (has_key ? " " + quote(form.get<std::string>(0)) : "");
    if (!subjects.insert(subject).second) reject(datum.position, shorten(subject) + " is repeated");
  }
  return forms;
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
      spec.setup = parse_setup_forms(body_of(section));
    } else {
      refuse_if_misplaced(title);
      reject(title.position, unknown("section", title.text, std::array{"setup", "steps"}));
    }
  }
  if (spec.steps.empty()) reject(test.position, "the test's (steps ...) is missing");
  return spec;
}

constexpr Position file_start{.line = 1, .column = 1};

template <class Parse>
std::expected<std::invoke_result_t<Parse>, ParseError> parse_within_limit(std::string_view source,
                                                                          Parse parse) try {
  if (source.size() > max_file_size) reject(file_start, "the file is larger than 1 MiB");
  return parse();
} catch (const ParseError& error) {
  return std::unexpected(error);
}

}  // namespace

std::expected<Spec, ParseError> parse(std::string_view source) {
  return parse_within_limit(source, [&] {
    const std::vector<Datum> data = read_data(source);
    if (data.empty()) reject(file_start, R"(the file holds no (test "name" (steps ...)))");
    Spec spec = parse_test(data.front());
    if (data.size() > 1) reject(data[1].position, "a file holds one test, and nothing after it");
    return spec;
  });
}

std::expected<std::vector<Step>, ParseError> parse_script(std::string_view source) {
  return parse_within_limit(source, [&] {
    std::vector<Step> steps;
    if (is_short_script(source)) {
      steps = parse_short_steps(source);
    } else {
      for (const Datum& datum : read_data(source)) steps.push_back(parse_step(datum));
    }
    if (steps.empty()) reject(file_start, "a script needs at least one step");
    return steps;
  });
}

std::expected<std::vector<Step>, ParseError> parse_setup(std::string_view source) {
  return parse_within_limit(source, [&] { return parse_setup_forms(read_data(source)); });
}

std::expected<Locator, ParseError> parse_locator(std::string_view source) {
  return parse_within_limit(source, [&] {
    const std::vector<Datum> data = read_data(source);
    if (data.size() != 1) reject(file_start, "expected one locator");
    return parse_locator(data.front());
  });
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
