find_package(nlohmann_json 3.11 REQUIRED)

weft_module(spec
  SOURCES
    actions.cpp arguments.cpp bench.cpp checks.cpp chord.cpp grammar.cpp locate.cpp mismatch.cpp
    near_misses.cpp parse.cpp playthrough.cpp reader.cpp result.cpp run.cpp wording.cpp
  USES services)
target_link_libraries(weft_spec PRIVATE nlohmann_json::nlohmann_json)
