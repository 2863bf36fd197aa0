target_sources(weft_runner
  PRIVATE
    aggregate.cpp annotations.cpp escape.cpp findings.cpp fold.cpp inventory.cpp junit.cpp
    ledger.cpp lock.cpp manifest.cpp markdown.cpp stream.cpp summary.cpp verdict.cpp)
