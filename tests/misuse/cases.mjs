// Code that must not compile, under the words that must be in its first error. They share one
// compiler run, and a template reports its mistake only once, so no two may use the same types.

export const prelude = `
#include <weft/html.hpp>
#include <weft/weft.hpp>
using namespace weft;
struct Opaque {};
struct Item { Opaque key; const int fixed = 0; int method(); };
struct Order { int count; Opaque note; };
struct Named { static constexpr std::string_view json_names[] = {"a"}; int a, b; };
struct alignas(64) Wide {};
`;

/** These give the sentence and no other error. */
export const reactive = {
  "effect takes a function with no parameters": ["effect([](int) {});", "effect(1);"],
  "memo takes a function with no parameters": ["memo([](int n) { return n; });", "memo(1);"],
  "a memo's function must return a value": ["memo([] {});"],
  "a memo cannot be set": ["memo([] { return 1; }).set(2);"],
  "a lambda for a Prop<bool> must return a bool": ["Prop<bool> p = [] { return Opaque(); };"],
  "a signal is not its value": ["if (signal(true)) {}"],
  "update takes a function that edits a `T&`": [
    "signal(1).update([](int n) { return n + 1; });",
    "signal(1).update([](auto n) { return n + 1; });",
    "signal(1).update([](int n) { ++n; });",
    "signal(1).update(2);",
  ],
  "a field is a data member that is not const": [
    "store<Item>()[&Item::fixed];",
    "store<Item>()[&Item::method];",
  ],
  "a value or capture aligned past 16 bytes": ["signal(Wide());", "effect([wide = Wide()] {});"],
  "on_cleanup takes a function with no parameters": ["on_cleanup([](int) {});"],
  "provide takes a function": ["provide(1, 2);"],
  "a selector's key needs == and std::hash": ["selector(signal(Opaque()));"],
};

export const view = {
  "a window takes a function": ['ui::window("A", ui::text("B"));'],
  "a dialog takes a function": ['ui::dialog("A", signal(true), ui::text("B"));'],
  "actions takes a function": ['ui::dialog("A", true, [] { return View(); }).actions(1);'],
  "a popover takes a function": ['ui::popover("A", signal(true), ui::text("B"));'],
  "a virtual list takes a function": ['ui::virtual_list("A", 1, 1, [] { return View(); });'],
  "a section takes a function": ['ui::Section("A", ui::text("B"));'],
  "a drag list takes a function": [
    'ui::Drags<int>(nullptr).list("A", 1, [](int, std::size_t) {});',
  ],
  "a table takes a function": ['ui::table("A", {{"B"}}, 1, [](int) { return 1; });'],
  "a tree takes a function": [
    'ui::tree("A", signal<std::optional<int>>(), {{1, "B"}}, [](int) { return 1; });',
  ],
  "a tree's ids are strings": [
    `ui::tree("A", signal<std::optional<double>>(), {{1, "B"}},
              [](double) { return std::vector<ui::TreeItem<double>>(); });`,
  ],
  "JSON takes bools, numbers": ["to_json(static_cast<int*>(nullptr));"],
  "from_json cannot read into a view": ['from_json<std::string_view>("");'],
  "json_names must have one name for each member": ["to_json(Named());"],
  "form_of takes a store": ["ui::form_of(Order());"],
  "a form's on_submit takes a function": ["ui::form_of(store<Order>()).view({}).on_submit(1);"],
  "a field edits a string or a number": ['ui::form_of(store<Order>()).field("", &Order::note);'],
  "a form's checkbox edits a bool": ['ui::form_of(store<Order>()).checkbox("", &Order::count);'],
  "a form's field edits a member of its store": ['ui::form_of(store<Order>()).field("", 1);'],
  "dirty compares the store with ==": ["ui::form_of(store<Order>()).dirty();"],
  "check takes a function from the field's value": [
    'ui::form_of(store<Order>()).field("", &Order::count).check(1, "");',
  ],
  "a coroutine outlives its caller": [
    "[](const std::string&) -> Async<> { co_return; };",
    "[](int, std::string_view) -> Async<> { co_return; };",
  ],
  "a Task<T> starts an Async<T>": ['task<int>("t").start([] { return 1; });'],
  "task takes a function that returns an Async<T>": ['task("t", [] { return 1; });'],
  "a timer takes a function with no parameters": ["after(1, [](int) {});"],
  "a route starts with / or #/": ['Route<>("posts");', 'Route<>("/a?b");'],
  "a route's {hole} is a whole segment": ['Route<int>("/a{b}");', 'Route<int>("/{a...}/b");'],
  "a route has one {hole} for each of its types": ['Route<int>("/a");'],
  "a route's parameters are numbers": ['Route<Opaque>("/{a}");'],
  "route takes a function from the route's parameters": ['ui::route(Route<>("/"), [](int) {});'],
  "children go in braces": ["ui::row(View(), View());", 'ui::column("a", "b", "c");'],
  "a text field edits a Signal<std::string>": ['ui::text_field("Age", signal(1));'],
  "this field edits a Signal<std::string>": ["html::select().bind(signal(1));"],
  "each over a collection needs a key": ["each(signal(std::vector<int>()), [](Row<int>) {});"],
  "Rows have keys of their own": ["each(rows<int>(), 1, [](Row<int>) { return View(); });"],
  "a style setter takes a value": [
    "ui::row().gap(signal(1));",
    "ui::row().color([] { return rgb(0); });",
    "ui::row().background(signal(rgb(0)));",
  ],
  "a token's number is from 1 to 127": ["ink_token(128, rgb(0));"],
  "recolor takes a token": ["Style().recolor(rgb(0), rgb(1));"],
  "run takes the app's function, not its view": ["run(View(), 0, nullptr);"],
  "each takes a function from a Row<T> to a view": ["each(rows<int>(), [] { return View(); });"],
  "a row's key needs == and std::hash": ["rows<Opaque>().assign({}, [](Opaque o) { return o; });"],
  "match takes a signal or a lambda": ["match(1, [](int) { return View(); });"],
  "match takes a function from the key to a view": ["match(signal(1), View());"],
  "when takes a signal or a lambda": [
    "when(true, [] { return View(); });",
    "when(true, [] { return View(); }, [] { return View(); });",
  ],
  "when takes a function": [
    "when(signal(true), View());",
    "when(signal(true), [] { return View(); }, View());",
  ],
  "boundary takes two functions": ["boundary([] { return View(); }, [] { return View(); });"],
  "portal takes a function": ["portal(View());"],
  "on_mount takes a function with no parameters": ["on_mount([](int) {});"],
  "a signal or lambda in a view must give a string": ["html::p([] { return html::b(); });"],
  "this takes a bool": ["html::p().hidden([] { return 1; });"],
  "a handler takes nothing, or its event's payload": ["html::p().on_click([](Opaque) {});"],
  "on_key takes a function with no parameters": ['html::p().on_key("a", [](int) {});'],
  "js::expose takes a function that names the type": ['js::expose("f", [](auto) {});'],
  "a shortcut ends with a key": ['Shortcut("ctrl+");'],
  "a shortcut's modifiers are": ['Shortcut("hyper+s");'],
  "a tag's name is a letter": ['html::element("1st");', 'html::element("a b");'],
  "script, style and template elements belong in the page": ['html::element("SCRIPT");'],
  "an attribute's name is a letter": ['html::p().attr("a=b", "");'],
  "an on... attribute would run text as code": ['html::p().attr("OnClick", "");'],
  "style and srcdoc attributes would parse text": ['html::p().attr("srcdoc", "");'],
  "aria takes an attribute's whole name": ['html::p().aria("expanded", true);'],
};
