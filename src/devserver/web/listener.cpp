#include "listener.hpp"

#include <sys/eventfd.h>

#include <algorithm>
#include <future>
#include <list>

namespace weft::devserver {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t largest_head = std::size_t{256} * 1024;
constexpr int idle_milliseconds = 30'000;

/// A fixed pool would be used up by a back end's long answers, or by a browser's spare connections.
class ThreadForEach final : public httplib::TaskQueue {
 public:
  void enqueue(std::function<void()> task) override {
    running_.remove_if([](const std::future<void>& thread) {
      return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    running_.push_back(std::async(std::launch::async, std::move(task)));
  }
  void shutdown() override { running_.clear(); }

 private:
  std::list<std::future<void>> running_;
};

/// Lets cpp-httplib read a request, and keeps the bytes for a takeover.
class Exchange final : public httplib::Stream {
 public:
  explicit Exchange(Socket& socket) : socket_(socket) {}

  void finish() { takeover ? takeover(socket_, received_) : socket_.finish(); }

  ssize_t read(char* bytes, std::size_t size) override {
    if (position_ == received_.size() && position_ < largest_head) {
      received_ += socket_.receive(idle_milliseconds);
    }
    size = received_.copy(bytes, size, position_);
    position_ += size;
    std::for_each_n(bytes, size, [&](char& byte) { hide_extra_question_mark(byte); });
    return static_cast<ssize_t>(size);
  }
  ssize_t write(const char* bytes, std::size_t size) override {
    return takeover || socket_.send({bytes, size}) ? static_cast<ssize_t>(size) : -1;
  }
  bool is_readable() const override { return true; }
  bool is_writable() const override { return true; }
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  socket_t socket() const override { return socket_.number(); }

  Listener::Takeover takeover;

 private:
  /// A query may hold one, but this cpp-httplib would refuse it.
  void hide_extra_question_mark(char& byte) {
    if (byte == '?' && std::exchange(has_query_, true)) byte = '&';
  }

  Socket& socket_;
  std::string received_;
  std::size_t position_ = 0;
  bool has_query_ = false;
};

thread_local Exchange* current_exchange = nullptr;

/// On loopback it is quickest to send each file whole and as it is.
void simplify(httplib::Request& request) {
  request.ranges.clear();
  request.headers.erase("Accept-Encoding");
  request.headers.erase("Expect");
}

}  // namespace

Listener::Listener(Answer answer)
    : answer_(std::move(answer)), stop_(checked(eventfd(0, EFD_CLOEXEC), "eventfd")) {
  new_task_queue = [] { return new ThreadForEach; };
  set_tcp_nodelay(true);
  // The default, SO_REUSEPORT, would share a port with another server.
  set_socket_options([](socket_t number) {
    const int on = 1;
    setsockopt(number, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
    current_exchange->takeover = answer_(request, response);
    return HandlerResponse::Handled;
  });
}

Listener::~Listener() {
  if (!acceptor_.joinable()) return;
  eventfd_write(stop_.get(), 1);
  // Unlike `stop`, this also works before the acceptor has begun.
  ::shutdown(svr_sock_, SHUT_RDWR);
  acceptor_.join();
}

int Listener::start(int port) {
  if (port == 0) {
    port = bind_to_any_port(loopback);
  } else if (!bind_to_port(loopback, port)) {
    port = -1;
  }
  if (port < 0) return port;
  // The library's queue of five overflows when a page asks for its modules.
  ::listen(svr_sock_, SOMAXCONN);
  acceptor_ = std::thread([this] { listen_after_bind(); });
  return port;
}

bool Listener::process_and_close_socket(socket_t number) {
  fcntl(number, F_SETFD, FD_CLOEXEC);
  Socket connection(Descriptor(number), stop_.get());
  Exchange exchange(connection);
  current_exchange = &exchange;
  bool is_closed = false;
  const bool is_answered = process_request(exchange, true, is_closed, simplify);
  exchange.finish();
  current_exchange = nullptr;
  return is_answered;
}

}  // namespace weft::devserver
