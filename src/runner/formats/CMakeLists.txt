target_sources(weft_runner
  PRIVATE annotations.cpp escape.cpp junit.cpp lock.cpp markdown.cpp stream.cpp verdict.cpp)
