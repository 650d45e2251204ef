// A loaded rules plugin.
#pragma once

#include "info/plugin_link.hpp"

#include <agdoom/rules.h>

#include <cstdint>
#include <vector>

namespace doom {

struct RulesPlugin : PluginLink {
    struct Action {
        std::string name;
        std::string help;
        std::uint64_t bit; ///< in a player's input; 0 if the core had none to give
    };

    const agd_rules* functions = nullptr;
    std::vector<Action> actions = {}; ///< in the plugin's own order
};

} // namespace doom
