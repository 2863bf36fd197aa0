# An app with a library that was never written for the web. It is a project of its own, and also a
# part of Weft's tests.
cmake_minimum_required(VERSION 4.0)
project(ledger CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(weft REQUIRED)
  # This one calls no service.
  weft_add_app(counter FULL HOSTS web SOURCES ../../../examples/counter/main.cpp)
endif()

find_package(Threads REQUIRED)
add_library(books STATIC books.cpp)
target_compile_features(books PUBLIC cxx_std_23)
target_link_libraries(books PRIVATE Threads::Threads)

weft_add_app(ledger FULL HOSTS web ASSETS assets SOURCES main.cpp)
target_link_libraries(ledger PRIVATE books)
