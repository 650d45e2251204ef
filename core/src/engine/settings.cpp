#include "engine/settings.hpp"

#include "base/text.hpp"

#include <agdoom/mode.h>
#include <agdoom/renderer.h>
#include <agdoom/rules.h>
#include <agdoom/sound.h>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

namespace agd {
namespace {

using Type = Setting::Type;

using TypePair = std::pair<std::uint32_t, Type>;
constexpr std::array option_types{
    TypePair{AGD_OPTION_BOOL, Type::flag},     TypePair{AGD_OPTION_INTEGER, Type::integer},
    TypePair{AGD_OPTION_NUMBER, Type::number}, TypePair{AGD_OPTION_TEXT, Type::text},
    TypePair{AGD_OPTION_CHOICE, Type::choice}, TypePair{AGD_OPTION_PATH, Type::path},
};

Setting choice(std::string key, std::string value, TextList choices, std::string help) {
    return {.key = std::move(key),
            .type = Type::choice,
            .value = std::move(value),
            .help = std::move(help),
            .choices = std::move(choices)};
}

void declare_core_settings(Config& config, const Registry& registry) {
    const TextList renderers = registry.ids(AGD_RENDERER_INTERFACE);
    const bool has_gritty = renderers.empty() || std::ranges::count(renderers, "gritty") > 0;
    TextList backends = registry.ids(AGD_SOUND_INTERFACE);
    backends.insert(backends.begin(), "auto");

    for (Setting setting : {
             choice("video.renderer", has_gritty ? "gritty" : renderers.front(), renderers,
                    "The look of the game."),
             choice("video.colors", "auto", split("auto truecolor 256 16 mono"),
                    "How many colours the terminal shows."),
             choice("video.glyphs", "auto", split("auto unicode ascii"),
                    "Which characters the terminal shows."),
             Setting{"video.gamma", Type::number, 1.0, "Brightness; higher is brighter.", 0.5, 3},
             Setting{"video.fov", Type::number, 90.0, "The field of view, in degrees across.", 60,
                     130},
             Setting{"video.flashes", Type::flag, true, "Whether shots and wounds flash the view."},
             choice("sound.backend", "auto", backends,
                    "Where sound goes. auto takes the first that works."),
             Setting{"sound.volume", Type::number, 0.8, "Loudness of the effects.", 0, 1},
             Setting{"sound.music_volume", Type::number, 0.6,
                     "Loudness of the music, where a music plugin is installed.", 0, 1},
             Setting{"input.turn_speed", Type::number, 160.0, "Degrees a second.", 10, 720},
             Setting{"input.look_speed", Type::number, 90.0, "Degrees a second.", 10, 720},
             Setting{"input.always_run", Type::flag, false, "Run unless the run key is held."},
             Setting{
                 "input.desktop_keys", Type::flag, true,
                 "Ask a local X server when a typed key goes up, if the terminal does not say."},
             choice("ui.language", "auto", split("auto en ko"),
                    "The language of the game's text. auto follows the locale."),
             Setting{"mods.enabled", Type::list, TextList{},
                     "Mods to play with, in order: installed ones by name, or full paths."},
             Setting{"mods.reload", Type::flag, false,
                     "For authors: show each edit of a map or a table in the running game."},
         }) {
        config.declare(std::move(setting));
    }
}

Type type_of(const agd_option& option) {
    const auto* found = std::ranges::find(option_types, option.type, &TypePair::first);
    return found != option_types.end() ? found->second : Type::text;
}

Setting option_setting(const Plugin& plugin, const agd_option& option) {
    return {.key = option_key(plugin, option.name),
            .type = type_of(option),
            .value = std::string{option.default_value},
            .help = option.help,
            .minimum = option.minimum,
            .maximum = option.maximum,
            .choices = split(option.type == AGD_OPTION_CHOICE ? option.choices : "")};
}

std::vector<agd_action> all_actions(const Plugin& mode, std::span<const Plugin* const> rules) {
    std::vector<agd_action> actions = mode.actions;
    if (mode.functions<agd_mode>().tick_rate > 0) {
        actions.push_back({sizeof(agd_action), AGD_ACTION_TRIGGER, next_renderer_action,
                           "Switch to the next renderer", "f5", nullptr, 0});
    }
    if ((mode.descriptor.flags & AGD_PLUGIN_RUNS_RULES) == 0) {
        return actions;
    }
    for (const Plugin* plugin : rules) {
        for (const agd_action& action : plugin->actions) {
            if (actions.size() < std::numeric_limits<ActionSet>::digits &&
                std::ranges::count(actions, std::string_view{action.name}, &agd_action::name) ==
                    0) {
                actions.push_back(action);
            }
        }
    }
    return actions;
}

/// A plugin's default goes through the same check as a player's value.
void declare_checked(Config& config, Setting setting, const Plugin& plugin, Log& log) {
    try {
        setting.assign(Value{setting.value});
        config.declare(std::move(setting));
    } catch (const Error& error) {
        log.warn(fmt::format("{}: a default is wrong: {}", plugin.file.string(), error.what()));
    }
}

} // namespace

std::optional<std::uint32_t> option_type(Type type) {
    const auto* found = std::ranges::find(option_types, type, &TypePair::second);
    return found != option_types.end() ? std::optional{found->first} : std::nullopt;
}

std::string option_key(const Plugin& plugin, std::string_view name) {
    return fmt::format("plugin.{}.{}", plugin.id, name);
}

void set_volumes(Mixer& mixer, const Config& config) {
    mixer.set_volume(static_cast<float>(config.number("sound.volume")));
    mixer.set_music_volume(static_cast<float>(config.number("sound.music_volume")));
}

std::string keys_setting(std::string_view action) {
    return fmt::format("keys.{}", action);
}

void declare_loader_settings(Config& config) {
    config.declare({"plugins.path", Type::list, TextList{},
                    "More folders to load plugins from. Give each in full, or from ~."});
    config.declare({"plugins.disabled", Type::list, TextList{}, "Ids of plugins to leave out."});
    config.declare({"plugins.enabled", Type::list, TextList{},
                    "Ids of optional plugins to switch on, such as grapple."});
    config.declare({"plugins.reload", Type::flag, false,
                    "For authors: load a renderer again whenever its file is rebuilt."});
}

void declare_settings(Config& config, const Registry& registry, Log& log) {
    declare_core_settings(config, registry);
    const auto declare_keys = [&](const Plugin& plugin, const std::vector<agd_action>& actions) {
        for (const agd_action& action : actions) {
            declare_checked(
                config,
                {keys_setting(action.name), Type::keys, split(action.default_keys), action.help},
                plugin, log);
        }
    };
    for (const Plugin* mode : registry.with_interface(AGD_MODE_INTERFACE)) {
        declare_keys(*mode, all_actions(*mode, {}));
    }
    for (const Plugin* rules : registry.with_interface(AGD_RULES_INTERFACE)) {
        declare_keys(*rules, rules->actions);
    }
    declare_loader_settings(config);
    for (const Plugin& plugin : registry.all()) {
        declare_options(config, plugin, log);
    }
}

void declare_options(Config& config, const Plugin& plugin, Log& log) {
    config.forget(option_key(plugin, ""));
    for (const agd_option& option : plugin.options) {
        declare_checked(config, option_setting(plugin, option), plugin, log);
    }
}

TextList default_keys(const agd_action& action) {
    Setting keys{keys_setting(action.name), Type::keys, TextList{}, action.help};
    try {
        keys.assign(split(action.default_keys));
    } catch (const Error&) {
        return {}; // declare_settings has warned of it.
    }
    return std::get<TextList>(keys.value);
}

Actions bind_actions(const Plugin& mode, const Config& config,
                     std::span<const Plugin* const> rules) {
    Actions actions{all_actions(mode, rules)};
    rebind(actions, config);
    return actions;
}

void rebind(Actions& actions, const Config& config) {
    actions.unbind_all();
    for (const bool defaults : {false, true}) {
        for (const agd_action& action : actions.all()) {
            const Setting* setting = config.find(keys_setting(action.name));
            if (setting == nullptr || setting->is_default != defaults) {
                continue;
            }
            for (const std::string& key :
                 defaults ? default_keys(action) : std::get<TextList>(setting->value)) {
                actions.bind(action.name, key, defaults);
            }
        }
    }
}

Config with_keys_as_bound(const Plugin& mode, Config config) {
    const Actions actions = bind_actions(mode, config);
    std::vector<Assignment> bound;
    for (const agd_action& action : actions.all()) {
        bound.push_back(
            {keys_setting(action.name), actions.keys_of(action.name), mode.id, Fault::environment});
    }
    config.apply(bound);
    return config;
}

} // namespace agd
