// The config's keys: the core's own, and those that plugins declare.
#pragma once

#include "config/config.hpp"
#include "input/actions.hpp"
#include "loader/registry.hpp"

namespace agd {

/// The keys under [plugins], which are needed before any plugin is loaded.
void declare_loader_settings(Config& config);

void declare_settings(Config& config, const Registry& registry, Log& log);

/// The core's action, which follows the mode's own in an ActionSet.
inline constexpr const char* next_renderer_action = "next_renderer";

/// A mode's actions and the core's, bound as the config says.
Actions bind_actions(const Plugin& mode, const Config& config);

/// The config, less any default key that the player has taken for another of the mode's actions.
/// Saved to a file, such a default would count as the player's choice and do both.
Config with_keys_as_bound(const Plugin& mode, Config config);

} // namespace agd
