#include "plugin/mod_content.hpp"

#include "support/text/text.hpp"

namespace doom {

std::vector<support::Mod> mods_for_doom(const agd_host* host) {
    std::vector<support::Mod> mods = support::mods_in_play(host);
    std::erase_if(mods, [](const support::Mod& mod) { return mod.folders == "colosseum"; });
    return mods;
}

std::string wad_map_named_by(const agd_host* host, std::span<const support::Mod> mods) {
    std::vector<std::string> names;
    for (const support::Mod& mod : mods) {
        if (mod.is_episode) {
            continue;
        }
        names.push_back(mod.start);
        for (const support::Layer& map : support::find_layers(host, "doom/maps/*.toml")) {
            try {
                const MapFacts facts =
                    map.mod == mod.id ? read_map_facts(support::Record{map.file}) : MapFacts{};
                names.insert(names.end(), {facts.next, facts.secret_next});
            } catch (const support::Failure&) {
                continue; // The error is reported when the map is played.
            }
        }
    }
    const auto found = std::ranges::find_if(names, [](const std::string& name) {
        return naming_of(support::upper_case(name)) != Naming::other;
    });
    return found != names.end() ? *found : "";
}

TextMaps find_text_maps(const agd_host* host, std::span<const support::Mod> mods,
                        const Rules& rules, std::span<const WeaponPlugin> weapons) {
    TextMaps texts{support::read_layers(host, "doom/training.toml").back(),
                   support::find_layers(host, "doom/maps/*.toml")};
    std::map<std::string, const support::Layer*> from_mods;
    for (const support::Layer& map : texts.named) {
        if (const support::Layer* earlier =
                map.mod.empty() ? nullptr : std::exchange(from_mods[map.asset], &map)) {
            support::report_conflict(host, map.asset, {earlier->file.name, earlier->mod},
                                     {map.file.name, map.mod});
        }
    }
    for (const support::Mod& mod : mods) {
        if (mod.is_episode) {
            texts.episodes.push_back(mod);
        } else if (!mod.start.empty()) {
            texts.start = mod.start;
        }
    }
    texts.vocabulary.special = [&rules](const std::string& name) {
        return rules.specials.number_for(name);
    };
    texts.vocabulary.thing = [&rules, weapons](const std::string& name) {
        if (const ThingInfo* info = rules.things.named(name)) {
            const bool stands_in_maps = info->role != Role::player && info->role != Role::missile;
            return stands_in_maps ? rules.things.number_for(*info) : 0;
        }
        const auto weapon = std::ranges::find(weapons, name, &PluginLink::id);
        return weapon != weapons.end() ? static_cast<int>(weapon->slot.pickup) : 0;
    };
    for (const ThingInfo& info : rules.things.all()) {
        texts.vocabulary.thing_names.push_back(info.name);
    }
    return texts;
}

} // namespace doom
