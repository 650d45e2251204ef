#include "support/text/mods.hpp"

#include "support/abi/plugin.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace support {
namespace {

std::vector<Mod> list_mods(const agd_host* host, bool all) {
    std::vector<Mod> mods;
    const auto add = [](void* list, const agd_mod* mod) {
        static_cast<std::vector<Mod>*>(list)->push_back(
            {mod->id, mod->name, mod->version, mod->checksum, mod->description, mod->start,
             mod->folders, mod->problem, mod->needs, mod->own_plugins, mod->is_in_play,
             mod->is_episode});
    };
    extension<agd_host_mods>(host, AGD_HOST_MODS).each(host, all, add, &mods);
    return mods;
}

const Mod* counterpart(const Mod& mod, std::span<const Mod> among) {
    const auto found =
        std::ranges::find_if(among, [&](const Mod& other) { return mod.is_same_as(other); });
    return found != among.end() ? &*found : nullptr;
}

} // namespace

/// A name alone is not enough, since two authors may both have called theirs "My Mod". So the
/// ids must also start alike, as "moon-1.0" and "moon (2)" do.
bool Mod::is_same_as(const Mod& other) const {
    const auto stem = [](std::string_view text) {
        return text.substr(0, text.find_first_of("0123456789-_. ("));
    };
    return id == other.id || checksum == other.checksum ||
           (name == other.name && stem(id) == stem(other.id));
}

std::vector<Mod> mods_in_play(const agd_host* host) {
    return list_mods(host, false);
}

std::vector<Mod> all_mods(const agd_host* host) {
    return list_mods(host, true);
}

std::string missing_mods(std::span<const Mod> saved, std::span<const Mod> in_play) {
    std::vector<std::string> names;
    std::string flags;
    for (const Mod& mod : saved) {
        if (counterpart(mod, in_play) == nullptr) {
            names.push_back(mod.version.empty() ? mod.name : mod.name + ' ' + mod.version);
            flags += " --mod " + mod.id;
        }
    }
    return names.empty() ? ""
                         : fmt::format("it needs the mod {}, which is missing or switched off; "
                                       "choose it under Mods, or start with{}, or with its path if "
                                       "it is not installed",
                                       fmt::join(names, " and the mod "), flags);
}

std::string changed_mods(std::span<const Mod> saved, std::span<const Mod> in_play) {
    std::vector<std::string> changes;
    for (const Mod& mod : in_play) {
        if (const Mod* then = counterpart(mod, saved); then == nullptr) {
            changes.push_back(fmt::format("this save was made without the mod {}", mod.name));
        } else if (then->checksum != mod.checksum) {
            changes.push_back(
                fmt::format("the mod {} has changed since this save was made", mod.name));
        }
    }
    return fmt::to_string(fmt::join(changes, "; "));
}

} // namespace support
