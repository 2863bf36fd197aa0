#pragma once

#include <utility>
#include <vector>

namespace weft::layout {

/// An empty vector whose storage is borrowed from earlier ones, so a warm pass allocates nothing.
template <class T>
class Scratch : public std::vector<T> {
 public:
  Scratch() {
    Shelf& shelf = this_threads_shelf();
    // Room to give it back is made now, since a destructor cannot fail.
    if (shelf.lent == shelf.vectors.size()) shelf.vectors.emplace_back();
    this->swap(shelf.vectors[shelf.lent++]);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    Shelf& shelf = this_threads_shelf();
    this->clear();
    this->swap(shelf.vectors[--shelf.lent]);
  }

 private:
  struct Shelf {
    std::vector<std::vector<T>> vectors;
    std::size_t lent = 0;
  };

  static Shelf& this_threads_shelf() {
    thread_local Shelf shelf;
    return shelf;
  }
};

}  // namespace weft::layout
