#include "refusal.hpp"

#include <new>
#include <system_error>

#include <weft/base/format.hpp>
#include <weft/base/utf8.hpp>

namespace weft::system {
namespace {

Kind kind_of(int error) {
  switch (error) {
    case ENOENT: return Kind::not_found;
    case EACCES:
    case EPERM:
    case EROFS: return Kind::permission_denied;
    case EISDIR:
    case ELOOP:
    case ENAMETOOLONG:
    case ENOTDIR: return Kind::invalid_path;
    case EDQUOT:
    case EFBIG:
    case EMFILE:
    case ENFILE:
    case ENOMEM:
    case ENOSPC: return Kind::resource_limit;
    default: return Kind::io;
  }
}

port::Reply failed(Kind kind, std::string_view detail) {
  // A detail may quote a file's name or a server, and apps show it.
  return port::failed({kind, with_replacement_characters(detail)});
}

}  // namespace

void refuse(std::string_view subject, int error) {
  throw Refusal(kind_of(error), concat(subject, ": ", std::generic_category().message(error)));
}

port::Reply caught_failure() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return failed(refusal.failure.kind, refusal.failure.detail);
  } catch (const std::system_error& error) {
    return failed(kind_of(error.code().value()), error.what());
  } catch (const std::bad_alloc&) {
    return failed(Kind::resource_limit, "there is not enough memory");
  } catch (const std::exception& error) {
    return failed(Kind::io, error.what());
  }
}

}  // namespace weft::system
