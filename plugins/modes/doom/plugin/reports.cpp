#include "plugin/reports.hpp"

#include "client/viewer.hpp"
#include "plugin/map_check.hpp"
#include "support/abi/plugin.hpp"
#include "systems/player/lock_on.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace doom {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

/// Rounds to a thousandth, to keep the line short. Adding 0.0 turns -0.0 into 0.0.
double rounded(double number) {
    return std::round(number * 1000) / 1000 + 0.0;
}

Json describe_level(const World& world) {
    const Map& map = world.map;
    const Sector& start = map.sectors[map.sector_at(map.start.position)];
    return {
        {"name", map.name},
        {"linedefs", map.lines.size()},
        {"sectors", map.sectors.size()},
        {"things", map.things.size()},
        {"monsters", world.level_stats.kills.total},
        {"items", world.level_stats.items.total},
        {"secrets", world.level_stats.secrets.total},
        {"weak_walls", world.weak_walls.size()},
        {"start",
         {{"x", map.start.position.x},
          {"y", map.start.position.y},
          {"angle", map.start.angle},
          {"floor", start.floor},
          {"ceiling", start.ceiling}}},
    };
}

} // namespace

std::string trace_line(const Game& game, std::size_t player, bool at_title) {
    constexpr std::array phases{"playing", "dead", "finished", "story", "over"};
    const Viewer viewer{game.level(), player};
    const World& world = viewer.world;
    const auto& transform = viewer.get<Transform>();
    const auto& stats = viewer.get<Stats>();
    const Vec3 velocity = viewer.get<Motion>().velocity;
    const WeaponPlugin* weapon = viewer.arsenal.in_hand();
    const Entity locked = viewer.get<Player>().locked_on;
    return dump({
        {"tick", game.ticks()},
        {"map", world.map.name},
        {"state", at_title ? "title" : phases.at(static_cast<std::size_t>(game.phase()))},
        {"x", rounded(transform.position.x)},
        {"y", rounded(transform.position.y)},
        {"z", rounded(transform.position.z)},
        {"vx", rounded(velocity.x)},
        {"vy", rounded(velocity.y)},
        {"vz", rounded(velocity.z)},
        {"angle", rounded(transform.angle)},
        {"pitch", rounded(viewer.get<Player>().pitch)},
        {"gravity", name_of(world.gravity_of(viewer.entity))},
        {"health", stats.hp},
        {"armor", stats.armor},
        {"fuel", rounded(stats.fuel)},
        {"weapon", weapon != nullptr ? weapon->id : ""},
        {"ammo", weapon != nullptr && weapon->ammo
                     ? stats.ammo[static_cast<std::size_t>(*weapon->ammo)]
                     : 0},
        {"kills", world.level_stats.kills.found},
        {"locked_on", world.is_alive(locked) ? world.info_of(locked).name : ""},
        {"in_sight", monsters_in_sight(world, viewer.entity).size()},
    });
}

void log_flaws(const agd_host* host, const Map& map) {
    for (const std::string& flaw : map.flaws) {
        host->log(host, AGD_LOG_WARNING, fmt::format("{}: {}", map.name, flaw).c_str());
    }
}

std::vector<std::string> levels_to_check(const Launch& launch, const MapCatalog& maps) {
    if (!launch.warp.empty() && !maps.in_wad(maps.resolve(launch.warp))) {
        return {maps.resolve(launch.warp)};
    }
    const bool only_mods = launch.files.empty() && maps.add_on_start().empty() &&
                           std::ranges::any_of(launch.named_mods, [&](const std::string& mod) {
                               return maps.has_maps_of(mod);
                           });
    std::vector<std::string> levels = maps.levels();
    std::erase_if(levels, [&](const std::string& level) {
        const bool is_named = std::ranges::count(launch.named_mods, maps.mod_of(level)) > 0;
        return maps.in_wad(level) ? only_mods : maps.is_episode_map(level) && !is_named;
    });
    return levels.empty() ? std::vector{std::string{MapCatalog::training}} : levels;
}

std::string check_levels(const agd_host* host, const Content& content,
                         const LevelSettings& settings, std::span<const std::string> levels,
                         NameCheck& names, bool json) {
    Json maps = Json::array();
    constexpr std::string_view row = "{:<9}{:>9}{:>9}{:>8}{:>10}{:>9}\n";
    std::string table =
        fmt::format(row, "MAP", "LINEDEFS", "SECTORS", "THINGS", "MONSTERS", "SECRETS");
    for (const std::string& name : levels) {
        try {
            const Game game{content, {settings, content.map_catalog.source_of(name)}};
            const World& world = game.level().world();
            const Map& map = world.map;
            names.check_level(game);
            log_flaws(host, map);
            for (const std::string& flaw :
                 content.map_catalog.is_mod_map(name) ? check_playable(world) : Flaws{}) {
                host->log(host, AGD_LOG_WARNING, fmt::format("{}: {}", map.name, flaw).c_str());
            }
            maps.push_back(describe_level(world));
            table +=
                fmt::format(row, map.name, map.lines.size(), map.sectors.size(), map.things.size(),
                            world.level_stats.kills.total, world.level_stats.secrets.total);
        } catch (const support::Failure& failure) {
            host->log(host, AGD_LOG_ERROR, failure.what());
        }
    }
    return json ? dump({{"maps", maps}}) : table;
}

} // namespace doom
