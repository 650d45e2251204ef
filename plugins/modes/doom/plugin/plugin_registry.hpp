// Finds the weapon and rules plugins, and applies the weapons' replacements of one another. An
// unusable plugin is skipped, with the reason in the log.
#pragma once

#include "client/player_client.hpp"

namespace doom {

struct PluginRegistry {
    /// Those of `doom_weapons` that a patch has changed are handed to the plugin that runs states.
    explicit PluginRegistry(const agd_host* host, std::span<const WeaponInfo> doom_weapons = {});

    std::vector<WeaponPlugin> weapons;
    WeaponLooks looks;
    std::vector<RulesPlugin> rules;
    std::vector<RulesPlugin::Action> added_actions; ///< those of theirs that the game itself lacks
};

} // namespace doom
