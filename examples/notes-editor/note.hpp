#pragma once

#include <string>
#include <utility>

#include <weft/base/utf8.hpp>
#include <weft/reactive.hpp>
#include <weft/services.hpp>

#include "encoding.hpp"

/// The text being edited, and the file that it came from.
struct Note {
  static constexpr std::size_t largest = 16 << 20;

  weft::Signal<std::string> text = weft::signal("");
  weft::Signal<std::string> saved = weft::signal("");
  weft::Signal<std::string> path = weft::signal("");    ///< empty until it has a file
  weft::Signal<std::string> stored = weft::signal("");  ///< the bytes last loaded or saved
  /// The bytes of the last write, which may have reached the file though its task was cancelled.
  weft::Signal<std::string> sent = weft::signal("");
  weft::Signal<Encoding> encoding = weft::signal(Encoding());
  weft::Memo<bool> edited = weft::memo([text = text, saved = saved] { return text() != saved(); });

  std::string name() const {
    return path().empty() ? "Untitled.txt" : path().substr(path().rfind('/') + 1);
  }

  void replace(std::string file, std::string_view bytes) const {
    path.set(std::move(file));
    encoding.set(Encoding::of(bytes));
    text.set(encoding().decode(bytes));
    saved.set(text());
    stored.set(std::string(bytes));
    sent.set(stored());
  }

  /// Asks which file if `file` is empty.
  weft::Async<> load(this Note self, std::string file) {
    if (file.empty()) file = co_await weft::files::choose_file();
    const std::string bytes = co_await weft::files::read_bytes(file, largest);
    if (!weft::is_utf8(bytes)) co_await weft::Failure{weft::Failure::Kind::invalid_utf8, file};
    self.replace(std::move(file), bytes);
  }

  /// Whether another program has written the file. One that cannot be read is left to the write.
  weft::Async<bool> changed_elsewhere(this Note self) {
    const auto bytes = co_await attempt(weft::files::read_bytes(self.path(), largest));
    if (!bytes) co_return bytes.error().kind == weft::Failure::Kind::resource_limit;
    co_return *bytes != self.stored() && *bytes != self.sent();
  }

  /// Asks where if `file` is empty. What is typed while it writes stays unsaved.
  weft::Async<> save(this Note self, std::string file) {
    const bool choosing = file.empty();
    if (choosing) file = co_await weft::files::choose_save_path(self.name());
    std::string text = self.text();
    self.sent.set(self.edited() ? self.encoding().encode(text) : self.stored());
    const auto written = co_await attempt(weft::files::write(file, self.sent()));
    // A page cannot write back to a file that it opened.
    if (!written && !choosing && written.error().kind == weft::Failure::Kind::unavailable) {
      co_await self.save("");
      co_return;
    }
    if (!written) co_await written.error();
    self.path.set(std::move(file));
    self.saved.set(std::move(text));
    self.stored.set(self.sent());
  }
};
