weft_module(services
  SOURCES
    ask.cpp date.cpp failure.cpp files.cpp http.cpp json_reader.cpp json_writer.cpp locale.cpp
    locale_dates.cpp locale_numbers.cpp location.cpp page.cpp
    request.cpp route.cpp script.cpp storage.cpp task.cpp timers.cpp url.cpp window.cpp work.cpp
  USES reactive)

if(WEFT_WEB)
  target_sources(weft_services PRIVATE port_wasm.cpp)
else()
  target_sources(weft_services PRIVATE port_native.cpp)
endif()
