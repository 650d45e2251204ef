// --doctor: what was found out about the terminal, and what to change to play better in it.
#pragma once

#include "config/config.hpp"

#include <string>

namespace agd {

/// Takes the terminal over for a moment, if there is one.
std::string doctor(const Config& config);

} // namespace agd
