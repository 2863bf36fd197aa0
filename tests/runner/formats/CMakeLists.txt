weft_test(formats
  SOURCES aggregate_test.cpp fold_test.cpp names_test.cpp reports_test.cpp shards_test.cpp
  USES workspace)
