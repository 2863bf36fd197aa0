#include "measure.hpp"

#include <fstream>
#include <utility>

#include <weft/size/compress.hpp>

#include "layout.hpp"

namespace weft::size {
namespace {

File weigh(std::string name, std::string_view bytes, Compressor compress) {
  return {std::move(name), std::ssize(bytes), std::ssize(compress(bytes))};
}

File weigh_binary(std::string name, Layout layout, Compressor compress) {
  File file = weigh(std::move(name), layout.bytes, compress);
  break_down(std::move(layout), compress, file);
  return file;
}

/// Whether this is what a server sends in place of another file.
bool is_twin(const Path& file) {
  return (file.extension() == ".br" || file.extension() == ".gz") &&
         exists(Path(file).replace_extension());
}

File weigh_served(const std::string& name, const Path& file) {
  if (name.ends_with(".wasm")) return weigh_binary(name, lay_out_module(file), brotli);
  if (is_compressible(name)) return weigh(name, runner::read_bytes(file), brotli);
  const auto bytes = static_cast<Bytes>(file_size(file));
  return {name, bytes, bytes};
}

std::vector<File> weigh_site(const Path& site) {
  if (!is_site(site)) throw runner::InputError(site, 0, "it has no .wasm file, so is not a site");
  std::vector<File> files;
  for (const std::string& name : runner::find_files(site, "**")) {
    const Path file = site / name;
    if (is_regular_file(file) && !is_twin(file)) files.push_back(weigh_served(name, file));
  }
  return files;
}

std::vector<File> weigh_program(const Path& program) {
  std::vector<File> files = {weigh_binary(program.filename(), lay_out_program(program), gzip)};
  const Path assets = program.native() + ".assets";
  if (!is_directory(assets)) return files;
  for (const std::string& name : runner::find_files(assets, "**")) {
    if (!is_regular_file(assets / name)) continue;
    files.push_back(weigh(assets.filename() / name, runner::read_bytes(assets / name), gzip));
  }
  return files;
}

std::string magic_of(const Path& file) {
  std::string magic(4, '\0');
  std::ifstream(file, std::ios::binary).read(magic.data(), std::ssize(magic));
  return magic;
}

}  // namespace

bool is_site(const Path& folder) {
  return is_directory(folder) && !runner::find_files(folder, "**/*.wasm").empty();
}

Subject measure(const Path& path) {
  if (!exists(path)) throw runner::InputError(path, 0, "there is no such file or folder");
  if (is_directory(path)) return {canonical(path).filename(), Host::web, weigh_site(path)};
  if (is_regular_file(path)) {
    const std::string magic = magic_of(path);
    if (path.extension() == ".wasm" || magic == std::string_view("\0asm", 4)) {
      return {
          path.stem(), Host::web, {weigh_binary(path.filename(), lay_out_module(path), brotli)}};
    }
    if (magic == "\177ELF") return {path.filename(), Host::desktop, weigh_program(path)};
  }
  throw runner::InputError(path, 0, "it is not a site's folder, a Wasm module or a program");
}

}  // namespace weft::size
