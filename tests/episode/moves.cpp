#include "episode/moves.hpp"

#include "systems/specials/teleports.hpp"

namespace episode {

using doom::Gravity;
using doom::Vec2;
using doom::Vec3;

namespace {

constexpr double layer = 64; // between the heights at which a flier is followed
constexpr double step_height = 24;
constexpr double daring_speed = 480; // a run is 420
constexpr double careful_speed = 360;
constexpr double daring_kick = 900;
constexpr double careful_kick = 750;
constexpr double fuel_a_layer = 9;
constexpr double fuel_a_tile = 2.5;
constexpr int hook_tiles = 20;

Vec2 heading_of(Tile way) {
    return unit(Vec2{1.0 * way.column, -1.0 * way.row});
}

} // namespace

Gravity Moves::gravity(const Place& place) const {
    const Gravity found = without_ == Without::zones
                              ? place.level
                              : room(place.tile).zone.gravity.value_or(place.level);
    return without_ == Without::zero_g && found == Gravity::zero_g ? Gravity::normal : found;
}

bool Moves::is_at_rest(const Place& place) const {
    const Gravity pull = gravity(place);
    return pull == Gravity::zero_g ||
           place.z == (pull == Gravity::normal ? room(place.tile).floor : top(place.tile));
}

doom::Plate Moves::plate(const Place& place) const {
    if (place.z != room(place.tile).floor && place.z != top(place.tile)) {
        return {};
    }
    return plate_under(world_.map, tiles_.sector(place.tile),
                       place.z == room(place.tile).floor ? Gravity::normal : Gravity::inverted);
}

std::uint64_t Moves::key(const Place& place) const {
    const double above = place.z - room(place.tile).floor;
    const std::uint64_t height =
        place.z == top(place.tile) ? 0xFF : static_cast<std::uint64_t>(std::ceil(above / layer));
    return (static_cast<std::uint64_t>(tiles_.index(place.tile)) << 8U | height) << 2U |
           static_cast<unsigned>(place.level);
}

std::optional<Place> Moves::entering(const Place& place, Tile tile, double give) const {
    if (!world_.map.is_room(tiles_.sector(tile))) {
        return std::nullopt;
    }
    const double z = std::clamp(place.z, room(tile).floor, top(tile));
    const bool fits_both = z >= room(place.tile).floor && z <= top(place.tile);
    return fits_both && std::abs(z - place.z) <= give ? std::optional{Place{tile, z, place.level}}
                                                      : std::nullopt;
}

bool Moves::has_jetpack(Tile tile) const {
    return without_ != Without::jetpack && without_ != Without::flight &&
           world_.allows_jetpack(tiles_.sector(tile));
}

bool Moves::has_switch(Tile tile) const {
    return without_ != Without::gravity_switch && without_ != Without::flight &&
           world_.allows_gravity_switch(tiles_.sector(tile));
}

bool Moves::has_hook() const {
    return without_ != Without::hook && without_ != Without::flight &&
           std::ranges::count(world_.map.disabled, "grapple") == 0;
}

bool Moves::flies_free(const Place& place) const {
    const bool can_juggle =
        (has_switch(place.tile) || !pulses.empty()) && !room(place.tile).zone.gravity;
    return gravity(place) == Gravity::zero_g ||
           (is_daring_ && (has_jetpack(place.tile) || has_hook() || can_juggle));
}

void Moves::fly(const Place& place, double climb_fuel, double glide_fuel,
                const Visit& visit) const {
    for (const int way : {1, -1}) {
        const double z = std::clamp(place.z + way * layer, room(place.tile).floor, top(place.tile));
        visit({place.tile, z, place.level}, way == up_of(gravity(place)) ? climb_fuel : 0);
    }
    for (const Tile way : std::span{compass}.first(4)) {
        const auto next = entering(place, place.tile + way, layer / 2 + 8);
        if (next && (flies_free(*next) || has_jetpack(next->tile))) {
            visit(*next, glide_fuel);
        } else if (next) {
            for (const double climb :
                 is_daring_ ? std::vector{0.0, 420.0, -420.0} : std::vector{0.0}) {
                fall(*next, {heading_of(way) * (is_daring_ ? daring_speed : careful_speed), climb},
                     glide_fuel, visit);
            }
        }
    }
}

/// Follows a body with no control of itself, until it lands or is weightless.
void Moves::fall(Place place, Vec3 velocity, double fuel, const Visit& visit) const {
    constexpr double moment = 0.05;
    constexpr int most_moments = 400;
    Vec2 position = tiles_.center(place.tile);
    for (int i = 0; i < most_moments; ++i) {
        const Gravity pull = gravity(place);
        const bool is_pad = i == 0 && velocity.z * up_of(pull) > 0;
        if (pull == Gravity::zero_g || (i > 0 && is_daring_ && flies_free(place)) ||
            (is_at_rest(place) && !is_pad)) {
            visit(place, fuel);
            return;
        }
        velocity.z -= up_of(pull) * world_.rules.tuning.movement.gravity * moment;
        const double wanted = place.z + velocity.z * moment;
        place.z = std::clamp(wanted, room(place.tile).floor, top(place.tile));
        velocity.z = place.z == wanted ? velocity.z : 0;
        const Vec2 further = position + velocity.xy() * moment;
        const auto next = entering(place, tiles_.at(further), step_height);
        position = next ? further : position; // Against a wall, they keep pushing.
        place = next.value_or(place);
    }
}

/// In every direction, and straight up or down.
void Moves::leap(const Place& place, double speed, double climb, double fuel,
                 const Visit& visit) const {
    fall(place, {0, 0, climb}, fuel, visit);
    for (const Tile way : compass) {
        fall(place, {heading_of(way) * speed, climb}, fuel, visit);
    }
}

/// A level throw, at a wall that does not give way to open sky.
void Moves::throw_hook(const Place& place, const Visit& visit) const {
    constexpr int bearings = 24;
    for (int bearing = 0; bearing < bearings; ++bearing) {
        const Vec2 stride = doom::direction(360.0 * bearing / bearings) * Tiles::size;
        Place end = place;
        for (int i = 1; i <= hook_tiles; ++i) {
            const Tile tile = tiles_.at(tiles_.center(place.tile) + stride * i);
            const auto next = entering(end, tile, 0);
            if (!next && (tiles_.sector(tile) == doom::no_sector || !room(tile).sky ||
                          place.z < room(tile).floor)) {
                fall(end, {}, 0, visit);
            }
            if (!next) {
                break;
            }
            end = *next;
        }
    }
}

void Moves::change_gravity(const Place& place, const Visit& visit) const {
    for (const Gravity level : {Gravity::normal, Gravity::zero_g, Gravity::inverted}) {
        const bool by_switch =
            has_switch(place.tile) && (level != Gravity::zero_g || world_.map.offers_zero_g);
        if (level == place.level || !(by_switch || pulses.contains(level))) {
            continue;
        }
        const double fuel = place.level == Gravity::normal && !pulses.contains(level)
                                ? world_.rules.tuning.antigravity.fuel
                                : 0;
        if (const Place turned{place.tile, place.z, level}; flies_free(turned)) {
            visit(turned, fuel);
        } else {
            leap(turned, is_daring_ ? daring_speed : careful_speed, 0, fuel, visit);
        }
    }
}

void Moves::from(const Place& place, const Visit& visit) const {
    const doom::Plate touched = plate(place);
    const doom::LineSpecial* special = world_.rules.specials.line(touched.special);
    if (special != nullptr && special->action->verb == doom::LineAction::Verb::teleport) {
        const Tile tile = tiles_.at(teleport_spot(world_, touched.tag)->position);
        fall(
            {tile, gravity(place) == Gravity::inverted ? top(tile) : room(tile).floor, place.level},
            {}, 0, visit);
        return;
    }
    if (touched.damage > 0 && !is_daring_) {
        return;
    }
    const double speed = is_daring_ ? daring_speed : careful_speed;
    if (touched.launch > 0) {
        const double climb = place.z == room(place.tile).floor ? touched.launch : -touched.launch;
        if (touched.push > 0) {
            fall(place, {doom::direction(touched.angle) * touched.push, climb}, 0, visit);
        }
        leap(place, speed, climb, 0, visit);
        return;
    }

    if (is_at_rest(place) || is_daring_) {
        change_gravity(place, visit);
    }
    if (flies_free(place)) {
        fly(place, 0, 0, visit);
    } else if (has_jetpack(place.tile)) {
        fly(place, fuel_a_layer, fuel_a_tile, visit);
        fall(place, {}, 0, visit);
    }
    const bool can_kick = gravity(place) == Gravity::zero_g;
    for (const Tile way :
         is_at_rest(place) ? std::span{compass}.first(4) : std::span{compass}.first(0)) {
        if (const auto next = entering(place, place.tile + way, step_height); !next && can_kick) {
            // The wall is behind them, so they drift on until gravity takes hold.
            Place end = place;
            for (std::optional<Place> on = place; on;
                 on = gravity(end) == Gravity::zero_g
                          ? entering(end, end.tile + Tile{-way.column, -way.row}, 0)
                          : std::nullopt) {
                end = *on;
            }
            fall(end, {heading_of(way) * -(is_daring_ ? daring_kick : careful_kick), 0}, 0, visit);
        } else if (next && !can_kick) {
            fall(*next, {}, 0, visit);
            if (!is_at_rest(*next)) {
                leap(*next, speed, 0, 0, visit);
            }
        }
    }
    if (has_hook() && !is_daring_ && is_at_rest(place)) {
        throw_hook(place, visit);
    }
}

} // namespace episode
