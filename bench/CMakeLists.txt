add_executable(signals_bench signals/trial.cpp)
target_link_libraries(signals_bench PRIVATE weft::reactive)
if(WASI)
  target_sources(signals_bench PRIVATE signals/wasm_exports.cpp)
  # Only its app.wasm is used. Making it a site shrinks that exactly as an app is shrunk.
  _weft_add_site(signals_bench "" "")
else()
  target_sources(signals_bench PRIVATE signals/native_main.cpp)
endif()
