target_sources(weft_runner PRIVATE
  json.cpp report.cpp repository.cpp selection.cpp steps.cpp verify.cpp)
