#pragma once

#include <functional>
#include <string>

#include <weft/reactive/memo.hpp>
#include <weft/services/task.hpp>
#include <weft/widgets/toast.hpp>

#include "board.hpp"
#include "history.hpp"

/// The open board and its file. Its members are handles, so lambdas take a copy of it.
struct Document {
  using Action = std::function<void()>;

  explicit Document(const Board& first);

  std::string name() const;

  void change(weft::FunctionRef<void(Board&)> edit) const;
  void undo() const;
  void redo() const;

  // These two ask first about any changes.
  void create() const;
  void open() const;
  /// Asks where if `file` is empty, and then does what was waiting.
  void save(const std::string& file) const;

  /// Ends the question about the changes, and gives what was waiting for it.
  Action answered() const;

  History<Board> board;
  weft::Signal<Board> saved;
  weft::Signal<std::string> path = weft::signal("");  ///< empty until it has a file
  weft::Memo<bool> edited =
      weft::memo([board = board, saved = saved] { return board() != saved(); });
  /// What waits for the user to say what becomes of their changes.
  weft::Signal<Action> waiting = weft::signal(Action());
  weft::ui::Toasts toasts = weft::ui::toasts();
  weft::Task<> opening = weft::task("open");
  weft::Task<> saving = weft::task("save");
};
