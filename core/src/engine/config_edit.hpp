// What an edit of the config file means to a running game.
#pragma once

#include "config/config.hpp"
#include "loader/plugin.hpp"

namespace agd {

struct ConfigEdit {
    std::vector<Setting> settings; ///< to be taken as they are
    TextList changed;              ///< the keys of those whose value is new to the game
    TextList remarks;              ///< on what will not take effect, and why

    [[nodiscard]] bool has(std::string_view key) const;

    /// Whether one of the plugin's options has changed.
    [[nodiscard]] bool bears_on(const Plugin& plugin) const;

    /// For the player. Empty if the game knew it all already, as after a change in its own menu.
    [[nodiscard]] std::string summary() const;
};

/// Only what differs between two readings of the file counts, so that a choice made in play
/// outlasts an edit of something else. Throws Error for a wrong value.
ConfigEdit compare_readings(const Config& present, std::span<const Assignment> before,
                            std::span<const Assignment> after, std::span<const Assignment> flags);

} // namespace agd
