#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include <weft/devserver/develop.hpp>

#include "../preview.hpp"
#include "listener.hpp"
#include "proxy.hpp"
#include "site.hpp"
#include "tabs.hpp"

namespace weft::devserver {

/// Serves the last good build, with a script in each page that reloads it and shows errors.
class Browser final : public Preview {
 public:
  Browser(const runner::Supervisor& supervisor, Path project, const Options& options);

  void on_building(const workshop::App& app) override;
  void on_step(int done, int total) override;
  void on_failed(const Failure& failure) override;
  bool show(const workshop::App& app, bool compiled) override;

 private:
  struct State {
    Site site;
    std::string build;      ///< names the site; empty before the first good build
    std::string base_path;  ///< empty for an app without path routes, which is at the root
    std::string activity = "Building…";  ///< empty between builds
    std::optional<Failure> failure;

    std::string root() const { return base_path.empty() ? "/" : base_path; }
  };

  int listen(std::optional<int> wanted);
  std::shared_ptr<const State> state() const;
  void publish(State next);

  Listener::Takeover answer(const httplib::Request& request, httplib::Response& response);
  Listener::Takeover answer_client(const httplib::Request& request, httplib::Response& response);
  static bool answer_from_site(const State& now, const httplib::Request& request,
                               httplib::Response& response);

  const runner::Supervisor& supervisor_;
  Path project_;
  std::optional<Proxy> proxy_;
  mutable std::mutex mutex_;
  std::shared_ptr<const State> state_ = std::make_shared<State>();
  Tabs tabs_;
  Listener listener_;  ///< its threads use all of the above
  int port_;
  std::string announced_;
};

}  // namespace weft::devserver
