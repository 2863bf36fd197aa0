#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "verdict.hpp"

/// What `weft fold` and `weft aggregate` print.
namespace weft::runner {

/// A sentence for each unexcused failure, and for each expected failure that passed.
std::vector<std::string> failures_of(const Matrix& matrix);

/// The matrix's errors, and one for each target with cases that were not reached.
std::vector<std::string> errors_of(const Matrix& matrix);

/// The counts that are not zero, by status, with `xfail` apart.
std::string json_counts(const Tally& tally);
std::string json_list(const std::vector<std::string>& texts);

void write_labelled(std::string_view label, const std::vector<std::string>& lines,
                    std::ostream& out);

/// Warnings, errors, failures and each target's counts, for people.
void write_summary(const Matrix& matrix, std::ostream& out);

}  // namespace weft::runner
