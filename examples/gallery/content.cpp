#include <weft/widgets/code_editor.hpp>
#include <weft/widgets/link.hpp>
#include <weft/widgets/markdown.hpp>
#include <weft/widgets/rich_text.hpp>
#include <weft/widgets/theme.hpp>

#include "gallery.hpp"

using namespace weft;

namespace {

constexpr char release_notes[] = R"(## Harbour 2.4

Sync is **twice as fast**, and ~~mostly~~ works
offline. See the [guide](https://example.com).

- [x] Resume uploads with `--retry`
- [ ] Share a folder by link

> Back up *before* you upgrade.

| Plan | Storage |
|:-----|--------:|
| Solo |   50 GB |
| Team |    2 TB |

```json
{ "sync": "auto", "retries": 3 }
```
)";

constexpr char sample_code[] = R"(// Counts clicks, on every host.
View counter(int step = 1) {
  auto count = signal(0);
  return ui::button("More", [=] {
    count.set(count() + step);
  });
}
)";

View quotation() {
  return ui::rich_text({
      ui::text("Drag to select across ", ui::strong("bold"), ", ", ui::emphasis("italic"), " and ",
               ui::code("code"), ", or follow ", ui::link("a link", "#content"), "."),
      ui::text("The highlight follows the text in both directions: the Hebrew for hello world is "
               "שלום עולם, read from the right."),
      ui::text(ui::span("$ ").color(ui::theme::muted).unselectable(), "weft new harbour")
          .font(Font::monospace)
          .font_size(em(0.875)),
  });
}

View code_sample() {
  return ui::code_editor("counter.cpp", signal(sample_code), ui::highlight::cpp, ui::Label::hidden)
      .height(190);
}

View notes_and_preview() {
  const auto notes = signal(release_notes);
  const ui::MarkdownOptions options{.languages = {{"json", ui::highlight::json}},
                                    .first_heading = 2};
  return ui::row({
                     ui::code_editor("Release notes", notes, nullptr, ui::Label::hidden)
                         .grow()
                         .basis(300)
                         .height(400),
                     ui::markdown(notes, options).test_id("preview").grow().basis(300),
                 })
      .wrap()
      .align(Align::start)
      .gap(24);
}

}  // namespace

View content_page() {
  return {
      exhibit("Rich text", quotation()),
      exhibit("Code editor", code_sample()),
      wide_exhibit("Markdown", notes_and_preview()),
  };
}
