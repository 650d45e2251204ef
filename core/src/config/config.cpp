#include "config/config.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace agd {
namespace {

constexpr std::size_t most_unknown_keys_named = 20;

/// A key that is spelled right may still be under the wrong table, or under none.
std::string key_suggestion(const std::string& key, const TextList& keys) {
    const std::string ending = '.' + key.substr(key.rfind('.') + 1);
    const auto has_that_name = [&](const std::string& other) { return other.ends_with(ending); };
    const std::string near = suggestion(key, keys);
    return near.empty() && std::ranges::count_if(keys, has_that_name) == 1
               ? fmt::format("; did you mean {}?", *std::ranges::find_if(keys, has_that_name))
               : near;
}

std::string_view table_of(const Setting& setting) {
    return std::string_view{setting.key}.substr(0, setting.key.rfind('.'));
}

std::string print_setting(const Setting& setting) {
    const std::string line = fmt::format("{} = {}", setting.key.substr(setting.key.rfind('.') + 1),
                                         to_toml(setting.value));
    const std::string help = printable(setting.help);
    switch (setting.type) {
    case Setting::Type::keys:
        return fmt::format("{:<32} # {}\n", line, help);
    case Setting::Type::integer:
    case Setting::Type::number:
    case Setting::Type::choice:
        return fmt::format("# {}\n# Takes {}.\n{}\n", help, printable(setting.allowed()), line);
    default:
        return fmt::format("# {}\n{}\n", help, line);
    }
}

} // namespace

void Config::declare(Setting setting) {
    if (find(setting.key) != nullptr) {
        return;
    }
    setting.default_value = setting.value;
    // After the last key of the same table, since TOML lets a table be opened only once.
    const auto last =
        std::ranges::find(settings_.rbegin(), settings_.rend(), table_of(setting), table_of);
    settings_.insert(last == settings_.rend() ? settings_.end() : last.base(), std::move(setting));
}

void Config::forget(std::string_view prefix) {
    std::erase_if(settings_,
                  [&](const Setting& setting) { return setting.key.starts_with(prefix); });
}

void Config::apply(std::span<const Assignment> assignments) {
    for (const Assignment& assignment : assignments) {
        if (find(assignment.key) == nullptr) {
            continue;
        }
        try {
            change(assignment.key, assignment.value);
        } catch (const Error& error) {
            throw Error{fmt::format("{}: {}", assignment.origin, error.what()), assignment.fault};
        }
    }
}

const Setting& Config::change(std::string_view key, const Value& typed) {
    const auto setting = std::ranges::find(settings_, key, &Setting::key);
    if (setting == settings_.end()) {
        throw Error{fmt::format("there is no setting {}", key)};
    }
    setting->assign(typed);
    setting->is_default = false;
    return *setting;
}

Setting Config::exchange(const Setting& setting) {
    Setting& own = *std::ranges::find(settings_, setting.key, &Setting::key);
    Setting earlier = own;
    own.value = setting.value;
    own.is_default = setting.is_default;
    return earlier;
}

void Config::reset() {
    for (Setting& setting : settings_) {
        setting.value = setting.default_value;
        setting.is_default = true;
    }
}

void Config::report_unknown(std::span<const Assignment> assignments, Log& log) const {
    TextList keys(settings_.size());
    std::ranges::transform(settings_, keys.begin(), &Setting::key);
    std::size_t count = 0;
    for (const Assignment& assignment : assignments) {
        if (find(assignment.key) != nullptr ||
            (assignment.fault != Fault::usage && ++count > most_unknown_keys_named)) {
            continue;
        }
        const std::string message =
            fmt::format("{}: there is no setting {}{}", assignment.origin, assignment.key,
                        key_suggestion(assignment.key, keys));
        if (assignment.fault == Fault::usage) {
            throw Error{message, Fault::usage};
        }
        log.warn(message);
    }
    if (count > most_unknown_keys_named) {
        log.warn(
            fmt::format("the config has {} more unknown keys", count - most_unknown_keys_named));
    }
}

const Setting* Config::find(std::string_view key) const {
    const auto found = std::ranges::find(settings_, key, &Setting::key);
    return found != settings_.end() ? &*found : nullptr;
}

const Value& Config::value(std::string_view key) const {
    const Setting* setting = find(key);
    if (setting == nullptr) {
        throw Error{fmt::format("the setting {} was never declared", key)};
    }
    return setting->value;
}

bool Config::flag(std::string_view key) const {
    return std::get<bool>(value(key));
}

double Config::number(std::string_view key) const {
    return std::get<double>(value(key));
}

const std::string& Config::text(std::string_view key) const {
    return std::get<std::string>(value(key));
}

const TextList& Config::list(std::string_view key) const {
    return std::get<TextList>(value(key));
}

std::string Config::print() const {
    std::string text =
        "# agdoom's settings. Save this as ~/.config/agdoom/config.toml.\n"
        "# Any key may be left out; agdoom.toml(5) lists the names of the keyboard's keys.\n";
    std::string_view table;
    for (const Setting& setting : settings_) {
        if (table_of(setting) != table) {
            table = table_of(setting);
            text += fmt::format("\n[{}]\n", table);
        }
        text += print_setting(setting);
    }
    return text;
}

} // namespace agd
