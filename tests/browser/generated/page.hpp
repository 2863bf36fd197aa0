#pragma once

#include <weft/view/view.hpp>

/// A random tree, from the number in local storage under "seed". Its elements have the test ids
/// "0", "1" and so on, and the element "log" lists the handlers that have run.
weft::View generated_page();
