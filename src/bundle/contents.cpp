#include "contents.hpp"

#include <openssl/evp.h>

#include <span>

namespace weft::bundle {
namespace {

std::string digest(const EVP_MD* kind, std::string_view bytes) {
  unsigned char sum[EVP_MAX_MD_SIZE];
  unsigned size = 0;
  if (!EVP_Digest(bytes.data(), bytes.size(), sum, &size, kind, nullptr)) {
    throw std::runtime_error(std::string("OpenSSL does not offer ") + EVP_MD_get0_name(kind));
  }
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const unsigned char byte : std::span(sum, size))
    text += {digits[byte / 16], digits[byte % 16]};
  return text;
}

}  // namespace

Contents read_folder(const Path& folder) {
  namespace fs = std::filesystem;
  Contents files;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::follow_directory_symlink)) {
    if (entry.is_directory()) continue;
    const Path& file = entry.path();
    if (!entry.is_regular_file()) throw runner::InputError(file, 0, "this is not a plain file");
    std::string name = file.lexically_relative(folder);
    // Lists of files, dpkg's among them, have one to a line.
    if (name.contains('\n')) throw runner::InputError(file, 0, "this name has a line break");
    files[std::move(name)] = runner::read_bytes(file);
  }
  return files;
}

std::string sha256(std::string_view bytes) { return digest(EVP_sha256(), bytes); }
std::string md5(std::string_view bytes) { return digest(EVP_md5(), bytes); }

}  // namespace weft::bundle
