#pragma once

#include <string>
#include <vector>

#include <weft/reactive/memo.hpp>
#include <weft/view/box.hpp>
#include <weft/widgets/highlight.hpp>

namespace weft::ui {

/// How to colour the code in fences that name a language.
struct CodeLanguage {
  std::string name;         ///< the first word after the fence, such as "cpp"
  Highlighter highlighter;  ///< such as `ui::highlight::cpp`
};

/// The choices that `ui::markdown` offers.
struct MarkdownOptions {
  std::vector<CodeLanguage> languages;  ///< code in any other is plain
  int first_heading = 1;                ///< the level that "#" has for screen readers, from 1 to 6
};

/// Shows CommonMark, with tables, task lists and strike-through, as text that can be selected. The
/// source need not be trusted: HTML in it stays text. When it changes, blocks that have not are
/// kept.
///
///     ui::markdown(draft, {.languages = {{"cpp", ui::highlight::cpp}}})
Box markdown(Prop<std::string> source, MarkdownOptions options = {});

}  // namespace weft::ui
