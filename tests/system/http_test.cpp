#include <atomic>
#include <latch>
#include <map>

#include <weft/base/descriptor.hpp>

#include "app.hpp"
#include "server.hpp"

namespace weft::system {

/// What the server was sent.
struct Echo {
  std::string method, target, body;
  std::map<std::string, std::string> headers;
  int client_port = 0;
};

namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Key;
using testing::Not;
using testing::Pair;
using testing::StartsWith;

class Http : public testing::Test {
 protected:
  void serve(const httplib::Request& request, httplib::Response& response) {
    ++requests;
    const std::string& path = request.path;
    const auto number = [&](const char* name) { return std::stoi(request.get_param_value(name)); };
    if (path == "/mirror") {
      response.set_content(request.body, "application/octet-stream");
    } else if (path == "/missing") {
      response.status = 404;
      response.set_content("no such page", "text/x-test");
      response.set_header("X-Twice", "a");
      response.set_header("X-Twice", "b");
    } else if (path == "/bytes") {
      response.set_content(binary(number("size")), "application/octet-stream");
    } else if (path == "/compressible") {
      response.set_content(std::string(1'000'000, 'a'), "text/plain");
    } else if (path == "/redirect") {
      response.set_redirect(request.get_param_value("to"), number("status"));
      response.set_content("moved", "text/x-test");
    } else if (path == "/circle") {
      response.set_redirect("circle");
    } else if (path == "/half") {
      response.set_content_provider(1000, "text/x-test", [this](auto, auto, auto& sink) {
        sink.write(std::string(500, 'a').data(), 500);
        if (hangs) wait_for_client_to_leave(sink);
        return false;
      });
    } else {
      const Echo echo{request.method,
                      request.target,
                      request.body,
                      {request.headers.begin(), request.headers.end()},
                      request.remote_port};
      response.set_content(to_json(echo), "text/x-test");
    }
  }

  void wait_for_client_to_leave(httplib::DataSink& sink) {
    while (sink.is_writable()) std::this_thread::yield();
    client_left.count_down();
  }

  Echo echo(http::Request request) {
    const Result<http::Response> response = app->wait(http::fetch(std::move(request)));
    EXPECT_EQ(outcome(response), "done");
    return from_json<Echo>(response.value().body).value();
  }

  std::string outcome_of(http::Request request) {
    return outcome(app->wait(http::fetch(std::move(request))));
  }

  std::string redirect(int status, const std::string& to) const {
    return server.url(concat("/redirect?status=", status, "&to=", url_encode(to)));
  }

  /// Starts a request, and waits until the server has sent half of its body and stalled.
  Task<http::Response> stalled(Duration timeout = 30'000) {
    hangs = true;
    const auto load = app->start(http::send({.url = server.url("/half"), .timeout = timeout}));
    app->native.run_until([&] { return load.progress() == 0.5 || !load.loading(); });
    return load;
  }

