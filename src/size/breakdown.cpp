#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "layout.hpp"
#include "owners.hpp"

namespace weft::size {
namespace {

using BytesByOwner = std::map<std::string_view, std::string>;

/// Gives each of the file's bytes to one owner, and lists the symbols on the way.
BytesByOwner share_out(Layout& layout, std::vector<Symbol>& symbols) {
  std::ranges::sort(layout.pieces, [](const Piece& a, const Piece& b) {
    return std::tie(a.offset, b.size, a.symbol) < std::tie(b.offset, a.size, b.symbol);
  });
  const std::string_view bytes = layout.bytes;
  BytesByOwner shares;
  std::map<std::pair<std::string, std::string_view>, Symbol> by_name;
  std::string_view previous;
  std::size_t done = 0;
  for (const Piece& piece : layout.pieces) {
    // Of several names for the same bytes, the first has them.
    if (piece.offset < done || piece.offset >= bytes.size() || piece.size == 0) continue;
    const auto [name, owner] = attribute(piece.symbol, piece.from_c);
    if (owner == no_owner) continue;
    const std::string_view own = bytes.substr(piece.offset, piece.size);
    shares[no_owner] += bytes.substr(done, piece.offset - done);
    shares[owner] += own;
    done = piece.offset + own.size();

    Symbol& symbol = by_name[{name, owner}];
    symbol.bytes += std::ssize(own);
    if (std::exchange(previous, piece.symbol) != piece.symbol) ++symbol.count;
  }
  shares[no_owner] += bytes.substr(done);
  for (const auto& [key, symbol] : by_name) {
    symbols.push_back({key.first, std::string(key.second), symbol.bytes, symbol.count});
  }
  return shares;
}

/// A file is compressed as a whole, so no byte of the result is any one owner's. This divides it in
/// proportion to what each owner's bytes come to when compressed alone.
std::vector<Owner> estimate_downloads(const BytesByOwner& shares, Compressor compress,
                                      Bytes download) {
  std::vector<Owner> owners;
  Bytes alone = 0;
  for (const auto& [name, bytes] : shares) {
    owners.push_back({std::string(name), std::ssize(bytes), std::ssize(compress(bytes))});
    alone += owners.back().download;
  }
  for (Owner& owner : owners) {
    // Dividing what is left, rather than the whole, loses nothing to rounding.
    const Bytes share = download * owner.download / alone;
    alone -= std::exchange(owner.download, share);
    download -= share;
  }
  return owners;
}

template <class Row>
void sort_by_bytes(std::vector<Row>& rows) {
  std::ranges::sort(rows, [](const Row& a, const Row& b) {
    return std::tie(b.bytes, a.name) < std::tie(a.bytes, b.name);
  });
}

}  // namespace

void break_down(Layout layout, Compressor compress, File& file) {
  Bytes outside = file.bytes;
  for (const Section& section : layout.sections) outside -= section.bytes;
  file.sections = std::move(layout.sections);
  file.sections.push_back({"headers and padding", outside});
  sort_by_bytes(file.sections);

  const BytesByOwner shares = share_out(layout, file.symbols);
  if (file.symbols.empty()) return;
  file.owners = estimate_downloads(shares, compress, file.download);
  sort_by_bytes(file.owners);
  sort_by_bytes(file.symbols);
}

}  // namespace weft::size
