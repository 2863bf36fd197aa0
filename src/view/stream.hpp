#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <weft/base/memory.hpp>
#include <weft/view/host.hpp>
#include <weft/view/protocol.hpp>

#include "description.hpp"

namespace weft::detail {

using protocol::BlockId;
using protocol::NodeRef;
using protocol::Op;
using protocol::Word;

/// A shape that was sent lately, and its template if it has been sent twice.
struct RecentShape {
  StaticBuffer<Word> words;
  BlockId template_id = 0;
};

/// A mount's staged patches, its block ids, and its working space.
///
/// Patches are only ever added, each whole or not at all, and nothing is taken back when a
/// computation fails. What it had built is simply never placed, and is released with the rest.
struct Stream {
  explicit Stream(Host& shown_by);
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream();

  void emit(Op op, NodeRef target, Word operand = 0, std::string_view bytes = {});

  /// After this, that many commands with that much text cannot fail.
  void reserve(std::size_t commands, std::size_t bytes);

  BlockId acquire(Block* block);

  /// Cannot fail: the command is written when the turn is staged. The id is reused only after that.
  void release(BlockId id, bool detach) noexcept;

  Block* block(BlockId id) const { return id < ids_.size() ? ids_[id].block : nullptr; }

  Host* host;  ///< null once unmounted
  Buffer<Word> words;
  Description description;
  RecentShape recent_shapes[32];  ///< the latest first

 private:
  struct Id {
    Block* block;
    BlockId next;  ///< in the one list that it is in, if any
    bool detach;
  };

  static void commit_all();
  void await_commit() noexcept;
  void stage();
  void commit() noexcept;
  void move_first(BlockId& from, BlockId& to) noexcept;

  Buffer<char> text_;
  Buffer<Id> ids_;
  BlockId free_ = 0;
  BlockId released_ = 0;
  BlockId announced_ = 0;  ///< released, and their commands written
  Stream* next_waiting_ = nullptr;
  bool waiting_ = false;
};

}  // namespace weft::detail
