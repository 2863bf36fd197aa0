// Uses each kind of asset. Its pictures are plain colours, so that tests can find them in pixels.

#include <weft/weft.hpp>

using namespace weft;

namespace {

constexpr auto sample = "Waffles, 0123 & a quiet AVATAR of Jüri";

View specimen(const char* id, const char* family, int weight, bool italic = false) {
  Style face = Style().font(family).font_weight(weight).font_size(20).no_wrap();
  return ui::text(sample).test_id(id).style(italic ? face.italic() : face);
}

View specimens() {
  return ui::column(
             {
                 ui::text(sample).test_id("regular").font("Book Face").font_size(20),
                 specimen("bold", "Book Face", 700),
                 specimen("italic", "book-face", 400, true),
                 specimen("bold italic", "BookFace", 700, true),
                 specimen("medium", "Book Face", 500),
                 specimen("semibold", "Book Face", 600),
                 specimen("light", "Wide", 300),
                 specimen("between", "Wide", 450),
                 specimen("slanted", "Wide", 700, true),
                 specimen("packed", "Packed", 400),
                 specimen("variable 250", "Flexible", 250),
                 specimen("variable 830", "Flexible", 830),
                 ui::text("Lacking: שלום ∮").test_id("fallback").font("Packed").font_size(20),
             })
      .align(Align::start);
}

View pictures(Signal<std::string> logo) {
  return ui::row({
                     ui::image("Logo", [=] { return asset(logo()); }),
                     ui::image("Map", asset("cartes été/n° #1, 100%25 & more?.png")),
                     ui::column({}).test_id("tiled").width(24).height(16),
                     ui::image("Enlarged", asset("halves.svg")).width(40),
                 })
      .align(Align::start)
      .gap(8);
}

View album() {
  auto logo = signal("logo.svg");
  auto family = signal("Packed");
  auto words = task<http::Response>("words");
  return ui::column({
                        pictures(logo),
                        specimens(),
                        ui::text([=] { return words.done() ? words.value()->body : "Unread"; })
                            .test_id("words")
                            .style([=] { return Style().font(family()); }),
                        ui::button("Read", [=] { words.start(http::get(asset("words.json"))); }),
                        ui::button("Misspell the logo", [=] { logo.set("lgoo.svg"); }),
                        ui::button("Misspell the font", [=] { family.set("Pakced"); }),
                    })
      .align(Align::start);
}

}  // namespace

int main(int argc, char** argv) { return run(album, argc, argv); }
