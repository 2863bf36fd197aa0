weft_test(spec SOURCES parse_test.cpp USES spec)
