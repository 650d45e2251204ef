// The config's keys: the core's own, and those that plugins declare.
#pragma once

#include "audio/mixer.hpp"
#include "config/config.hpp"
#include "input/actions.hpp"
#include "loader/registry.hpp"

#include <optional>

namespace agd {

/// The keys under [plugins], which are needed before any plugin is loaded.
void declare_loader_settings(Config& config);

void declare_settings(Config& config, const Registry& registry, Log& log);

/// Declares a plugin's options, in place of any that it had.
void declare_options(Config& config, const Plugin& plugin, Log& log);

/// The AGD_OPTION_* for a type. Lists have none.
std::optional<std::uint32_t> option_type(Setting::Type type);

/// The config key that holds a plugin's option.
std::string option_key(const Plugin& plugin, std::string_view name);

void set_volumes(Mixer& mixer, const Config& config);

/// The config key that holds an action's keys.
std::string keys_setting(std::string_view action);

/// Two modes may have actions of one name. Those share the player's keys, but not their defaults.
TextList default_keys(const agd_action& action);

/// The core's own action. In an ActionSet, its bit comes after the mode's actions, and before those
/// of rules plugins.
inline constexpr const char* next_renderer_action = "next_renderer";

/// A mode's actions and the core's, bound as the config says. If the mode runs rules plugins,
/// theirs are added for as long as there are bits.
Actions bind_actions(const Plugin& mode, const Config& config,
                     std::span<const Plugin* const> rules = {});

/// Replaces all the actions' bindings with those in the config.
void rebind(Actions& actions, const Config& config);

/// The config, less any default key that the player has taken for another of the mode's actions.
/// Saved to a file, such a default would count as the player's choice, and the key would do both
/// actions.
Config with_keys_as_bound(const Plugin& mode, Config config);

} // namespace agd
