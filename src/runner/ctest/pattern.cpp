#include "pattern.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace weft::runner {
namespace {

using State = Pattern::State;
using Kind = State::Kind;
using States = std::vector<State>;

State fork(int first, int second) { return {Kind::fork, first, second}; }

class Parser {
 public:
  explicit Parser(std::string_view source) : source_(source), rest_(source) {}

  States whole() {
    States states = alternatives(0);
    if (!rest_.empty()) reject("has an unmatched )");
    states.push_back({Kind::match});
    return states;
  }

 private:
  [[noreturn]] void reject(const char* cause) const {
    throw std::runtime_error("the regular expression " + std::string(source_) + ' ' + cause);
  }

  bool take(char wanted) {
    const bool found = rest_.starts_with(wanted);
    if (found) rest_.remove_prefix(1);
    return found;
  }

  unsigned char next(const char* fault_at_end) {
    if (rest_.empty()) reject(fault_at_end);
    return std::exchange(rest_, rest_.substr(1)).front();
  }

  States alternatives(int depth) {
    constexpr int deepest = 64;
    if (depth > deepest) reject("is nested too deeply");
    States states = sequence(depth);
    while (take('|')) {
      const States other = sequence(depth);
      const int past_other = static_cast<int>(other.size()) + 1;
      states.insert(states.begin(), fork(1, static_cast<int>(states.size()) + 2));
      states.push_back(fork(past_other, past_other));
      states.append_range(other);
    }
    return states;
  }

  States sequence(int depth) {
    States states;
    while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')') {
      States part = atom(depth);
      const bool any = take('*');
      if (any || take('+'))
        part.push_back(fork(-static_cast<int>(part.size()), 1));
      else if (take('?'))
        states.push_back(fork(1, static_cast<int>(part.size()) + 1));
      if (any) states.push_back(fork(1, static_cast<int>(part.size()) + 1));
      states.append_range(part);
    }
    return states;
  }

  States atom(int depth) {
    State one{Kind::byte};
    switch (const unsigned char byte = next("")) {
      case '^': return {{Kind::at_start}};
      case '$': return {{Kind::at_end}};
      case '*':
      case '+':
      case '?': reject("repeats nothing");
      case '(': {
        States group = alternatives(depth + 1);
        if (!take(')')) reject("has an unmatched (");
        return group;
      }
      case '.': one.bytes.set(); break;
      case '[': one.bytes = bracket(); break;
      case '\\': one.bytes.set(next("ends with a backslash")); break;
      default: one.bytes.set(byte);
    }
    return {one};
  }

  /// In here a backslash is plain, and so is a `]` that comes first.
  std::bitset<256> bracket() {
    const bool negated = take('^');
    std::bitset<256> bytes;
    unsigned char last = next("has an unmatched [");
    for (bytes.set(last); !take(']'); bytes.set(last)) {
      const unsigned char first = std::exchange(last, next("has an unmatched ["));
      if (last != '-' || rest_.starts_with(']')) continue;
      last = next("has an unmatched [");
      if (last < first) reject("has a range that runs backwards");
      for (unsigned byte = first; byte < last; ++byte) bytes.set(byte);
    }
    return negated ? ~bytes : bytes;
  }

  std::string_view source_, rest_;
};

}  // namespace

Pattern::Pattern(std::string source)
    : source_(std::move(source)),
      states_(std::make_shared<const States>(Parser(source_).whole())) {}

Search::Search(const Pattern& pattern) : pattern_(&pattern), reached_at_(pattern.states_->size()) {
  reach(pattern.states_->data());
  for (const State* state : live_) first_bytes_ |= state->bytes;
}

void Search::reach(const State* state) {
  if (std::exchange(reached_at_[state - pattern_->states_->data()], position_) == position_) return;
  if (state->kind == Kind::match) {
    found_ = true;
  } else if (state->kind == Kind::byte || (state->kind == Kind::at_end && !ended_)) {
    live_.push_back(state);
  } else if (state->kind != Kind::at_start || position_ == 1) {
    reach(state + state->first);
    reach(state + state->second);
  }
}

void Search::add(std::string_view bytes) {
  for (const unsigned char byte : bytes) {
    if (found_) return;
    if (idle_ && !first_bytes_[byte]) continue;
    ++position_;
    live_.swap(previous_);
    live_.clear();
    for (const State* state : previous_) {
      if (state->bytes[byte]) reach(state + 1);
    }
    idle_ = live_.empty();
    reach(pattern_->states_->data());
  }
}

bool Search::finish() {
  ended_ = true;
  std::ranges::fill(reached_at_, 0);
  for (const State* state : std::exchange(live_, {})) reach(state);
  return found_;
}

}  // namespace weft::runner
