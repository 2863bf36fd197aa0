#include "http.hpp"

#include <cstdlib>
#include <limits>
#include <unordered_map>

#include "refusal.hpp"
#include "transfer.hpp"

namespace weft::system {
namespace {

std::string named_authorities() {
  const char* file = std::getenv("SSL_CERT_FILE");
  return file ? file : "";
}

Refusal refusal_for(CURLMcode error) {
  return {Kind::network, concat("libcurl failed: ", curl().multi_strerror(error))};
}

}  // namespace

/// The transfers that are under way.
class Http::Transfers {
 public:
  Transfers() {
    if (!multi_) throw std::bad_alloc();
    // As in a browser. The rest wait their turn.
    curl().multi_setopt(multi_.get(), CURLMOPT_MAX_HOST_CONNECTIONS, 6L);
    curl().multi_setopt(multi_.get(), CURLMOPT_MAX_TOTAL_CONNECTIONS, 256L);
    // The default shrinks with the number of transfers, and would close idle connections.
    curl().multi_setopt(multi_.get(), CURLMOPT_MAXCONNECTS, 32L);
  }

  bool empty() const { return active_.empty(); }

  void add(std::unique_ptr<Transfer> transfer) {
    CURL* const handle = transfer->handle();
    active_.emplace(handle, std::move(transfer));
    if (const CURLMcode error = curl().multi_add_handle(multi_.get(), handle)) {
      active_.erase(handle);
      throw refusal_for(error);
    }
  }

  void drop_cancelled() {
    drop_if([](const Pending& request) { return request.stop_requested(); });
  }

  /// Waits until there is something to do or `bell` rings, and does it. True if it rang.
  bool advance(const Bell& bell) {
    curl_waitfd rung{.fd = bell.descriptor(), .events = CURL_WAIT_POLLIN};
    int count = 0;
    CURLMcode error =
        curl().multi_poll(multi_.get(), &rung, 1, std::numeric_limits<int>::max(), nullptr);
    if (!error) error = curl().multi_perform(multi_.get(), &count);
    if (error) {
      drop_if([&](Pending& request) {
        request.send(port::failed(refusal_for(error).failure));
        return true;
      });
    }
    while (const CURLMsg* ended = curl().multi_info_read(multi_.get(), &count)) {
      conclude(ended->easy_handle, ended->data.result);
    }
    return rung.revents != 0;
  }

 private:
  void drop_if(FunctionRef<bool(Pending&)> unwanted) {
    std::erase_if(active_, [&](const auto& entry) {
      if (!unwanted(entry.second->request())) return false;
      curl().multi_remove_handle(multi_.get(), entry.first);
      return true;
    });
  }

  void conclude(CURL* handle, CURLcode result) {
    curl().multi_remove_handle(multi_.get(), handle);
    std::unique_ptr<Transfer> transfer = std::move(active_.extract(handle).mapped());
    const Request request = transfer->request().shared_from_this();
    request->guard([&] {
      if (!transfer->conclude(result)) add(std::move(transfer));
    });
  }

  CurlOwned<CURLM, &Curl::multi_cleanup> multi_{curl().multi_init()};
  std::unordered_map<CURL*, std::unique_ptr<Transfer>> active_;
};

Http::Http() : authorities_(named_authorities()) {}

Http::~Http() = default;

void Http::send(const Request& request) {
  request->on_close = [this] { changed_.ring(); };
  const std::scoped_lock lock(mutex_);
  if (arrivals_.empty()) thread_.run([this] { serve(); });
  arrivals_.push_back(request);
  changed_.ring();
}

std::vector<Request> Http::take_arrivals() {
  const std::scoped_lock lock(mutex_);
  changed_.silence();
  return std::exchange(arrivals_, {});
}

/// Returns once nothing is under way, so that the thread sleeps.
void Http::serve() {
  do {
    for (const Request& request : take_arrivals()) {
      if (request->stop_requested()) continue;
      request->guard([&] {
        if (!transfers_) transfers_ = std::make_unique<Transfers>();
        transfers_->add(std::make_unique<Transfer>(request, authorities_));
      });
    }
    if (!transfers_) return;
    transfers_->drop_cancelled();
    while (!transfers_->empty() && !transfers_->advance(changed_)) {
    }
  } while (!transfers_->empty());
}

}  // namespace weft::system
