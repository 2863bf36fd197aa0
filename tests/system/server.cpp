#include "server.hpp"

#include <weft/base/descriptor.hpp>
#include <weft/base/format.hpp>

namespace weft::system {
namespace {

std::unique_ptr<httplib::Server> self_signed_server(const std::string& certificate_file) {
  const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const std::unique_ptr<X509, void (*)(X509*)> certificate(X509_new(), X509_free);
  X509* const made = certificate.get();
  X509_NAME* const name = X509_get_subject_name(made);
  X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                             reinterpret_cast<const unsigned char*>("127.0.0.1"), -1, -1, 0);
  X509_set_issuer_name(made, name);
  constexpr long day = 86'400;
  X509_gmtime_adj(X509_getm_notBefore(made), -day);
  X509_gmtime_adj(X509_getm_notAfter(made), day);
  X509_set_pubkey(made, key.get());
  X509_sign(made, key.get(), EVP_sha256());

  const std::unique_ptr<BIO, int (*)(BIO*)> file(BIO_new_file(certificate_file.c_str(), "w"),
                                                 BIO_free);
  PEM_write_bio_X509(file.get(), made);
  return std::make_unique<httplib::SSLServer>(made, key.get());
}

}  // namespace

Server::Server(const httplib::Server::Handler& handler, const std::string& host,
               const std::string& certificate)
    : scheme_and_host_((certificate.empty() ? "http://" : "https://") + host),
      server_(certificate.empty() ? std::make_unique<httplib::Server>()
                                  : self_signed_server(certificate)) {
  const std::string any = ".*";
  server_->Get(any, handler).Post(any, handler).Put(any, handler).Delete(any, handler);
  // The default lets two servers share a port, and gives up on a busy machine.
  server_->set_socket_options([](socket_t /*socket*/) {});
  server_->set_keep_alive_timeout(600).set_read_timeout(600).set_write_timeout(600);
  server_->set_keep_alive_max_count(1000).set_tcp_nodelay(true);
  port_ = checked(server_->bind_to_any_port(host), "bind");
  thread_ = std::jthread([this] { server_->listen_after_bind(); });
  // Until then, `stop` would do nothing.
  while (!server_->is_running()) std::this_thread::yield();
}

Server::~Server() { server_->stop(); }

std::string Server::url(const std::string& path) const {
  return concat(scheme_and_host_, ':', port_, path);
}

}  // namespace weft::system
