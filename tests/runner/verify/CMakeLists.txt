weft_test(runner_verify SOURCES verify_test.cpp USES workspace)
