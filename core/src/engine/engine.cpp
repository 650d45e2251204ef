#include "engine/engine.hpp"

#include "base/text.hpp"
#include "engine/settings.hpp"

#include <agdoom/rules.h>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <random>
#include <utility>

namespace agd {
namespace {

Instance create_mode(const Plugin& mode, const Hosts& hosts, const Options& options,
                     const ModStack& mods) {
    constexpr unsigned fresh_seeds = 1'000'000'000; // few enough digits to read out
    std::vector<agd_argument> arguments;
    arguments.reserve(options.mode_arguments.size());
    for (const auto& [name, value] : options.mode_arguments) {
        arguments.push_back({name.c_str(), value.c_str()});
    }
    for (const std::string& id : mods.named_ids()) {
        if (options.starts_named_mod) {
            arguments.push_back({"mod", id.c_str()});
        }
    }
    const agd_launch launch{
        sizeof(agd_launch), static_cast<std::uint32_t>(arguments.size()), arguments.data(),
        options.draws_seed ? std::random_device{}() % fresh_seeds : options.seed};
    Instance instance{mode, mode.functions<agd_mode>(), hosts.of(mode), &launch};
    if (!instance.exists()) {
        throw hosts.failure(mode);
    }
    return instance;
}

/// A rules plugin cannot know which keys are free, so the player is told of one that was not.
void tell_of_keyless_actions(const Actions& actions, Setup& setup) {
    for (const Plugin* plugin : setup.mods().plugins_on(AGD_RULES_INTERFACE)) {
        for (const agd_action& action : plugin->actions) {
            const Setting* setting = setup.config().find(keys_setting(action.name));
            if (actions.named(action.name) == 0) {
                setup.log().notify(fmt::format("{} has no key for {}: there are too many actions",
                                               plugin->id, action.name));
            } else if (setting != nullptr && setting->is_default && !default_keys(action).empty() &&
                       actions.keys_of(action.name).empty()) {
                setup.log().notify(fmt::format(
                    "{} has no key for {}, since {} is taken; set {}, or choose one in the options",
                    plugin->id, action.name, action.default_keys, setting->key));
            }
        }
    }
}

} // namespace

Size least_screen(const agd_mode& mode) {
    return {std::clamp(mode.least_columns, smallest_screen.columns, largest_screen.columns),
            std::clamp(mode.least_rows, smallest_screen.rows, largest_screen.rows)};
}

const Plugin& find_mode(const Registry& registry, std::string_view id) {
    const auto modes = registry.ids(AGD_MODE_INTERFACE);
    if (modes.empty()) {
        throw Error{"no game mode plugin is loaded; check plugins.disabled and --list-plugins"};
    }
    const Plugin* mode = registry.find(lower_case(id));
    if (mode == nullptr || mode->interface_id != AGD_MODE_INTERFACE) {
        throw Error{
            fmt::format("there is no mode '{}'; the modes are: {}", id, fmt::join(modes, ", ")),
            Fault::usage};
    }
    return *mode;
}

Engine::Engine(Setup& setup, const Options& options)
    : setup_(setup),
      mode_(find_mode(setup.registry(), options.mode)),
      functions_(mode_.functions<agd_mode>()),
      actions_(bind_actions(mode_, setup.config(), setup.mods().plugins_on(AGD_RULES_INTERFACE))),
      hosts_(setup, mixer_, actions_),
      instance_(create_mode(mode_, hosts_, options, setup.mods())) {
    if ((mode_.descriptor.flags & AGD_PLUGIN_RUNS_RULES) != 0) {
        tell_of_keyless_actions(actions_, setup);
    }
    accept(is_driven_by_events() ? AGD_MODE_WAITING : AGD_MODE_RUNNING);
}

void Engine::accept(std::uint32_t status) {
    if (status < AGD_MODE_RUNNING || status >= AGD_MODE_FAILED) {
        throw hosts_.failure(mode_);
    }
    if (std::exchange(status_, status) != status) {
        mixer_.set_paused(!wants_ticks());
    }
}

void Engine::send(std::uint32_t type, const std::string& key, ActionSet actions,
                  const std::string& text) {
    const auto index = static_cast<std::size_t>(std::countr_zero(actions));
    const agd_event event{sizeof(agd_event), type,
                          index < mode_.actions.size() ? static_cast<int>(index) : AGD_NO_ACTION,
                          key.c_str(), text.c_str()};
    if (!has_quit()) {
        accept(instance_.call(functions_.event, &event));
    }
}

void Engine::tick(Holds holds) {
    const ActionSet declared = (mode_.descriptor.flags & AGD_PLUGIN_RUNS_RULES) != 0
                                   ? ~actions_.named(next_renderer_action)
                                   : action_bit(mode_.actions.size()) - 1;
    const agd_tick tick{sizeof(agd_tick), holds.held & declared, holds.unsure & declared};
    accept(instance_.call(functions_.tick, &tick));
}

void Engine::draw(const agd_frame& frame) {
    if (!instance_.call(functions_.draw, &frame)) {
        throw hosts_.failure(mode_);
    }
}

void Engine::follow(const ConfigEdit& edit) {
    rebind(actions_, setup_.config());
    if (!edit.changed.empty()) {
        send(AGD_EVENT_SETTINGS);
    }
}

std::string Engine::checked(const char* text) const {
    if (text == nullptr) {
        throw hosts_.failure(mode_);
    }
    return text;
}

std::string Engine::describe() {
    const auto trace = mode_.extension<agd_mode_trace>(AGD_MODE_TRACE);
    if (!trace || trace->describe == nullptr) {
        throw Error{fmt::format("--trace: the mode {} has no trace", mode_.id), Fault::usage};
    }
    return checked(instance_.call(trace->describe));
}

std::string Engine::report(bool json) {
    const auto check = mode_.extension<agd_mode_check>(AGD_MODE_CHECK);
    if (!check || check->report == nullptr) {
        return json ? "{}" : "";
    }
    return checked(instance_.call(check->report, json));
}

} // namespace agd
