#include "stream.hpp"

#include <utility>

#include <weft/base/meter.hpp>
#include <weft/reactive/graph.hpp>

namespace weft::detail {
namespace {

/// The streams that have something to commit.
constinit thread_local Stream* waiting_streams = nullptr;

}  // namespace

Stream::Stream(Host& shown_by) : host(&shown_by) {
  ids_.push_back({});  // the host's own block
}

Stream::~Stream() {
  for (RecentShape& shape : recent_shapes) shape.words.release();
  if (!waiting_) return;
  Stream** link = &waiting_streams;
  while (*link != this) link = &(*link)->next_waiting_;
  *link = next_waiting_;
}

void Stream::reserve(std::size_t commands, std::size_t bytes) {
  words.reserve_more(commands * protocol::command_words);
  text_.reserve_more(bytes);
}

void Stream::emit(Op op, NodeRef target, Word operand, std::string_view bytes) {
  reserve(1, bytes.size());
  Word* command = words.extend(protocol::command_words);
  command[0] = static_cast<Word>(op) | Word{target.node} << 8;
  command[1] = target.block;
  command[2] = operand;
  command[3] = bytes.size();
  if (!bytes.empty()) bytes.copy(text_.extend(bytes.size()), bytes.size());
  count(Metric::patches_emitted);
  await_commit();
}

BlockId Stream::acquire(Block* block) {
  if (free_ == 0) {
    ids_.push_back({});
    free_ = static_cast<BlockId>(ids_.size() - 1);
  }
  ids_[free_].block = block;
  return std::exchange(free_, ids_[free_].next);
}

void Stream::release(BlockId id, bool detach) noexcept {
  ids_[id] = {.block = nullptr, .next = std::exchange(released_, id), .detach = detach};
  await_commit();
}

void Stream::await_commit() noexcept {
  if (waiting_) return;
  waiting_ = true;
  next_waiting_ = std::exchange(waiting_streams, this);
  request_commit(commit_all);
}

void Stream::move_first(BlockId& from, BlockId& to) noexcept {
  const BlockId id = std::exchange(from, ids_[from].next);
  ids_[id].next = std::exchange(to, id);
}

void Stream::stage() {
  if (!host) return;
  while (released_ != 0) {
    emit(ids_[released_].detach ? Op::remove : Op::release, {.block = released_});
    move_first(released_, announced_);
  }
  const auto hosts_own = metered(meter.mode == Metering::app ? Metering::host : meter.mode);
  host->stage({.words = {words.begin(), words.size()}, .text = {text_.begin(), text_.size()}});
}

void Stream::commit() noexcept {
  if (host) host->commit();
  words.truncate(0);
  text_.truncate(0);
  while (announced_ != 0) move_first(announced_, free_);
  waiting_ = false;
}

void Stream::commit_all() {
  // No mount shows its part of a turn until all of them can.
  for (Stream* stream = waiting_streams; stream; stream = stream->next_waiting_) stream->stage();
  while (waiting_streams) std::exchange(waiting_streams, waiting_streams->next_waiting_)->commit();
}

}  // namespace weft::detail
