#pragma once

#include <iosfwd>

#include <weft/runner/matrix.hpp>

/// Each of these is valid whatever bytes the matrix holds, and shows its errors as failures.
namespace weft::runner {

void write_junit(const Matrix& matrix, std::ostream& out);
void write_markdown(const Matrix& matrix, std::ostream& out);

/// The results viewer, as one self-contained page.
void write_html(const Matrix& matrix, std::ostream& out);

/// Under GitHub Actions, workflow commands for the failures and errors. Elsewhere, nothing.
void write_annotations(const Matrix& matrix, std::ostream& out);

}  // namespace weft::runner
