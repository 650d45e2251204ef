#include "engine/mod_stack.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace agd {
namespace {

bool is_among(const TextList& list, std::string_view text) {
    return std::ranges::find(list, text) != list.end();
}

Mod with_checksum(Mod mod) {
    mod.checksum = mod.files->checksum();
    return mod;
}

bool has_mod(const std::vector<Mod>& mods, std::string_view id) {
    return std::ranges::find(mods, id, &Mod::id) != mods.end();
}

bool is_needed_by(const std::vector<Mod>& mods, std::string_view id) {
    return std::ranges::any_of(mods, [&](const Mod& mod) { return is_among(mod.needs, id); });
}

} // namespace

/// A mod whose plugins are not all there gets that as its problem.
Mod ModStack::read(const std::filesystem::path& place) const {
    Mod mod = read_mod(place);
    TextList installed;
    std::ranges::transform(registry_.all(), std::back_inserter(installed), &Plugin::id);
    for (const std::string& id : mod.disabled) {
        // It may name a plugin that few have installed, so only a near miss is taken for a mistake.
        if (const std::string hint = suggestion(id, installed);
            registry_.find(id) == nullptr && !registry_.is_disabled(id) && !hint.empty()) {
            mod.warnings.push_back(
                fmt::format("{}: disabled: there is no plugin {}{}", mod.place.string(), id, hint));
        }
    }
    for (const std::string& id : mod.plugins) {
        if (mod.problem.empty() && registry_.find(id) == nullptr) {
            mod.problem =
                fmt::format("{}: it needs the plugin {}, which {}", mod.place.string(), id,
                            registry_.is_disabled(id)
                                ? "plugins.disabled leaves out; take it off that list"
                                : fmt::format("is not installed. A mod never brings code: get "
                                              "{}.so from its author, and put it in {}",
                                              id, (paths_.data / "plugins").string()));
        }
    }
    return mod;
}

/// The player's mod hides a stock one with its id, and a folder hides a ZIP.
std::vector<Mod> ModStack::installed() const {
    std::vector<Mod> mods;
    for (const std::filesystem::path& home : {paths_.data, paths_.assets}) {
        std::vector<std::filesystem::path> places;
        std::error_code ignored;
        for (const auto& entry :
             std::filesystem::directory_iterator{home.empty() ? home : home / "mods", ignored}) {
            if (looks_like_mod(entry.path()) &&
                !entry.path().filename().string().starts_with('.')) {
                places.push_back(entry.path());
            }
        }
        std::ranges::sort(places);
        for (const std::filesystem::path& place : places) {
            if (Mod mod = read(place); !has_mod(mods, mod.id)) {
                mods.push_back(std::move(mod));
            }
        }
    }
    std::ranges::sort(mods, {}, &Mod::id);
    return mods;
}

/// Throws Error if there is no such mod, or it cannot be played.
Mod ModStack::find(const std::string& name, bool may_be_relative) const {
    std::filesystem::path path = expand_home(name);
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored) &&
        std::filesystem::exists(path.string() + ".zip", ignored)) {
        path += ".zip";
    }
    const bool is_path = name.find('/') != std::string::npos;
    std::optional<Mod> mod;
    if ((may_be_relative || path.is_absolute()) &&
        (is_path || std::filesystem::exists(path, ignored))) {
        mod = read(path);
    }

    // A folder here that is no mod, such as "classic", must not hide the installed one.
    TextList ids;
    for (Mod& other : is_path || (mod && mod->files) ? std::vector<Mod>{} : installed()) {
        ids.push_back(other.id);
        if (is_among({other.id, other.id + ".zip", lower_case(other.name)}, lower_case(name))) {
            mod = std::move(other);
            break;
        }
    }
    if (!mod) {
        const std::string hint = suggestion(lower_case(name), ids);
        throw Error{fmt::format("there is no mod '{}' {}in {}{}", name,
                                may_be_relative ? "here or " : "", (paths_.data / "mods").string(),
                                hint.empty() ? "; see --list-mods" : hint)};
    }
    if (!mod->problem.empty()) {
        throw Error{mod->problem};
    }
    return with_checksum(std::move(*mod));
}

/// Lays the mods that one needs beneath it, unless they are there. `waiting` has the ids of those
/// that are being stacked, which ends a circle of needs. Returns the mod's id.
std::string ModStack::stack(Mod mod, std::vector<Mod>& mods, TextList waiting) const {
    if (has_mod(mods, mod.id) && is_needed_by(mods, mod.id)) {
        // It stays beneath the mod that needs it.
        return (*std::ranges::find(mods, mod.id, &Mod::id) = std::move(mod)).id;
    }
    waiting.push_back(mod.id);
    for (const std::string& need : mod.needs) {
        try {
            if (!has_mod(mods, need) && !is_among(waiting, need)) {
                waiting.push_back(need);
                stack(find(need, false), mods, waiting);
            }
        } catch (const Error& error) {
            throw Error{fmt::format("{} needs the mod {}: {}", mod.name, need, error.what())};
        }
    }
    std::erase_if(mods, [&](const Mod& earlier) {
        return earlier.id == mod.id || earlier.checksum == mod.checksum;
    });
    return mods.emplace_back(std::move(mod)).id;
}

