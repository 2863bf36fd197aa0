#pragma once

#include <weft/spec/driver.hpp>
#include <weft/spec/spec.hpp>

#include "fakes/fake_port.hpp"

/// The steps that play the world around an app. Each throws a `Mismatch` if it finds that world
/// other than it expects.
namespace weft::spec {

void follow_request_step(FakePort& world, Driver& driver, const Step& step);
void follow_file_fixture(FakePort& world, Driver& driver, const Step& step);
void follow_time_step(FakePort& world, Driver& driver, const Step& step);
/// Ends those that have an end, with no time passing, as a picture needs.
void finish_animations(FakePort& world, Driver& driver);

void follow_window_step(FakeBrowser& browser, Driver& driver, const Step& step);
void require_open_window(const FakeBrowser& browser);

/// Answers a request with one text.
void resolve(Driver& driver, const HeldRequest& request, const std::string& payload);

/// Also takes the setup forms. The app hears of a change at `deliver_news`.
void follow_browser_step(FakeBrowser& browser, const Step& step);
/// Returns whether there was any.
bool deliver_news(FakeBrowser& browser, Driver& driver);
/// Ends a step, once the app has heard all the news.
void come_to_rest(FakeBrowser& browser, Driver& driver);

/// Says that a step answers one service, and that the task asked for another.
[[noreturn]] void reject_service(const HeldRequest& request, std::string_view answered);

}  // namespace weft::spec
