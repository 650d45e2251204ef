#include "support/ui/other_modes.hpp"

#include "support/abi/plugin.hpp"

#include <agdoom/ext/plugins.h>
#include <agdoom/mode.h>

namespace support {

void offer_other_modes(const agd_host* host, std::string_view own_id, MenuPage& page,
                       const std::function<void()>& quit) {
    const auto& plugins = extension<agd_host_plugins>(host, AGD_HOST_PLUGINS);
    const agd_descriptor* mode = nullptr;
    const agd_host* its_host = nullptr;
    for (std::uint32_t i = 0; plugins.get(host, AGD_MODE_INTERFACE, i, &mode, &its_host); ++i) {
        if (mode->id != own_id) {
            page.items.push_back({mode->name, [host, &plugins, mode, quit] {
                                      plugins.follow_with(host, mode->id);
                                      quit();
                                  }});
        }
    }
}

} // namespace support
