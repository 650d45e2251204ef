// The other games that are installed, on a game's main menu.
#pragma once

#include "support/ui/menu.hpp"

namespace support {

/// Adds an item for each mode but `own_id`. Choosing one asks the core for it, and calls `quit`.
void offer_other_modes(const agd_host* host, std::string_view own_id, MenuPage& page,
                       const std::function<void()>& quit);

} // namespace support
