// Menu items that change the player's config.
#pragma once

#include "support/ui/menu.hpp"

#include <agdoom/ext/settings.h>

namespace support {

class SettingsMenu {
public:
    /// Throws Failure if the core cannot change settings.
    explicit SettingsMenu(const agd_host* host);

    struct Words {
        std::string on;
        std::string off;
    };

    /// Makes an item for a config key such as "video.gamma". A number changes by `step`. The item
    /// throws Failure if the config cannot be written, and is disabled if there is no such key.
    [[nodiscard]] MenuItem item(std::string label, const std::string& key, double step,
                                const Words& words) const;

    /// Binds a key to an action. A null `key` restores the default bindings. Throws Failure.
    void bind(const std::string& action, const char* key) const;

private:
    void adjust(const agd_option& option, const std::string& key, double step) const;

    const agd_host* host_;
    const agd_host_settings& settings_;
};

} // namespace support
