weft_test(services SOURCES address_test.cpp task_test.cpp USES services heap_meter)
