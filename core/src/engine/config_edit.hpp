// Diffs two versions of the config file, to apply an edit to a running game (live reload).
#pragma once

#include "config/config.hpp"
#include "loader/plugin.hpp"

namespace agd {

struct ConfigEdit {
    std::vector<Setting> settings; ///< the edited settings, to copy into the live config
    TextList changed;              ///< the keys whose value differs from the live config's
    TextList remarks;              ///< on what will not take effect, and why

    [[nodiscard]] bool has(std::string_view key) const;

    /// Whether one of the plugin's options has changed.
    [[nodiscard]] bool affects(const Plugin& plugin) const;

    /// A message for the player. Empty if nothing is new, as after a change in the game's menu.
    [[nodiscard]] std::string summary() const;
};

/// Only what differs between two readings of the file counts, so that a setting changed in play
/// survives an edit of another key. Throws Error for a wrong value.
ConfigEdit compare_readings(const Config& present, std::span<const Assignment> before,
                            std::span<const Assignment> after, std::span<const Assignment> flags);

} // namespace agd
