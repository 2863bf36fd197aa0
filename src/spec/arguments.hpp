#pragma once

#include <string_view>
#include <vector>

#include <weft/spec/spec.hpp>

#include "grammar.hpp"
#include "reader.hpp"

/// Holds data to the grammar's types. Each function throws `ParseError`.
namespace weft::spec {

/// The word that names a form. `expected` describes the form, for when the datum is none.
const Datum& head_of(const Datum& form, std::string_view expected);

/// One argument for each parameter, from what follows the form's head.
std::vector<Argument> parse_arguments(const Datum& form, grammar::Parameters parameters);

Locator parse_locator(const Datum& datum);

[[noreturn]] void reject_as_not(const Datum& datum, std::string_view expected);

}  // namespace weft::spec
