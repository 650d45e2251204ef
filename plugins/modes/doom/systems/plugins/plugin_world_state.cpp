// The part of agd_world that reads and sets the state of the game, and shows things to a player.
#include "support/text/text.hpp"
#include "systems/actors.hpp"
#include "systems/gravity.hpp"
#include "systems/motion.hpp"
#include "systems/player/pickups.hpp"
#include "systems/plugins/plugin_world.hpp"

#include <fmt/format.h>

namespace doom {
namespace {

constexpr std::uint32_t longest_beam = 10 * ticks_a_second;
constexpr double widest_beam = 64;
constexpr std::size_t longest_note = 640; // bytes
constexpr int usual_armor = 100;

} // namespace

void PluginWorld::beam(agd_vec3 from, agd_vec3 to, double width, std::uint32_t ticks,
                       agd_color color) {
    world_.add_beam({from_abi(from), from_abi(to), sane(width, 0, widest_beam), color & 0xFFFFFFU,
                     static_cast<int>(std::clamp(ticks, 1U, longest_beam))});
}

PluginWorld::Stat PluginWorld::find_stat(agd_entity handle, const char* name) {
    const std::string_view wanted = text_of(name);
    const auto ammo = support::words_of(ammo_names);
    const auto type = std::ranges::find(ammo, wanted) - ammo.begin();
    if (wanted != "health" && wanted != "armor" && wanted != "fuel" && type == std::ssize(ammo)) {
        plugin_.warn(fmt::format("asks for '{}', which is none of the stats: health armor fuel {}",
                                 wanted, ammo_names));
        return {};
    }
    const Entity entity = Entity::from_handle(handle);
    Stats* stats = world_.entities.alive(entity) ? world_.entities.find<Stats>(entity) : nullptr;
    if (stats == nullptr || (wanted != "health" && !world_.is_player(entity))) {
        return {};
    }
    if (wanted == "health") {
        return {&stats->hp, nullptr, 1.0 * world_.info_of(entity).health};
    }
    if (wanted == "armor") {
        return {&stats->armor, nullptr, usual_armor};
    }
    if (wanted == "fuel") {
        return {nullptr, &stats->fuel, world_.rules.tuning.movement.tank};
    }
    return {&stats->ammo.at(type), nullptr,
            1.0 * most_ammo(world_, entity, static_cast<Ammo>(type))};
}

double PluginWorld::stat(agd_entity handle, const char* name) {
    const Stat found = find_stat(handle, name);
    if (found.whole != nullptr) {
        return *found.whole;
    }
    return found.real != nullptr ? *found.real : 0;
}

double PluginWorld::stat_limit(agd_entity handle, const char* name) {
    return find_stat(handle, name).limit;
}

bool PluginWorld::set_stat(agd_entity handle, const char* name, double value) {
    constexpr double light_armor_absorbs = 1.0 / 3;
    const Stat found = find_stat(handle, name);
    if (!world_.is_alive(Entity::from_handle(handle)) ||
        (found.whole == nullptr && found.real == nullptr)) {
        return false;
    }
    auto& stats = world_.entities.get<Stats>(Entity::from_handle(handle));
    if (found.real != nullptr) {
        *found.real = sane(value, 0, found.limit);
        return true;
    }
    const bool is_unlimited = found.whole == &stats.hp || found.whole == &stats.armor;
    *found.whole = static_cast<int>(std::lround(
        sane(value, found.whole == &stats.hp ? 1 : 0, is_unlimited ? most_damage : found.limit)));
    if (stats.armor > 0 && stats.armor_absorbs == 0) {
        stats.armor_absorbs = light_armor_absorbs;
    }
    return true;
}

agd_vec3 PluginWorld::velocity(agd_entity handle) {
    const auto* motion = world_.entities.find<Motion>(Entity::from_handle(handle));
    return to_abi(motion != nullptr ? motion->velocity : Vec3{});
}

void PluginWorld::set_velocity(agd_entity handle, agd_vec3 velocity) {
    if (auto* motion = world_.entities.find<Motion>(Entity::from_handle(handle))) {
        motion->velocity = {};
        impel(world_, Entity::from_handle(handle), from_abi(velocity));
    }
}

std::uint32_t PluginWorld::gravity(agd_entity handle) {
    return static_cast<std::uint32_t>(handle == AGD_NO_ENTITY
                                          ? world_.level_gravity
                                          : world_.gravity_of(Entity::from_handle(handle)));
}

void PluginWorld::set_gravity(std::uint32_t gravity) {
    impose_gravity(world_,
                   gravity < gravity_count ? static_cast<Gravity>(gravity) : Gravity::normal);
}

agd_entity PluginWorld::spawn(const char* name, agd_vec3 at, double angle) {
    const ThingInfo* info = world_.rules.things.named(text_of(name));
    if (info == nullptr || info->role == Role::player || info->role == Role::missile ||
        info->doll) {
        plugin_.warn(fmt::format(
            "spawns '{}', which is no monster, pickup, barrel, scenery or effect", text_of(name)));
        return AGD_NO_ENTITY;
    }
    Vec3 place = from_abi(at);
    const int sector = world_.map.sector_at(place.xy());
    if (sector == no_sector) {
        return AGD_NO_ENTITY;
    }
    const Sector& room = world_.map.sectors[sector];
    place.z = std::max(std::min(place.z, room.ceiling - info->height), room.floor);

    if (info->has(flag::solid) && !has_room(world_, *info, place)) {
        return AGD_NO_ENTITY;
    }
    const Entity entity = spawn_in_play(world_, *info, place, sane(angle));
    return entity.handle();
}

void PluginWorld::hud(const char* text, agd_color color) {
    std::vector<HudNote>& notes = world_.entities.get<Player>(wielder_).notes;
    std::erase_if(notes, [&](const HudNote& note) { return note.plugin == plugin_.id; });
    if (!text_of(text).empty()) {
        notes.insert(
            std::ranges::upper_bound(notes, plugin_.id, {}, &HudNote::plugin),
            {plugin_.id, std::string{text_of(text).substr(0, longest_note)}, color & 0xFFFFFFU});
    }
}

void PluginWorld::tell(const char* text) {
    world_.say(wielder_, std::string{text_of(text).substr(0, longest_note)});
}

} // namespace doom
