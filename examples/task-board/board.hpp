#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <weft/services/failure.hpp>

enum class Priority : std::uint8_t { low, normal, urgent };
constexpr auto json_names(Priority /*of*/) { return std::array{"low", "normal", "urgent"}; }

/// What a card says.
struct Details {
  std::string title;
  std::string notes;
  Priority priority = Priority::normal;

  bool untitled() const { return title.find_first_not_of(" \t\r\n") == std::string::npos; }

  friend bool operator==(const Details&, const Details&) = default;
};

struct Card {
  int id = 0;  ///< tells it from the others while the app runs, and is not saved
  Details details;

  Details json_value() const { return details; }
  static weft::Result<Card> from_json_value(Details details);

  friend bool operator==(const Card&, const Card&) = default;
};

struct Column {
  std::string name;
  std::vector<Card> cards;

  friend bool operator==(const Column&, const Column&) = default;
};

/// A plain value, so that undoing is going back to a copy.
struct Board {
  std::vector<Column> columns = {{"To do", {}}, {"Doing", {}}, {"Done", {}}};

  static weft::Result<Board> parse(std::string_view json);
  std::string json() const;

  // Each does nothing if its card or column is not there.
  void add(std::string_view column, Details details);
  void edit(int id, Details details);
  void move(int id, std::string_view column, std::size_t index);
  void remove(int id);

  friend bool operator==(const Board&, const Board&) = default;
};
