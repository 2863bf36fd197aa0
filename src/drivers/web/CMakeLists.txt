find_package(nlohmann_json 3.11 REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/join_modules.cmake)
_weft_join_modules(agent agent/refusal.js agent/port.js agent/app.js agent/reading.js
  agent/outline.js agent/pointer.js agent/forms.js agent/main.js)
file(CONFIGURE OUTPUT agent.inc @ONLY
  CONTENT "R\"weft_agent((() => {'use strict';@agent@})())weft_agent\"\n")

weft_module(web_driver
  SOURCES base64.cpp chromium.cpp driver.cpp input.cpp site.cpp snapshot.cpp tab.cpp
  USES spec document)
target_include_directories(weft_web_driver PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(weft_web_driver PRIVATE nlohmann_json::nlohmann_json)
