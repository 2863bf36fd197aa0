target_sources(weft_runner PRIVATE gtest.cpp transcript.cpp)
