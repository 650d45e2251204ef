// The menu page on which a player switches mods on and off.
#pragma once

#include "support/text/strings.hpp"
#include "support/ui/menu.hpp"

namespace support {

/// Leaving the page with another choice asks the core to restart the mode with it, and calls
/// `quit`. The words are the strings under [mods], which must outlive the page.
void open_mods_page(const agd_host* host, Menus& menus, const Strings& strings,
                    const std::function<void()>& quit);

} // namespace support
