#include "engine/config_edit.hpp"

#include "engine/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace agd {
namespace {

Config as_written(Config config, std::span<const Assignment> assignments) {
    config.reset();
    config.apply(assignments);
    return config;
}

/// Warnings for the unknown keys that this edit adds or changes. The others were reported before.
TextList newly_unknown(const Config& config, std::span<const Assignment> before,
                       std::span<const Assignment> after) {
    std::set<std::string> seen;
    for (const Assignment& assignment : before) {
        seen.insert(assignment.key + '=' + to_toml(assignment.value));
    }
    std::vector<Assignment> added;
    std::ranges::copy_if(after, std::back_inserter(added), [&](const Assignment& assignment) {
        return !seen.contains(assignment.key + '=' + to_toml(assignment.value));
    });
    Log log;
    config.report_unknown(added, log);
    return log.warnings();
}

} // namespace

bool ConfigEdit::has(std::string_view key) const {
    return std::ranges::find(changed, key) != changed.end();
}

bool ConfigEdit::affects(const Plugin& plugin) const {
    return std::ranges::any_of(plugin.options, [&](const agd_option& option) {
        return has(option_key(plugin, option.name));
    });
}

std::string ConfigEdit::summary() const {
    TextList parts = remarks;
    if (!changed.empty()) {
        parts.insert(parts.begin(), fmt::format("Config reloaded: {}", fmt::join(changed, ", ")));
    }
    return fmt::to_string(fmt::join(parts, ". "));
}

ConfigEdit compare_readings(const Config& present, std::span<const Assignment> before,
                            std::span<const Assignment> after, std::span<const Assignment> flags) {
    const Config old_file = as_written(present, before);
    const Config new_file = as_written(present, after);
    ConfigEdit edit;
    edit.remarks = newly_unknown(present, before, after);
    for (const Setting& setting : new_file.all()) {
        const Setting& old = *old_file.find(setting.key);
        if (setting.value == old.value && setting.is_default == old.is_default) {
            continue;
        }
        const bool is_new = setting.value != present.find(setting.key)->value;
        const auto flag = std::ranges::find(flags, setting.key, &Assignment::key);
        if (flag == flags.end() && !setting.key.starts_with("plugins.") &&
            !setting.key.starts_with("mods.")) {
            edit.settings.push_back(setting);
            if (is_new) {
                edit.changed.push_back(setting.key);
            }
        } else if (is_new) {
            edit.remarks.push_back(
                flag != flags.end()
                    ? fmt::format("{} stays as {} gave it", setting.key, flag->origin)
                    : fmt::format("{} takes effect at the next start", setting.key));
        }
    }
    return edit;
}

} // namespace agd
