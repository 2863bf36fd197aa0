#pragma once

#include <weft/view/element.hpp>
#include <weft/view/field.hpp>

/// HTML's elements, for the web and headless hosts. Each takes one child, or several in braces.
///
///     html::ul({html::li("One"), html::li({"Two: ", count})}).class_name("list")
///
/// There is no `script` or `style`, so that an app's text is never run or parsed.
namespace weft::html {

/// An element that has no function here, such as a custom one.
inline Element element(TagName tag, View children = {}) { return Element(tag, children); }

/// The form controls, which can `bind` a signal.
inline Input input() { return Input("input"); }
inline Field select(View options = {}) { return Field("select", options); }
inline Field textarea() { return Field("textarea"); }

/// The element of that name.
inline Element a(View children = {}) { return element("a", children); }
inline Element abbr(View children = {}) { return element("abbr", children); }
inline Element address(View children = {}) { return element("address", children); }
inline Element article(View children = {}) { return element("article", children); }
inline Element aside(View children = {}) { return element("aside", children); }
inline Element audio(View children = {}) { return element("audio", children); }
inline Element b(View children = {}) { return element("b", children); }
inline Element bdi(View children = {}) { return element("bdi", children); }
inline Element bdo(View children = {}) { return element("bdo", children); }
inline Element blockquote(View children = {}) { return element("blockquote", children); }
inline Element button(View children = {}) { return element("button", children); }
inline Element canvas(View children = {}) { return element("canvas", children); }
inline Element caption(View children = {}) { return element("caption", children); }
inline Element cite(View children = {}) { return element("cite", children); }
inline Element code(View children = {}) { return element("code", children); }
inline Element colgroup(View children = {}) { return element("colgroup", children); }
inline Element data(View children = {}) { return element("data", children); }
inline Element datalist(View children = {}) { return element("datalist", children); }
inline Element dd(View children = {}) { return element("dd", children); }
inline Element del(View children = {}) { return element("del", children); }
inline Element details(View children = {}) { return element("details", children); }
inline Element dfn(View children = {}) { return element("dfn", children); }
inline Element dialog(View children = {}) { return element("dialog", children); }
inline Element div(View children = {}) { return element("div", children); }
inline Element dl(View children = {}) { return element("dl", children); }
inline Element dt(View children = {}) { return element("dt", children); }
inline Element em(View children = {}) { return element("em", children); }
inline Element fieldset(View children = {}) { return element("fieldset", children); }
inline Element figcaption(View children = {}) { return element("figcaption", children); }
inline Element figure(View children = {}) { return element("figure", children); }
inline Element footer(View children = {}) { return element("footer", children); }
inline Element form(View children = {}) { return element("form", children); }
inline Element h1(View children = {}) { return element("h1", children); }
inline Element h2(View children = {}) { return element("h2", children); }
inline Element h3(View children = {}) { return element("h3", children); }
inline Element h4(View children = {}) { return element("h4", children); }
inline Element h5(View children = {}) { return element("h5", children); }
inline Element h6(View children = {}) { return element("h6", children); }
inline Element header(View children = {}) { return element("header", children); }
inline Element hgroup(View children = {}) { return element("hgroup", children); }
inline Element i(View children = {}) { return element("i", children); }
inline Element iframe(View children = {}) { return element("iframe", children); }
inline Element ins(View children = {}) { return element("ins", children); }
inline Element kbd(View children = {}) { return element("kbd", children); }
inline Element label(View children = {}) { return element("label", children); }
inline Element legend(View children = {}) { return element("legend", children); }
inline Element li(View children = {}) { return element("li", children); }
inline Element main(View children = {}) { return element("main", children); }
inline Element map(View children = {}) { return element("map", children); }
inline Element mark(View children = {}) { return element("mark", children); }
inline Element menu(View children = {}) { return element("menu", children); }
inline Element meter(View children = {}) { return element("meter", children); }
inline Element nav(View children = {}) { return element("nav", children); }
inline Element object(View children = {}) { return element("object", children); }
inline Element ol(View children = {}) { return element("ol", children); }
inline Element optgroup(View children = {}) { return element("optgroup", children); }
inline Element option(View children = {}) { return element("option", children); }
inline Element output(View children = {}) { return element("output", children); }
inline Element p(View children = {}) { return element("p", children); }
inline Element picture(View children = {}) { return element("picture", children); }
inline Element pre(View children = {}) { return element("pre", children); }
inline Element progress(View children = {}) { return element("progress", children); }
inline Element q(View children = {}) { return element("q", children); }
inline Element rp(View children = {}) { return element("rp", children); }
inline Element rt(View children = {}) { return element("rt", children); }
inline Element ruby(View children = {}) { return element("ruby", children); }
inline Element s(View children = {}) { return element("s", children); }
inline Element samp(View children = {}) { return element("samp", children); }
inline Element search(View children = {}) { return element("search", children); }
inline Element section(View children = {}) { return element("section", children); }
inline Element slot(View children = {}) { return element("slot", children); }
inline Element small(View children = {}) { return element("small", children); }
inline Element span(View children = {}) { return element("span", children); }
inline Element strong(View children = {}) { return element("strong", children); }
inline Element sub(View children = {}) { return element("sub", children); }
inline Element summary(View children = {}) { return element("summary", children); }
inline Element sup(View children = {}) { return element("sup", children); }
inline Element table(View children = {}) { return element("table", children); }
inline Element tbody(View children = {}) { return element("tbody", children); }
inline Element td(View children = {}) { return element("td", children); }
inline Element tfoot(View children = {}) { return element("tfoot", children); }
inline Element th(View children = {}) { return element("th", children); }
inline Element thead(View children = {}) { return element("thead", children); }
inline Element time(View children = {}) { return element("time", children); }
inline Element tr(View children = {}) { return element("tr", children); }
inline Element u(View children = {}) { return element("u", children); }
inline Element ul(View children = {}) { return element("ul", children); }
inline Element var(View children = {}) { return element("var", children); }
inline Element video(View children = {}) { return element("video", children); }

/// The element of that name, which can have no children.
inline Element area() { return element("area"); }
inline Element br() { return element("br"); }
inline Element col() { return element("col"); }
inline Element embed() { return element("embed"); }
inline Element hr() { return element("hr"); }
inline Element img() { return element("img"); }
inline Element source() { return element("source"); }
inline Element track() { return element("track"); }
inline Element wbr() { return element("wbr"); }

}  // namespace weft::html
