// Lists the other installed game modes on a mode's main menu.
#pragma once

#include "support/ui/menu.hpp"

namespace support {

/// Adds an item for each mode except `own_id`. Choosing one asks the core to start that mode next,
/// and calls `quit`.
void offer_other_modes(const agd_host* host, std::string_view own_id, MenuPage& page,
                       const std::function<void()>& quit);

} // namespace support
