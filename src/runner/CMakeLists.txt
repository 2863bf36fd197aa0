find_package(nlohmann_json 3.11 REQUIRED)

weft_module(runner SOURCES process.cpp report.cpp specs.cpp)
target_link_libraries(weft_runner PRIVATE nlohmann_json::nlohmann_json)