void ModStack::play(const ModChoice& wanted) {
    std::vector<Mod> mods;
    std::map<std::string, std::string> ids;
    const auto add = [&](const std::string& name, bool may_be_relative) {
        const std::string id = stack(find(name, may_be_relative), mods, {});
        return ids[name] = id;
    };
    for (const Mod& mod : installed()) {
        try {
            if (mod.is_episode && mod.problem.empty()) {
                stack(with_checksum(mod), mods, {});
            }
        } catch (const Error& error) {
            log_.warn(error.what());
        }
    }
    for (const std::string& name : wanted.enabled) {
        try {
            add(name, false);
        } catch (const Error& error) {
            if (ids_.contains(name)) {
                throw; // It was in play a moment ago, so an author is editing it.
            }
            log_.warn(fmt::format("mods.enabled: {} is left out: {}", name, error.what()));
        }
    }
    TextList named_ids;
    for (const std::string& name : wanted.named) {
        named_ids.push_back(add(name, true));
    }

    for (const Mod& mod : mods) {
        for (const std::string& warning : mod.warnings) {
            log_.warn(warning);
        }
    }
    choice_ = wanted;
    in_play_ = std::move(mods);
    named_ids_ = std::move(named_ids);
    ids_ = std::move(ids);
}

ModChoice ModStack::choice_of(const TextList& ids) const {
    const auto name_in = [&](const TextList& names, const std::string& id) {
        return std::ranges::find_if(names, [&](const std::string& name) {
            return ids_.contains(name) && ids_.at(name) == id;
        });
    };
    ModChoice result = choice_;
    std::erase_if(result.named,
                  [&](const std::string& name) { return !is_among(ids, ids_.at(name)); });
    // A name that gave no mod stays, since the mod may be back tomorrow.
    std::erase_if(result.enabled, [&](const std::string& name) { return ids_.contains(name); });

    std::vector<Mod> kept = in_play_;
    std::erase_if(kept, [&](const Mod& mod) { return !mod.is_episode && !is_among(ids, mod.id); });
    for (const std::string& id : ids) {
        const auto mod = std::ranges::find(kept, id, &Mod::id);
        const bool comes_anyway =
            mod != kept.end() && (mod->is_episode || is_needed_by(kept, id) ||
                                  name_in(result.named, id) != result.named.end());
        if (const auto name = name_in(choice_.enabled, id); name != choice_.enabled.end()) {
            result.enabled.push_back(*name);
        } else if (!comes_anyway && !is_among(result.enabled, id)) {
            result.enabled.push_back(id);
        }
    }
    return result;
}

std::vector<Mod> ModStack::all() const {
    std::vector<Mod> mods = in_play_;
    std::ranges::copy_if(installed(), std::back_inserter(mods),
                         [&](const Mod& mod) { return !has_mod(in_play_, mod.id); });
    return mods;
}

bool ModStack::is_on_everywhere(const Plugin& plugin) const {
    bool result = (plugin.descriptor.flags & AGD_PLUGIN_OPTIONAL) == 0 ||
                  is_among(enabled_plugins_, plugin.id);
    for (const Mod& mod : in_play_) {
        if (!mod.is_episode) {
            result =
                is_among(mod.plugins, plugin.id) || (result && !is_among(mod.disabled, plugin.id));
        }
    }
    return result;
}

bool ModStack::is_on(const Plugin& plugin) const {
    return is_on_everywhere(plugin) || std::ranges::any_of(in_play_, [&](const Mod& mod) {
               return mod.is_episode && is_among(mod.plugins, plugin.id);
           });
}

TextList ModStack::own_plugins(const Mod& mod) const {
    TextList ids = mod.is_episode && mod.problem.empty() ? mod.plugins : TextList{};
    std::erase_if(ids,
                  [&](const std::string& id) { return is_on_everywhere(*registry_.find(id)); });
    return ids;
}

std::vector<const Plugin*> ModStack::plugins_on(std::string_view interface_id) const {
    std::vector<const Plugin*> plugins = registry_.with_interface(interface_id);
    std::erase_if(plugins, [&](const Plugin* plugin) { return !is_on(*plugin); });
    return plugins;
}

} // namespace agd
