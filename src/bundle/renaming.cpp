#include "renaming.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>
#include <vector>

#include "urls.hpp"

namespace weft::bundle {
namespace {

constexpr std::size_t hash_digits = 12;

/// That folder's name is the hash of what it holds, so nothing in it may change.
bool is_asset(const std::string& file) {
  constexpr std::string_view prefix = "assets-";
  const std::size_t end = file.find_first_not_of("0123456789abcdef", prefix.size());
  return file.starts_with(prefix) && end != file.npos && file[end] == '/';
}

Syntax syntax_of(const std::string& file) {
  if (is_asset(file)) return Syntax::none;
  if (file.ends_with(".html")) return Syntax::page;
  if (file.ends_with(".css")) return Syntax::sheet;
  return file.ends_with(".js") || file.ends_with(".mjs") ? Syntax::script : Syntax::none;
}

/// A page's name is an address, and data may be fetched by a name that only C++ knows. A name that
/// needs escapes has many spellings, of which some might be missed.
bool may_be_renamed(const std::string& file) {
  const Syntax syntax = syntax_of(file);
  const bool is_code = syntax == Syntax::script || syntax == Syntax::sheet ||
                       (file.ends_with(".wasm") && !is_asset(file));
  return is_code && std::ranges::all_of(file, [](unsigned char letter) {
           return std::isalnum(letter) || std::string_view("/._-+@~").contains(letter);
         });
}

/// The URL path of the site, if its page names Weft's scripts by absolute URLs, or else empty.
std::string base_as_built(const Contents& site) {
  const auto page = site.find("index.html");
  if (page == site.end()) return "";
  std::string base;
  for (const std::string_view url : find_urls(page->second, Syntax::page)) {
    const Path path = Path(url).lexically_normal();
    if (path == "main.js" || path == "weft.js") return "";
    const bool is_ours = path.filename() == "main.js" || path.filename() == "weft.js";
    if (is_ours && base.empty() && url.starts_with('/') && !url.starts_with("//")) {
      base = url.substr(0, url.rfind('/') + 1);
    }
  }
  return base;
}

struct Reference {
  std::string_view url;  ///< within the text that has it
  std::string target;
};

/// The URLs in one file of a site, served at `base`, that lead to its files.
std::vector<Reference> references_in(const Contents& site, const std::string& file,
                                     std::string_view base) {
  const Syntax syntax = syntax_of(file);
  const Path folder = Path(file).parent_path();
  std::vector<Reference> references;
  for (const std::string_view url : find_urls(site.at(file), syntax)) {
    const auto leads_to = [&](const Path& from, std::string_view rest) {
      std::string target = (from / percent_decoded(rest)).lexically_normal();
      if (!site.contains(target)) return false;
      references.push_back({url, std::move(target)});
      return true;
    };
    if (!url.starts_with('/')) {
      // A script imports from its own folder, but fetches from the page's.
      if (!leads_to(folder, url) && syntax == Syntax::script) leads_to("", url);
    } else if (!url.starts_with(base) || !leads_to("", url.substr(base.size()))) {
      // As in `folder + "/app.wasm"`.
      if (syntax == Syntax::script) leads_to("", url.substr(1));
    }
  }
  return references;
}

using Respell = FunctionRef<std::string(const Reference&)>;

std::string rewritten(std::string_view text, const std::vector<Reference>& references,
                      Respell respell) {
  std::string result;
  std::size_t copied = 0;
  for (const Reference& reference : references) {
    const std::size_t start = reference.url.data() - text.data();
    result.append(text, copied, start - copied).append(respell(reference));
    copied = start + reference.url.size();
  }
  return result.append(text, copied);
}

/// How a URL in `file` is spelt once its site has moved.
std::string moved_url(std::string url, const std::string& file, const std::string& from,
                      const std::string& to) {
  const Syntax syntax = syntax_of(file);
  if (!url.starts_with('/')) {
    if (syntax != Syntax::page || to.empty()) return url;
    // With path routes, a page is served at any depth.
    return to + (Path(file).parent_path() / url).lexically_normal().native();
  }
  // A script's "/name" may be only the end of a URL.
  if (syntax == Syntax::script && (from == "/" || !url.starts_with(from))) return url;
  url.erase(0, from.size());
  if (!to.empty()) return to + url;
  for (auto depth = std::ranges::count(file, '/'); depth > 0; --depth) url.insert(0, "../");
  return url.starts_with("../") ? url : "./" + url;
}

/// Makes a site that works at `from` work at `to`, or under any path if that is empty.
void move_site(Contents& site, const std::string& from, const std::string& to) {
  for (auto& [file, text] : site) {
    if (syntax_of(file) == Syntax::none) continue;
    text = rewritten(text, references_in(site, file, from), [&](const Reference& reference) {
      return moved_url(std::string(reference.url), file, from, to);
    });
  }
}

using Graph = std::map<std::string, std::vector<Reference>>;

/// A hash covers all that the file leads to. Scripts may import one another in a ring, so it is
/// taken from those files as they were built, and not from their new names.
std::string hashed_name(const std::string& file, const Graph& graph, const Contents& digests) {
  std::set<std::string_view> reached = {file};
  std::string summary;
  for (std::vector<const std::string*> waiting = {&file}; !waiting.empty();) {
    const std::string& next = *waiting.back();
    waiting.pop_back();
    summary += digests.at(next);
    for (const Reference& reference : graph.at(next)) {
      if (reached.insert(reference.target).second) waiting.push_back(&reference.target);
    }
  }
  return std::string(file).insert(file.rfind('.'), '.' + sha256(summary).substr(0, hash_digits));
}

}  // namespace

Contents with_hashed_names(Contents site, const std::string& base) {
  const std::string old_base = base_as_built(site);
  const std::string new_base = base.empty() ? old_base : base;
  move_site(site, old_base.empty() ? "/" : old_base, new_base);

  Graph graph;
  Contents digests;
  for (const auto& [file, bytes] : site) {
    graph[file] = references_in(site, file, new_base.empty() ? "/" : new_base);
    digests[file] = sha256(file + '\n' + sha256(bytes));
  }

  std::map<std::string, std::string> new_names;
  for (const auto& [file, references] : graph) {
    for (const auto& [url, target] : references) {
      if (target == file || !may_be_renamed(target) || new_names.contains(target)) continue;
      new_names[target] = hashed_name(target, graph, digests);
    }
  }

  const auto respell = [&](const Reference& reference) {
    Path url = reference.url;
    const auto renamed = new_names.find(reference.target);
    if (renamed != new_names.end()) url.replace_filename(Path(renamed->second).filename());
    return url.native();
  };
  Contents result;
  for (auto& [file, bytes] : site) {
    const auto renamed = new_names.find(file);
    result[renamed == new_names.end() ? file : renamed->second] =
        graph[file].empty() ? std::move(bytes) : rewritten(bytes, graph[file], respell);
  }
  return result;
}

}  // namespace weft::bundle
