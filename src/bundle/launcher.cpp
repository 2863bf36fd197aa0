#include "launcher.hpp"

#include <algorithm>
#include <cstdint>

#include <weft/runner/files.hpp>
#include <weft/runner/text.hpp>

namespace weft::bundle {
namespace {

std::string launcher_line(std::string_view key, std::string_view value) {
  std::string line = std::string(key) + '=';
  for (const char letter : value) line.append(letter == '\\' ? 2 : 1, letter);
  return line + '\n';
}

std::string launcher(const workshop::App& app) {
  const std::string title = as_label(app.title, app.name);
  const std::string comment = as_label(app.description, title);
  return "[Desktop Entry]\nType=Application\n" + launcher_line("Name", title) +
         (comment == title ? "" : launcher_line("Comment", comment)) +
         launcher_line("Exec", app.name) + launcher_line("Icon", app.name) +
         launcher_line("StartupWMClass", app.name) + "Terminal=false\nCategories=Utility;\n";
}

/// A thread across a warp, on a colour that follows from the app's name.
std::string default_icon(std::string_view name) {
  constexpr const char* colours[] = {"#4f46e5", "#0e7490", "#047857",
                                     "#b45309", "#be123c", "#7e22ce"};
  runner::Fingerprint fingerprint;
  fingerprint.add(name);
  return R"(<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 128 128">
  <rect x="8" y="8" width="112" height="112" rx="26" fill=")" +
         std::string(colours[fingerprint.value() % std::size(colours)]) + R"("/>
  <g fill="none" stroke="#fff" stroke-width="9" stroke-linecap="round">
    <path d="M40 32v64M64 32v64M88 32v64" opacity=".4"/>
    <path d="M28 64q12-24 24 0t24 0t24 0"/>
  </g>
</svg>
)";
}

/// Where a desktop looks for an icon of this format and size.
std::string icon_path(const workshop::App& app, std::string_view icon) {
  constexpr std::size_t width_at = 16, height_at = 20;
  if (!icon.starts_with("\x89PNG") || icon.size() < height_at + 4) {
    if (icon.contains("<svg")) return "share/icons/hicolor/scalable/apps/" + app.name + ".svg";
    throw runner::InputError(app.icon, 0, "an ICON must be an SVG or a PNG");
  }
  const auto number_at = [&](std::size_t start) {
    std::uint32_t number = 0;
    for (const unsigned char byte : icon.substr(start, 4)) number = number << 8 | byte;
    return number;
  };
  constexpr std::uint32_t theme_sides[] = {16, 22, 24, 32, 36, 48, 64, 72, 96, 128, 192, 256, 512};
  const std::uint32_t side = number_at(width_at);
  if (side != number_at(height_at) || !std::ranges::contains(theme_sides, side)) {
    return "share/pixmaps/" + app.name + ".png";
  }
  const std::string pixels = std::to_string(side);
  return "share/icons/hicolor/" + pixels + 'x' + pixels + "/apps/" + app.name + ".png";
}

}  // namespace

Tree launcher_files(const workshop::App& app) {
  const std::string icon = app.icon.empty() ? default_icon(app.name) : runner::read_bytes(app.icon);
  // Wayland finds a window's launcher by this name, and X11 by its StartupWMClass.
  return {{"share/applications/" + app.name + ".desktop", {launcher(app)}},
          {icon_path(app, icon), {icon}}};
}

std::string as_label(std::string_view text, std::string_view otherwise) {
  std::string spaced(text);
  std::ranges::replace_if(spaced, [](unsigned char byte) { return byte < ' '; }, ' ');
  const std::string line = runner::one_line(spaced);
  const std::string_view label = runner::trimmed(line);
  return std::string(label.empty() ? otherwise : label);
}

}  // namespace weft::bundle
