#include "engine/preferences.hpp"

#include "base/text.hpp"
#include "config/config_file.hpp"
#include "engine/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace agd {
namespace {

/// The binding's keys less those of `taker`, or nothing if it has none of them.
std::optional<TextList> keys_left(const Setting& binding, const Setting& taker) {
    TextList keys = std::get<TextList>(binding.value);
    const auto is_taken = [&](const std::string& key) {
        return std::ranges::count(std::get<TextList>(taker.value), key) > 0;
    };
    return std::erase_if(keys, is_taken) > 0 ? std::optional{keys} : std::nullopt;
}

} // namespace

const agd_option* Preferences::describe(std::string_view key) {
    const Setting* setting = setup_.config().find(lower_case(key));
    const auto type = setting != nullptr ? option_type(setting->type) : std::nullopt;
    if (!type) {
        return nullptr;
    }
    const auto [place, is_new] = descriptions_.try_emplace(setting->key);
    Description& description = place->second;
    if (is_new) {
        const auto* text = std::get_if<std::string>(&setting->default_value);
        description.default_value = text != nullptr ? *text : to_toml(setting->default_value);
        description.help = setting->help;
        description.choices = fmt::to_string(fmt::join(setting->choices, " "));
        description.option = {
            .size = sizeof(agd_option),
            .type = *type,
            .name = place->first.c_str() + place->first.rfind('.') + 1,
            .help = description.help.c_str(),
            .default_value = description.default_value.c_str(),
            .minimum = setting->minimum,
            .maximum = setting->maximum,
            .choices = type == AGD_OPTION_CHOICE ? description.choices.c_str() : nullptr,
        };
    }
    return &description.option;
}

void Preferences::set(std::string_view key, const std::string& typed) {
    if (describe(key) == nullptr) {
        throw Error{fmt::format("there is no setting {} that takes a single value", key)};
    }
    const Setting& setting = setup_.change(lower_case(key), typed);
    set_volumes(mixer_, setup_.config());

    ConfigFile file{setup_.config_file()};
    file.set(setting.key, setting.value);
    file.save();
}

void Preferences::bind(std::string_view action, const std::optional<std::string>& key) {
    const Setting* binding = setup_.config().find(keys_setting(action));
    const auto declared = std::ranges::find(actions_.all(), action, &agd_action::name);
    if (binding == nullptr || declared == actions_.all().end()) {
        throw Error{fmt::format("there is no action '{}'", action)};
    }
    setup_.change(binding->key, key ? TextList{*key} : default_keys(*declared));
    for (const Setting* other : other_bindings(*binding)) {
        // A default needs no edit: rebind skips a taken key, and restores it once it is free.
        if (const auto keys = keys_left(*other, *binding); keys && !other->is_default) {
            setup_.change(other->key, *keys);
        }
    }
    rebind(actions_, setup_.config());
    write_binding(*binding, !key);
}

std::vector<const Setting*> Preferences::other_bindings(const Setting& binding) const {
    std::vector<const Setting*> others;
    for (const agd_action& action : actions_.all()) {
        const Setting* other = setup_.config().find(keys_setting(action.name));
        if (other != nullptr && other != &binding) {
            others.push_back(other);
        }
    }
    return others;
}

/// Works from the file's own lists, since those in memory may have come from --set.
void Preferences::write_binding(const Setting& binding, bool is_reset) const {
    ConfigFile file{setup_.config_file()};
    const std::vector<Assignment> assignments = file.assignments();
    Config written;
    const std::vector<const Setting*> others = other_bindings(binding);
    for (const Setting* other : others) {
        written.declare({other->key, Setting::Type::keys, TextList{}, other->help});
    }
    written.apply(assignments);
    for (const Setting* other : others) {
        if (const auto keys = keys_left(*written.find(other->key), binding)) {
            file.set(other->key, *keys);
        }
    }
    if (!is_reset || std::ranges::count(assignments, binding.key, &Assignment::key) > 0) {
        file.set(binding.key, binding.value);
    }
    file.save();
}

} // namespace agd