  const Variable no_proxy{"no_proxy", "*"};
  const Scratch scratch;
  const Variable authorities{"SSL_CERT_FILE", std::nullopt};
  std::atomic<int> requests = 0;
  std::atomic<bool> hangs = false;
  std::latch client_left{1};
  const httplib::Server::Handler handler = std::bind_front(&Http::serve, this);
  Server server{handler};
  std::optional<Server> second, third;
  /// It goes first, since a server waits for its connections to close.
  std::optional<App> app{std::in_place};
};

TEST_F(Http, TheMethodHeadersAndBodyArriveAsGiven) {
  const Echo put = echo({.method = "put",
                         .url = server.url("/echo?a=1#here"),
                         .headers = {{"X-Name", "José"}, {"User-Agent", "notes"}},
                         .body = "text"});
  EXPECT_EQ(put.method, "PUT");
  EXPECT_EQ(put.target, "/echo?a=1");
  EXPECT_EQ(put.body, "text");
  EXPECT_THAT(put.headers,
              AllOf(Contains(Pair("X-Name", "José")), Contains(Pair("User-Agent", "notes")),
                    Not(Contains(Key("Content-Type")))));
  EXPECT_THAT(echo({.method = "POST", .url = server.url("/")}).headers,
              Contains(Pair("Content-Length", "0")));
  EXPECT_EQ(echo({.method = "DELETE", .url = server.url("/")}).method, "DELETE");
}

TEST_F(Http, SpacesAndAccentsInAUrlAreEscaped) {
  EXPECT_EQ(echo({.url = server.url("/a b/é%41?q=ü x")}).target, "/a%20b/%C3%A9%41?q=%C3%BC%20x");
}

TEST_F(Http, A404IsAResponseToSendAndAFailureToFetch) {
  const http::Response response = app->wait(http::send({.url = server.url("/missing")})).value();
  EXPECT_EQ(response.status, 404);
  EXPECT_EQ(response.body, "no such page");
  EXPECT_EQ(response.header("x-twice"), "a, b");
  EXPECT_EQ(outcome_of({.url = server.url("/missing")}), "not-found: the server answered 404");
}

TEST_F(Http, ABinaryBodyGoesBothWays) {
  const std::string bytes = binary(2'000'000);
  EXPECT_TRUE(app->wait(http::post(server.url("/mirror"), bytes, "image/png"))->body == bytes);
}

TEST_F(Http, FiftyMegabytesArriveWhole) {
  const auto response = app->wait(http::get(server.url("/bytes?size=50000000")));
  EXPECT_TRUE(response.value().body == binary(50'000'000));
}

TEST_F(Http, ABodyIsDecompressedAndLimitedByItsFullSize) {
  const std::string url = server.url("/compressible");
  const http::Response response = app->wait(http::get(url)).value();
  EXPECT_NE(response.header("content-encoding"), std::nullopt);
  EXPECT_TRUE(response.body == std::string(1'000'000, 'a'));
  EXPECT_EQ(outcome_of({.url = url, .size_limit = 999'999}),
            "resource-limit: the response has more than 999999 bytes");
}

TEST_F(Http, AStatedLengthPastTheLimitIsRefusedBeforeTheBodyEnds) {
  hangs = true;
  EXPECT_THAT(outcome_of({.url = server.url("/half"), .size_limit = 999}),
              StartsWith("resource-limit"));
  const std::string url = server.url("/bytes?size=1000");
  EXPECT_EQ(outcome_of({.url = url, .size_limit = 1000}), "done");
  EXPECT_EQ(outcome_of({.method = "HEAD", .url = url, .size_limit = 0}), "done");
}

TEST_F(Http, RedirectsChangeTheMethodAsInABrowser) {
  const std::tuple<const char*, int, const char*> cases[] = {
      {"POST", 301, "GET"},  {"POST", 302, "GET"}, {"POST", 303, "GET"}, {"POST", 307, "POST"},
      {"POST", 308, "POST"}, {"PUT", 301, "PUT"},  {"PUT", 302, "PUT"},  {"PUT", 303, "GET"}};
  for (const auto& [method, status, expected] : cases) {
    SCOPED_TRACE(concat(method, ' ', status));
    const Echo arrived = echo({.method = method,
                               .url = redirect(status, "echo"),
                               .headers = {{"Content-Type", "text/x-test"}},
                               .body = "text"});
    EXPECT_EQ(arrived.method, expected);
    EXPECT_EQ(arrived.body, arrived.method == "GET" ? "" : "text");
    EXPECT_EQ(arrived.headers.contains("Content-Type"), arrived.method != "GET");
  }
}

TEST_F(Http, AResponseHasOnlyTheLastUrlAndHeaders) {
  const auto response = app->wait(http::get(redirect(302, redirect(301, "/a/../é b?c=d#e"))));
  EXPECT_EQ(response.value().url, server.url("/%C3%A9%20b?c=d"));
  EXPECT_EQ(response.value().header("location"), std::nullopt);
}

TEST_F(Http, CredentialsDoNotFollowARedirectToAnotherOrigin) {
  second.emplace(handler);
  third.emplace(handler, "127.0.0.2");
  const auto headers_after = [&](const std::string& to) {
    return echo({.url = redirect(307, to),
                 .headers = {{"Authorization", "secret"}, {"Cookie", "secret"}, {"X-Plain", "1"}}})
        .headers;
  };
  EXPECT_THAT(headers_after(server.url("/")),
              AllOf(Contains(Pair("Authorization", "secret")), Contains(Pair("Cookie", "secret"))));
  for (const std::string& other : {second->url("/"), third->url("/")}) {
    EXPECT_THAT(headers_after(other),
                AllOf(Contains(Key("X-Plain")), Not(Contains(Pair(testing::_, "secret")))));
  }
}

TEST_F(Http, BadRedirectsFail) {
  EXPECT_THAT(outcome_of({.url = redirect(302, "file://" + scratch.write("a", "private"))}),
              AllOf(StartsWith("network"), HasSubstr("is neither http nor https")));
  EXPECT_THAT(outcome_of({.url = redirect(302, concat("//a:b@127.0.0.1:", server.port()))}),
              AllOf(StartsWith("network"), HasSubstr("has a user or password")));
  requests = 0;
  EXPECT_EQ(outcome_of({.url = server.url("/circle")}),
            "network: " + server.url("/circle") + ": more than 20 redirects");
  EXPECT_EQ(requests, 21);
}

TEST_F(Http, BadRequestsAreNeverSent) {
  const std::string url = server.url("/");
  const http::Request bad[] = {{.url = url, .headers = {{"X-A", "1\r\nX-B: 2"}}},
                               {.url = url, .headers = {{"X-A", "1\n"}}},
                               {.url = url, .headers = {{"X-A\n", "1"}}},
                               {.url = url, .headers = {{"content-LENGTH", "0"}}},
                               {.method = "GET /", .url = url},
                               {.url = url + "\r\n"},
                               {.url = "file://" + scratch.write("a", "private")},
                               {.url = "/relative"},
                               {.url = concat("http://a:secret@127.0.0.1:", server.port())}};
  for (const http::Request& request : bad) {
    EXPECT_THAT(outcome_of(request),
                AllOf(StartsWith("invalid-argument"), Not(HasSubstr("secret"))));
  }
  EXPECT_EQ(requests, 0);
}

TEST_F(Http, ATimeoutFailsTheTaskAndClosesTheConnection) {
  const auto load = stalled(60'000);
  app->advance(59'999ms);
  EXPECT_TRUE(load.loading());
  app->advance(1ms);
  EXPECT_EQ(outcome(app->finish(load)), "timeout: no answer within 60000 ms");
  client_left.wait();
}

TEST_F(Http, CancellingClosesTheConnectionAndOthersGoOn) {
  const auto load = stalled();
  EXPECT_EQ(outcome_of({.url = server.url("/")}), "done");
  load.cancel();
  client_left.wait();
  EXPECT_EQ(outcome_of({.url = server.url("/")}), "done");
  EXPECT_EQ(load.state(), TaskState::idle);
  EXPECT_FALSE(app->is_woken());
}

TEST_F(Http, QuittingDoesNotWaitForTheServer) {
  EXPECT_TRUE(stalled().loading());
  app.reset();
  client_left.wait();
}

TEST_F(Http, AConnectionThatIsRefusedOrCutShortIsANetworkFailure) {
  EXPECT_THAT(outcome_of({.url = server.url("/half")}),
              StartsWith("network: " + server.url("/half")));

  // The port is this test's, and nothing listens on it.
  const Descriptor held(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  checked(bind(held.get(), reinterpret_cast<sockaddr*>(&address), size), "bind");
  checked(getsockname(held.get(), reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
  EXPECT_THAT(outcome_of({.url = concat("http://127.0.0.1:", ntohs(address.sin_port))}),
              StartsWith("network"));
}

TEST_F(Http, ConnectionsAreReusedAndManyRequestsShareSix) {
  EXPECT_EQ(echo({.url = server.url("/")}).client_port, echo({.url = server.url("/")}).client_port);

  std::vector<Task<Echo>> loads(60);
  for (int index = 0; index < 60; ++index) {
    loads[index] = app->start(http::get_json<Echo>(server.url(concat('/', index))));
  }
  std::set<int> ports;
  for (int index = 0; index < 60; ++index) {
    const Echo arrived = app->finish(loads[index]).value();
    EXPECT_EQ(arrived.target, concat('/', index));
    ports.insert(arrived.client_port);
  }
  EXPECT_LE(ports.size(), 6);
}

TEST_F(Http, ASelfSignedCertificateIsRefused) {
  second.emplace(handler, "127.0.0.1", scratch.path("own.pem"));
  EXPECT_THAT(outcome_of({.url = second->url("/")}),
              AllOf(StartsWith("network"), HasSubstr("certificate")));
  EXPECT_EQ(requests, 0);
}

TEST_F(Http, ATrustedCertificateServesOnlyItsOwnHost) {
  second.emplace(handler, "127.0.0.1", scratch.path("a.pem"));
  third.emplace(handler, "127.0.0.2", scratch.path("b.pem"));
  const Variable trusted("SSL_CERT_FILE", scratch.path("a.pem"));
  EXPECT_EQ(outcome_of({.url = second->url("/")}), "done");

  app.emplace();
  const Variable also_trusted("SSL_CERT_FILE", scratch.path("b.pem"));
  EXPECT_THAT(outcome_of({.url = third->url("/")}),
              AllOf(StartsWith("network"), HasSubstr("host name")));
  EXPECT_EQ(requests, 1);
}

}  // namespace
}  // namespace weft::system
