#include <algorithm>
#include <random>
#include <string>

#include <gtest/gtest.h>

#include <weft/size/compress.hpp>

#include "size/layout.hpp"
#include "size/module.hpp"
#include "size/outline.hpp"
#include "size/owners.hpp"

namespace weft::size {
namespace {

using namespace std::string_view_literals;

struct Example {
  std::string_view symbol, name, owner;
};

constexpr Example examples[] = {
    {"todo_app()", "todo_app", "the app"},
    {"main", "main", "the app"},
    {"café::prix(int) const &", "café::prix", "the app"},
    {"weft::ui::text(weft::View)", "weft::ui::text", "Weft widgets"},
    {"weft::text(int)", "weft::text", "Weft core"},
    {"weft::detail::json::Reader::take(char32_t&)", "weft::detail::json::Reader::take",
     "Weft JSON"},
    {"weft::screen::(anonymous namespace)::wear(Box&) [clone .lto_priv.0]", "weft::screen::wear",
     "Weft screen"},
    {"Todo const* weft::detail::emplace<Todo, int>(Todo&&)", "weft::detail::emplace", "Weft core"},
    {"std::string (anonymous namespace)::title()", "title", "the app"},
    {"vtable for weft::screen::Picture", "weft::screen::Picture", "Weft screen"},
    {"std::__2::vector<Todo, std::__2::allocator<Todo>>::push_back[abi:ne220108](Todo const&)",
     "std::vector::push_back", "C++ library"},
    {"bool std::operator< <char>(A const&, B)", "std::operator<", "C++ library"},
    {"bool std::__2::operator<<char, int>(A)", "std::operator<", "C++ library"},
    {"Out& std::__2::operator<<<char>(Out&)", "std::operator<<", "C++ library"},
    {"Row::operator->() const", "Row::operator->", "the app"},
    {"operator new(unsigned long)", "operator new", "C++ library"},
    {"decltype ((a<b)) std::min<int>(int) requires Ordered<int>", "std::min", "C++ library"},
    {"char* std::__2::__formatter::__write<char>(char)", "std::__formatter::__write",
     "std::format"},
    {"(anonymous namespace)::ryu::POW10_SPLIT", "ryu::POW10_SPLIT", "std::to_chars"},
    {"std::__2::__POW10_SPLIT_2", "std::__POW10_SPLIT_2", "std::to_chars"},
    {"std::__cxx11::numpunct<char>::do_grouping() const", "std::numpunct::do_grouping",
     "iostream and locale"},
    {"void weft::call<todo_app()::$_3>(todo_app()::$_3)::'lambda0'(void*)::__invoke(void*)",
     "todo_app::lambda, in weft::call::lambda::__invoke", "the app"},
    {"weft::Ref<void ()>::Ref<weft::screen::Keys::handle(int) const::{lambda()#1}>(X&&)",
     "weft::screen::Keys::handle::lambda, in weft::Ref::Ref", "Weft screen"},
    {"void std::sort<main::{lambda(int)#2}>(int)", "main::lambda, in std::sort", "the app"},
    {"_ZZN4weft9bind_partITnDaXtlNS0_10show_valueEEEZN12_GLOBAL__N_14shopEvE3$_0EE",
     "shop::lambda, in weft::bind_part", "the app"},
    {"_ZZN4weft6detail9bind_partITnDaXtlNS0_10show_valueM", "weft::detail::bind_part", "Weft core"},
};

TEST(Symbols, AreOutlinedAndOwned) {
  for (const auto& [symbol, name, owner] : examples) {
    const Attribution found = attribute(symbol, symbol == "main");
    EXPECT_EQ(found.name, name);
    EXPECT_EQ(found.owner, owner) << symbol;
  }
}

TEST(Symbols, WithoutParametersAreFromC) {
  const auto owner = [](std::string_view name) {
    return attribute(name, is_c_function(name)).owner;
  };
  EXPECT_EQ(owner("dlmalloc"), "C library");
  EXPECT_EQ(owner("printf_core"), "printf, scanf and C locale");
  EXPECT_EQ(owner("weft_start"), "Weft core");
  EXPECT_EQ(owner("_Unwind_Resume"), "exceptions and RTTI");
}

TEST(Symbols, ThatAreCutShortHaveShortOutlines) {
  for (const Example& example : examples) {
    for (std::size_t cut = 0; cut < example.symbol.size(); ++cut) {
      EXPECT_LE(outline_of(example.symbol.substr(0, cut)).name.size(), 2 * example.symbol.size());
      EXPECT_LE(outline_of(example.symbol.substr(cut)).name.size(), 2 * example.symbol.size());
    }
  }
}

/// It imports one function, and has one of its own, named "f", and "hi" at address 1024.
constexpr std::string_view small_module =
    "\0asm\1\0\0\0"
    "\1\4\1\x60\0\0"
    "\2\7\1\1m\1g\0\0"
    "\3\2\1\0"
    "\5\3\1\0\1"
    "\12\4\1\2\0\13"
    "\13\11\1\0\x41\x80\10\13\2hi"
    "\0\13\4name\1\4\1\1\1f"sv;

TEST(Modules, AreRead) {
  const Module module = read_module(small_module, "m.wasm");
  EXPECT_EQ(module.imported_functions, 1U);
  EXPECT_EQ(module.names.at(1), "f");
  EXPECT_EQ(small_module.substr(module.bodies.at(0).offset, module.bodies[0].size), "\2\0\13"sv);
  EXPECT_EQ(module.segments.at(0).address, 1024U);
  EXPECT_EQ(small_module.substr(module.segments[0].offset, module.segments[0].size), "hi");
}

TEST(Modules, ThatAreDamagedAreRefusedOrReadWithinTheirBytes) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  int refused = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string bytes(small_module.substr(0, small_module.size() - (round % 2) * (random() % 50)));
    bytes[random() % bytes.size()] = static_cast<char>(random());
    try {
      const Module module = read_module(bytes, "m.wasm");
      for (const auto& body : module.bodies) EXPECT_LE(body.offset + body.size, bytes.size());
      for (const auto& data : module.segments) EXPECT_LE(data.offset + data.size, bytes.size());
    } catch (const runner::InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 1000);
  EXPECT_LT(refused, 3000);
}

template <class Row>
Bytes sum(const std::vector<Row>& rows, Bytes Row::* field) {
  Bytes total = 0;
  for (const Row& row : rows) total += row.*field;
  return total;
}

TEST(Breakdowns, AddUpHoweverSymbolsOverlap) {
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 100; ++round) {
    Layout layout{.bytes = std::string(1 + random() % 500, ' '), .sections = {{"code", 1}}};
    for (char& byte : layout.bytes) byte = static_cast<char>('a' + random() % 4);
    layout.pieces.push_back({"first()", 0, 1});
    for (const Example& example : examples) {
      layout.pieces.push_back({std::string(example.symbol), random() % 550, random() % 60});
    }
    File file{"app.wasm", std::ssize(layout.bytes), std::ssize(gzip(layout.bytes))};
    break_down(layout, gzip, file);

    EXPECT_EQ(sum(file.sections, &Section::bytes), file.bytes);
    EXPECT_EQ(sum(file.owners, &Owner::bytes), file.bytes);
    EXPECT_EQ(sum(file.owners, &Owner::download), file.download);
    const auto unnamed = std::ranges::find(file.owners, no_owner, &Owner::name);
    ASSERT_NE(unnamed, file.owners.end());
    EXPECT_EQ(sum(file.symbols, &Symbol::bytes) + unnamed->bytes, file.bytes);
  }
}

}  // namespace
}  // namespace weft::size
