#pragma once

// What the examples in the public headers' comments take for granted. They are compiled and not
// run, so most of it needs no definition.

#include <cassert>

#include <weft/tester.hpp>
#include <weft/weft.hpp>

// An example may end once it has made a value.
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"

namespace examples {

using namespace weft;

// clang-format off
enum class Seat { aisle, window };
enum class Tab { inbox, settings };
struct Address { std::string city; };
struct Booking { std::string name; int guests; bool agreed; Seat seat; };
struct Hit { int id; std::string title; };
struct Todo { std::string title; };
struct User { std::string name; };
// clang-format on

inline Signal<bool> asking, done, enabled, open, remember, unsaved;
inline Signal<int> count, id, limit, price, selected_id, total;
inline Signal<double> left, radius, zoom;
inline Signal<std::string> draft, name, notes, path, query, terms, text, title;
inline Signal<Booking> booking;
inline Signal<std::optional<User>> guest;
inline Signal<std::vector<double>> points;
inline Signal<std::vector<Hit>> search_results;
inline Signal<Tab> tab;
inline Signal<User> user;

extern Box field, map;
extern Element row;
extern ElementRef search;
extern ui::Form<Booking> form;
extern Notifier changed;
extern Route<> home;
extern Route<int> post;
extern Rows<Todo> todos;
extern Task<int> primes;
extern Task<std::string> markup;
extern Task<> upload;
extern const int* model;

View about();
inline View app() { return {}; }
View counter();
View inbox();
View not_found();
View page();
View post_list();
View post_page(int id);
View settings();
int prime(std::size_t index);

inline constexpr auto any_action = [](const auto&... /*arguments*/) {};
inline constexpr auto book = any_action, draw = any_action, edit = any_action,
                      mark_all = any_action, save = any_action;

}  // namespace examples
