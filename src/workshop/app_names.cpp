#include <iconv.h>

#include <algorithm>
#include <clocale>

#include <weft/base/lower_case.hpp>
#include <weft/runner/text.hpp>
#include <weft/workshop/build_tree.hpp>
#include <weft/workshop/new_project.hpp>

namespace weft::workshop {
namespace {

constexpr std::size_t longest_app_name = 48;

/// Targets and folders that a build tree has already, and words that mean something else to CMake.
constexpr std::string_view taken_names[] = {
    "all",   "bin",      "clean",        "codegen",       "debug",   "depend",
    "false", "general",  "help",         "ignore",        "install", "lib",
    "no",    "notfound", "off",          "optimized",     "package", "preinstall",
    "sites", "test",     full_site_tree, small_site_tree, "weft"};

/// "é" is "e", "ß" is "ss", and what has no such spelling is "?".
std::string in_ascii(std::string text) {
  // The spellings belong to the locale, and the C locale has none for accents.
  const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(unicode);
  iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
  std::string ascii(4 * text.size(), '\0');
  char *from = text.data(), *to = ascii.data();
  std::size_t unread = text.size(), room = ascii.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  uselocale(before);
  if (unicode) freelocale(unicode);
  return ascii.substr(0, ascii.size() - room);
}

bool is_numeral(char byte) { return byte >= '0' && byte <= '9'; }

}  // namespace

std::string app_name_for(std::string_view text) {
  std::string name;
  bool in_word = false, in_number = false;
  for (const char byte : in_ascii(runner::one_line(text))) {
    if (byte == '\'' || byte == '`') continue;
    const char lower = in_lower_case(byte);
    const bool is_letter = lower >= 'a' && lower <= 'z';
    if (!is_letter && !is_numeral(byte)) {
      in_word = false;
      continue;
    }
    // In a suite's name, a word that starts with a digit has only digits.
    if (!in_word || (in_number && is_letter)) {
      name += !name.empty() ? "-" : is_letter ? "" : "app-";
      in_number = !is_letter;
    }
    in_word = true;
    name += lower;
  }
  name.resize(std::min(name.size(), longest_app_name));
  if (name.ends_with('-')) name.pop_back();
  if (name.empty()) return "my-app";
  // A Debian package's name has at least two letters.
  return name.size() == 1 || std::ranges::contains(taken_names, name) ? name + "-app" : name;
}

std::string title_for(std::string_view text) {
  std::string spaced = runner::one_line(text);
  // A name with spaces was written for people, dashes and all.
  const std::string_view separators = spaced.contains(' ') ? "\t" : "\t-_";
  std::ranges::replace_if(spaced, [&](char byte) { return separators.contains(byte); }, ' ');
  std::string title(runner::trimmed(spaced));
  if (title.empty()) return "My app";
  // weft_add_app would take these for its own.
  constexpr std::string_view keywords[] = {"ASSETS", "FULL",   "HOSTS",   "ICON",
                                           "PAGE",   "SCRIPT", "SOURCES", "TITLE"};
  if (std::ranges::contains(keywords, title)) title = in_lower_case(title);
  title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
  return title;
}

}  // namespace weft::workshop
