// The fonts among an app's assets. They are picked as CSS picks among @font-face rules, and
// fontconfig never hears of them.

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <weft/base/asset_folder.hpp>
#include <weft/base/error.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/style/family.hpp>

#include "catalog.hpp"
#include "font_file.hpp"

namespace weft::text {
namespace {

/// A line of the list that cmake/copy_assets.cmake writes.
struct ListedFont {
  std::string family;
  std::optional<int> weight;  ///< a variable font has every weight
  bool italic = false;
  std::string path;
  FontFile bytes;  ///< read on first use
  std::map<int, Face*> faces_by_weight;
};

std::vector<ListedFont> read_font_list(const std::string& folder) {
  const FontFile list(hb_blob_create_from_file((folder + "weft-fonts.txt").c_str()));
  std::string_view rest = bytes_of(list);
  const auto take_field = [&] {
    const std::string_view field = rest.substr(0, rest.find_first_of("\t\n"));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    return std::string(field);
  };
  std::vector<ListedFont> fonts;
  while (!rest.empty()) {
    fonts.push_back({.family = take_field(),
                     .weight = parse_number<int>(take_field()),
                     .italic = take_field() == "italic",
                     .path = folder + take_field()});
  }
  return fonts;
}

/// The less, the better. Slant counts first. A light weight then looks lighter before it looks
/// heavier, and a heavy one the other way; from 400 to 500 it first looks as far as 500.
std::tuple<bool, bool, bool, int> misfit(const ListedFont& font, const Font& wanted) {
  const int weight = font.weight.value_or(wanted.weight);
  const int gain = weight - wanted.weight;
  const bool too_heavy = wanted.weight <= 500 && gain > 0 && (wanted.weight < 400 || weight > 500);
  const bool too_light = wanted.weight >= 400 && gain < 0;
  return {font.italic != wanted.italic, too_heavy, too_light, std::abs(gain)};
}

class FontsInAssets final : public AppFonts {
 public:
  explicit FontsInAssets(Catalog& catalog) : catalog_(catalog) {}

  Typeface& typeface(const Font& font) override {
    Typeface& typeface = typefaces_[{font.family, font.weight, font.italic}];
    if (typeface.primary != nullptr) return typeface;

    // What the app's font lacks comes from the system's sans.
    const Typeface& sans = catalog_.typeface({.italic = font.italic, .weight = font.weight});
    Face* const own = face_of(font);
    typeface.id = Catalog::system_typefaces + typefaces_.size();
    typeface.request.reset(FcPatternDuplicate(sans.request.get()));
    typeface.primary = own != nullptr ? own : sans.primary;
    return typeface;
  }

 private:
  Face* face_of(const Font& wanted) {
    ListedFont* best = nullptr;
    for (ListedFont& font : listed_) {
      if (Family{style::family_code(font.family)} != wanted.family) continue;
      // Of equals, the last wins.
      if (best == nullptr || misfit(font, wanted) <= misfit(*best, wanted)) best = &font;
    }
    if (best != nullptr) return face_at(*best, best->weight.value_or(wanted.weight));
    if (unknown_.insert(wanted.family).second) report_unknown_family();
    return nullptr;
  }

  Face* face_at(ListedFont& font, int weight) {
    auto& faces = font.faces_by_weight;
    // A weight that is animated must not use up the faces, so the next one up stands in.
    constexpr std::size_t most_weights = 32;
    if (faces.size() == most_weights) {
      return faces.lower_bound(std::min(weight, faces.rbegin()->first))->second;
    }
    const auto [place, is_new] = faces.try_emplace(weight);
    if (!is_new) return place->second;
    if (!font.bytes) font.bytes = read_font_of_any_kind(font.path.c_str());
    place->second = catalog_.add_face(font.bytes, 0, font.path.c_str());
    if (place->second != nullptr) place->second->set_weight(weight);
    return place->second;
  }

  /// A style holds only a family's code, so this cannot say which name was asked for.
  void report_unknown_family() const {
    std::set<std::string_view> families;
    for (const ListedFont& font : listed_) families.insert(font.family);
    std::string known;
    for (const std::string_view family : families)
      known.append(known.empty() ? "" : ", ") += family;
    warn({"unknown-font: a style names a family that is not in the app's ASSETS folder, which has ",
          known.empty() ? "no fonts" : std::string_view(known)});
  }

  Catalog& catalog_;
  std::vector<ListedFont> listed_ = read_font_list(asset_folder());
  std::map<std::tuple<Family, int, bool>, Typeface> typefaces_;
  std::set<Family> unknown_;
};

}  // namespace

void use_app_fonts() {
  AppFonts::open = [](Catalog& catalog) -> std::unique_ptr<AppFonts> {
    return std::make_unique<FontsInAssets>(catalog);
  };
}

}  // namespace weft::text
