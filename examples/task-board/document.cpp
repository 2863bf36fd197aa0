#include "document.hpp"

#include <utility>

#include <weft/services/files.hpp>

using namespace weft;

namespace {

constexpr std::size_t largest_file = 4 << 20;

void report_failures(Task<> work, ui::Toasts toasts, const char* lead) {
  effect([=] {
    const auto& failure = work.failure();
    if (!failure) return;
    const std::string text = lead + failure->message();
    untrack([&] { toasts.show({.text = text, .tone = ui::Tone::danger, .timeout = {}}); });
  });
}

void unless_edited(const Document& document, const Document::Action& action) {
  if (document.edited()) return document.waiting.set(action);
  action();
}

/// A board that is still loading must not replace this edit, nor an old toast's Undo take it back.
void before_edit(const Document& document) {
  document.opening.cancel();
  document.toasts.clear();
}

void replace(const Document& document, std::string file, const Board& board) {
  document.saving.cancel();
  document.toasts.clear();
  document.path.set(std::move(file));
  document.board.restart(board);
  document.saved.set(board);
}

Async<> load(Document document) {
  const std::string file = co_await files::choose_file({".json"});
  const Result<Board> board = Board::parse(co_await files::read_text(file, largest_file));
  if (!board) co_await Failure{board.error().kind, concat(file, ": ", board.error().detail)};
  replace(document, file, *board);
}

/// What is changed while it writes stays unsaved.
Async<> write(Document document, std::string file) {
  const bool choosing = file.empty();
  if (choosing) file = co_await files::choose_save_path(document.name());
  const Board board = document.board();
  const std::string json = board.json();
  if (json.size() > largest_file) {
    co_await Failure{Failure::Kind::resource_limit,
                     "a board of over 4 MiB could not be opened again"};
  }
  const Result<void> written = co_await attempt(files::write(file, json));
  // A page cannot write back to a file that it opened.
  if (!written && !choosing && written.error().kind == Failure::Kind::unavailable) {
    co_await write(document, "");
    co_return;
  }
  if (!written) co_await written.error();
  document.path.set(file);
  document.saved.set(board);
  document.toasts.clear();
  document.toasts.show("Saved " + document.name(), ui::Tone::success);
}

}  // namespace

Document::Document(const Board& first) : board(first), saved(signal(first)) {
  report_failures(opening, toasts, "Could not open the board. ");
  report_failures(saving, toasts, "Could not save the board. ");
}

std::string Document::name() const {
  return path().empty() ? "Untitled.json" : path().substr(path().rfind('/') + 1);
}

void Document::change(FunctionRef<void(Board&)> edit) const {
  before_edit(*this);
  Board next = board();
  edit(next);
  board.set(std::move(next));
}

void Document::undo() const {
  before_edit(*this);
  board.undo();
}

void Document::redo() const {
  before_edit(*this);
  board.redo();
}

void Document::create() const {
  unless_edited(*this, [*this] {
    opening.cancel();
    replace(*this, "", Board());
  });
}

void Document::open() const {
  unless_edited(*this, [*this] {
    toasts.clear();
    opening.start(load(*this));
  });
}

void Document::save(const std::string& file) const {
  saving.start([*this, file, next = answered()]() -> Async<> {
    co_await write(*this, file);
    if (next) unless_edited(*this, next);
  });
}

Document::Action Document::answered() const {
  const Action action = waiting();
  waiting.set({});
  return action;
}
