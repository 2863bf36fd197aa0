weft_test(editing SOURCES editing_test.cpp USES editing)
