#include <weft/app/run.hpp>

#include "page.hpp"

int main(int argc, char** argv) { return weft::run(generated_page, argc, argv); }
