#include <weft/layout/memory.hpp>

#include <algorithm>

namespace weft::layout {

const Answer* Memory::recall(const Question& question, PassId pass) {
  if (asked_ != pass) {
    drop_old();
    asked_ = pass;
  }
  for (Note& note : notes_) {
    if (note.question == question) {
      note.asked = pass;
      return &note.answer;
    }
  }
  return nullptr;
}

void Memory::keep(const Question& question, const Answer& answer, PassId pass) {
  notes_.reserve(2);  // most boxes are asked for a width and a height
  notes_.push_back({.question = question, .answer = answer, .asked = pass, .worked = pass});
}

bool Memory::well_founded() const {
  return arranged_ == worked_ && std::ranges::all_of(notes_, [&](const Note& note) {
           return note.asked != asked_ || note.worked == worked_;
         });
}

void Memory::drop_old() {
  std::erase_if(notes_, [&](const Note& note) { return note.asked != asked_; });
}

bool Memory::confirm(PassId pass, FunctionRef<Answer(const Question&)> work_out) {
  for (Note& note : notes_) {
    if (work_out(note.question) != note.answer) return false;
    note.worked = pass;
  }
  return true;
}

}  // namespace weft::layout
