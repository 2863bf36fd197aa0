find_package(nlohmann_json 3.11 REQUIRED)

weft_module(spec
  SOURCES
    actions.cpp arguments.cpp bench.cpp browser_steps.cpp checks.cpp chord.cpp combobox.cpp
    file_fixtures.cpp grammar.cpp locate.cpp mismatch.cpp near_misses.cpp parse.cpp playthrough.cpp
    reader.cpp request_steps.cpp result.cpp run.cpp session.cpp short_steps.cpp slide.cpp
    time_steps.cpp window_steps.cpp wording.cpp
    fakes/fake_browser.cpp fakes/fake_clock.cpp fakes/fake_port.cpp fakes/held_requests.cpp
  USES services)
target_link_libraries(weft_spec PRIVATE $<BUILD_LOCAL_INTERFACE:nlohmann_json::nlohmann_json>)
