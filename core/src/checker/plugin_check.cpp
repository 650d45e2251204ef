#include "checker/plugin_check.hpp"

#include "base/text.hpp"
#include "engine/settings.hpp"

#include <agdoom/filter.h>
#include <agdoom/rules.h>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace agd {
namespace {

using Mark = Journal::Mark;

Actions actions_of(const Plugin& plugin, const Config& config) {
    return plugin.interface_id == AGD_MODE_INTERFACE ? bind_actions(plugin, config) : Actions{{}};
}

std::vector<Value> extremes_of(const Setting& setting) {
    switch (setting.type) {
    case Setting::Type::flag:
        return {false, true};
    case Setting::Type::integer:
    case Setting::Type::number:
        return {setting.minimum, setting.maximum};
    default:
        return {setting.choices.begin(), setting.choices.end()};
    }
}

void check_names(PluginCheck& check) {
    const Plugin& plugin = check.plugin();
    check.step("having its options and actions read");
    for (const agd_option& option : plugin.options) {
        check.expect(std::ranges::count(plugin.options, std::string_view{option.name},
                                        &agd_option::name) == 1,
                     fmt::format("two options are named {}", option.name));
    }
    const auto count_named = [&](std::string_view name) {
        return std::ranges::count(plugin.actions, name, &agd_action::name);
    };
    for (const agd_action& action : plugin.actions) {
        check.expect(count_named(action.name) == 1,
                     fmt::format("two actions are named {}", action.name));
        check.expect(action.opposite == nullptr || count_named(action.opposite) > 0,
                     fmt::format("the opposite of {} is none of its actions", action.name));
    }
}

/// The check for each kind of plugin. For a kind with no entry, only the descriptor is checked.
const std::map<std::string_view, void (*)(PluginCheck&)>& kind_exercises() {
    static const std::map<std::string_view, void (*)(PluginCheck&)> exercises{
        {AGD_MODE_INTERFACE, check_mode},     {AGD_RENDERER_INTERFACE, check_renderer},
        {AGD_WEAPON_INTERFACE, check_weapon}, {AGD_SOUND_INTERFACE, check_sound},
        {AGD_MUSIC_INTERFACE, check_music},   {AGD_RULES_INTERFACE, check_rules},
        {AGD_FILTER_INTERFACE, check_filter},
    };
    return exercises;
}

void run_checks(PluginCheck& check) {
    check_names(check);
    check.step("being asked for an extension that does not exist");
    const auto get_extension = check.plugin().descriptor.get_extension;
    check.expect(get_extension == nullptr || get_extension("agdoom.unknown/1") == nullptr,
                 "it gives a table, where it must give NULL");
    try {
        if (const auto exercise = kind_exercises().find(check.plugin().interface_id);
            exercise != kind_exercises().end()) {
            exercise->second(check);
        } else {
            check.note("only its descriptor was checked; its functions were not called");
        }
    } catch (const Error& error) {
        check.expect(false, fmt::format("it failed: {}", error.what()));
    }
    if (const auto names = check.undeclared_options(); !names.empty()) {
        check.note(fmt::format("it reads options that are not declared, and so are 0 or \"\": {}",
                               fmt::join(names, ", ")));
    }
}

/// The loader's warnings start with the file that they are about.
void tell_of_loading(Setup& setup, const std::string& file, const Journal& journal) {
    if (!file.ends_with(".so")) {
        journal.write(Mark::note,
                      "in a plugin folder, only a file whose name ends in .so is loaded");
    }
    for (const std::string& warning : setup.log().warnings()) {
        if (warning.starts_with(file + ": ")) {
            journal.write(Mark::flaw, warning.substr(file.size() + 2));
        } else {
            journal.write(Mark::note, warning);
        }
    }
}

} // namespace

PluginCheck::PluginCheck(Setup& setup, const Plugin& plugin, const Journal& journal)
    : setup_(setup),
      plugin_(plugin),
      journal_(journal),
      actions_(actions_of(plugin, setup.config())) {
    watched_host_.table.option_number = [](const agd_host* host, const char* name) {
        return see_reading(host, name)->option_number(host, name);
    };
    watched_host_.table.option_text = [](const agd_host* host, const char* name) {
        return see_reading(host, name)->option_text(host, name);
    };
}

/// Records that an option was read, and returns the real host.
const agd_host* PluginCheck::see_reading(const agd_host* host, const char* option) {
    PluginCheck& check = *reinterpret_cast<const WatchedHost*>(host)->check;
    const std::scoped_lock lock{check.mutex_};
    check.options_read_.insert(option);
    return check.hosts_.of(check.plugin_);
}

std::set<std::string> PluginCheck::undeclared_options() const {
    const std::scoped_lock lock{mutex_};
    std::set<std::string> names = options_read_;
    std::erase_if(names, [&](const std::string& name) {
        return setup_.value_of(name) || setup_.value_of(option_key(plugin_, name));
    });
    return names;
}

void PluginCheck::step(std::string_view doing) const {
    journal_.write(Mark::step, std::string{doing} + variation_);
}

void PluginCheck::expect(bool condition, const std::string& complaint) {
    if (!condition && complaints_.insert(complaint).second) {
        journal_.write(Mark::flaw, complaint);
    }
}

void PluginCheck::require(bool has_succeeded) const {
    if (!has_succeeded) {
        throw hosts_.failure(plugin_);
    }
}

void PluginCheck::try_with_device(const std::function<void()>& part) const {
    try {
        part();
    } catch (const Error& error) {
        if (!hosts_.has_given_reason(plugin_)) {
            throw;
        }
        note(fmt::format("it cannot play on this machine, so the rest was not tried: {}",
                         error.what()));
    }
}

void PluginCheck::try_each_option_value(const std::function<void()>& part) {
    part();
    for (const agd_option& option : plugin_.options) {
        const Setting* declared = setup_.config().find(option_key(plugin_, option.name));
        if (declared == nullptr) {
            continue; // Its default is wrong, as the loader has said.
        }
        const Setting usual = *declared;
        for (const Value& value : extremes_of(usual)) {
            variation_ = fmt::format(", with {} = {}", option.name, to_toml(value));
            try {
                if (setup_.change(usual.key, value).value != usual.value) {
                    part();
                }
            } catch (const Error& error) {
                note(fmt::format("it fails{}: {}", variation_, error.what()));
            }
        }
        setup_.change(usual.key, usual.value);
    }
    variation_.clear();
}

void check_in_child(const Options& options, const Paths& paths, std::size_t index,
                    const Journal& journal) {
    journal.write(Mark::step, "being loaded");
    Setup setup{options, paths};
    std::vector<const Plugin*> plugins;
    for (const Plugin& plugin : setup.registry().all()) {
        if (plugin.file == options.plugin_to_check) {
            plugins.push_back(&plugin);
        }
    }
    if (index == 0) {
        tell_of_loading(setup, printable(options.plugin_to_check), journal);
    }
    if (index + 1 < plugins.size()) {
        journal.write(Mark::another);
    }
    if (index < plugins.size()) {
        const Plugin& plugin = *plugins[index];
        journal.write(Mark::plugin, fmt::format("{} {} {}: {}", plugin.kind, plugin.id,
                                                plugin.descriptor.version, plugin.descriptor.name));
        PluginCheck check{setup, plugin, journal};
        run_checks(check);
        for (const std::string& error : setup.log().errors()) {
            journal.write(Mark::note, "it has logged an error: " + error);
        }
    }
    journal.write(Mark::step, "being unloaded");
}

} // namespace agd
