// Finds the weapon and rules plugins, and applies the weapons' replacements of one another. An
// unusable plugin is skipped, with the reason in the log.
#pragma once

#include "client/player_client.hpp"

namespace doom {

struct PluginRegistry {
    explicit PluginRegistry(const agd_host* host);

    std::vector<WeaponPlugin> weapons;
    WeaponLooks looks;
    std::vector<RulesPlugin> rules;
    std::vector<RulesPlugin::Action> added_actions; ///< those of theirs that the game itself lacks
};

} // namespace doom
