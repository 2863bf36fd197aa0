#include "board.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include <weft/services/json.hpp>

using namespace weft;

namespace {

constexpr int format_version = 1;

struct Header {
  std::optional<int> version;
};

struct File {
  int version = format_version;
  std::vector<Column> columns;
};

std::unexpected<Failure> invalid(std::string why) {
  return std::unexpected(Failure{Failure::Kind::invalid_data, std::move(why)});
}

int new_id() {
  static int last = 0;
  return ++last;
}

Card* find_card(std::vector<Column>& columns, int id) {
  for (Column& column : columns) {
    const auto card = std::ranges::find(column.cards, id, &Card::id);
    if (card != column.cards.end()) return &*card;
  }
  return nullptr;
}

}  // namespace

Result<Card> Card::from_json_value(Details details) {
  if (details.untitled()) return invalid("a card needs a title");
  return Card{new_id(), std::move(details)};
}

Result<Board> Board::parse(std::string_view json) {
  // The version comes first, since another one's columns may look like anything.
  const Result<Header> header = from_json<Header>(json);
  if (!header) return std::unexpected(header.error());
  if (!header->version) return invalid("it has no version, so it is not a board");
  if (header->version != format_version) {
    return invalid(
        concat("it has version ", *header->version, ", and this app reads ", format_version));
  }

  Result<File> file = from_json<File>(json);
  if (!file) return std::unexpected(file.error());
  if (file->columns.empty()) return invalid("it has no columns");
  std::set<std::string_view> names;
  for (const Column& column : file->columns) {
    if (column.name.empty()) return invalid(concat("columns[", names.size(), "] has no name"));
    if (!names.insert(column.name).second) return invalid("two columns are named " + column.name);
  }
  return Board{std::move(file->columns)};
}

std::string Board::json() const { return to_json(File{.columns = columns}) + "\n"; }

void Board::add(std::string_view column, Details details) {
  const auto to = std::ranges::find(columns, column, &Column::name);
  if (to != columns.end()) to->cards.push_back({new_id(), std::move(details)});
}

void Board::edit(int id, Details details) {
  if (Card* card = find_card(columns, id)) card->details = std::move(details);
}

void Board::move(int id, std::string_view column, std::size_t index) {
  const auto to = std::ranges::find(columns, column, &Column::name);
  Card* card = find_card(columns, id);
  if (!card || to == columns.end()) return;
  Card moved = *card;
  remove(id);
  to->cards.insert(to->cards.begin() + std::min(index, to->cards.size()), std::move(moved));
}

void Board::remove(int id) {
  for (Column& column : columns) {
    std::erase_if(column.cards, [id](const Card& card) { return card.id == id; });
  }
}
