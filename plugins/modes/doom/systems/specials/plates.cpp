#include "systems/specials/plates.hpp"

#include "physics/trace.hpp"
#include "systems/actors.hpp"
#include "systems/combat/damage.hpp"
#include "systems/gravity.hpp"
#include "systems/specials/line_actions.hpp"
#include "systems/specials/line_triggers.hpp"
#include "systems/specials/teleports.hpp"
#include "world/viewpoint.hpp"

namespace doom {
namespace {

constexpr int ticks_between_plate_burns = 32;

/// The plate that a ray ends on, within a distance.
int plate_ahead(const World& world, Vec3 from, Vec3 heading, double range) {
    const auto hit = trace_walls(world.map, from, heading, range);
    const int sector =
        hit && hit->level ? world.map.sector_at((from + heading * hit->distance).xy()) : no_sector;
    return sector != no_sector ? world.map.sectors[sector].plates.at(heading.z > 0 ? 1 : 0)
                               : no_plate;
}

/// Which plane of its sector a body touches, as an index into Sector::plates.
std::optional<std::size_t> plane_touched(const World& world, Entity entity) {
    const Sector& sector = world.map.sectors[world.sector_of(entity)];
    const Obstacle body = world.shape_of(entity);
    // In zero-G a body bounces, and may be clear again by the end of the tick.
    const double rebound = world.gravity_of(entity) == Gravity::zero_g
                               ? world.entities.get<Motion>(entity).velocity.z * tick_seconds
                               : 0;
    if (sector.plates[0] != no_plate && body.position.z - std::max(rebound, 0.0) <= sector.floor) {
        return 0;
    }
    if (sector.plates[1] != no_plate &&
        body.position.z - std::min(rebound, 0.0) >= sector.ceiling - body.height) {
        return 1;
    }
    return std::nullopt;
}

/// A switch that is used up stays lit.
void light_up(Map& map, int plate) {
    const TextureId dark = map.flats.add("BUTTON");
    const TextureId lit = map.flats.add("BUTTONON");
    for (Sector& sector : map.sectors) {
        sector.floor_flat =
            sector.plates[0] == plate && sector.floor_flat == dark ? lit : sector.floor_flat;
        sector.ceiling_flat =
            sector.plates[1] == plate && sector.ceiling_flat == dark ? lit : sector.ceiling_flat;
    }
}

/// Returns whether the plate is a switch with that trigger.
bool press_plate(World& world, int index, Entity by, LineSpecial::Trigger trigger) {
    const LineSpecial* special =
        index != no_plate ? world.rules.specials.line(world.map.plates[index].special) : nullptr;
    if (special == nullptr || special->trigger != trigger) {
        return false;
    }
    Plate& plate = world.map.plates[index];
    if (special->action->verb == LineAction::Verb::teleport) {
        if (may_trigger(world, *special, by) && teleport_to_spot(world, by, plate.tag) &&
            !special->repeats) {
            plate.special = 0;
        }
    } else if (may_trigger(world, *special, by) &&
               act_on_tagged(world, *special->action, plate.tag)) {
        world.sound("SWTCHN", world.center_of(by));
        if (!special->repeats) {
            plate.special = 0;
            light_up(world.map, index);
        }
    }
    return true;
}

/// A net is a walk-over plate that teleports, laid under a gap to catch players who fall.
bool is_net(const World& world, const Plate& plate) {
    const LineSpecial* special = world.rules.specials.line(plate.special);
    return special != nullptr && special->trigger == LineSpecial::Trigger::walk &&
           special->action->verb == LineAction::Verb::teleport;
}

/// `away` is 1 for a floor, and -1 for a ceiling.
void launch_from(World& world, Entity entity, const Plate& plate, int away) {
    auto& motion = world.entities.get<Motion>(entity);
    if (motion.velocity.z * away < plate.launch) {
        const Vec2 across =
            plate.push > 0 ? direction(plate.angle) * plate.push : motion.velocity.xy();
        motion = {{across, plate.launch * away}, false};
        make_follow_gravity(world, entity);
        world.sound("LAUNCH", world.center_of(entity));
    }
}

void burn_on(World& world, Entity entity, const Plate& plate) {
    int& burned_at = world.entities.get<PhysicsMode>(entity).burned_at;
    const auto* player = world.entities.find<Player>(entity);
    if (world.tick - burned_at >= ticks_between_plate_burns &&
        (player == nullptr || !player->has(Power::suit))) {
        burned_at = world.tick;
        hurt(world, entity, {plate.damage});
        if (player == nullptr) {
            show_effect(world, "flame", world.shape_of(entity).position);
        }
    }
}

} // namespace

void run_plates(World& world) {
    if (world.map.plates.empty()) {
        return;
    }
    world.entities.each<PhysicsMode>([&](Entity entity, const PhysicsMode& mode) {
        const std::optional<std::size_t> plane = plane_touched(world, entity);
        const int index =
            plane ? world.map.sectors[world.sector_of(entity)].plates.at(*plane) : no_plate;
        if (auto* player = world.entities.find<Player>(entity);
            player != nullptr && std::exchange(player->plate, index) != index) {
            press_plate(world, index, entity, LineSpecial::Trigger::walk);
        }
        if (index == no_plate || (mode.clings && !mode.follows_gravity) ||
            !world.can_be_hurt(entity)) {
            return;
        }
        const Plate& plate = world.map.plates[index];
        if (plate.launch > 0) {
            launch_from(world, entity, plate, plane == 0 ? 1 : -1);
        }
        // Only players are teleported. Whatever else lands here is killed, so that monsters do not
        // pile up out of reach.
        if (is_net(world, plate) && world.entities.get<Motion>(entity).grounded &&
            !world.player_behind(entity)) {
            hurt(world, entity, {most_damage});
        }
        if (plate.damage > 0) {
            burn_on(world, entity, plate);
        }
    });
}

bool use_plate(World& world, Entity player) {
    if (world.map.plates.empty()) {
        return false;
    }
    const double reach =
        2 * world.rules.tuning.use_range; // A floor or a ceiling is seen at a slant.
    const auto press = [&](int plate) {
        return press_plate(world, plate, player, LineSpecial::Trigger::use_switch);
    };
    const Vec3 eye = eye_of(world, player);
    return press(plate_ahead(world, eye, facing_of(world, player), reach)) ||
           press(plate_ahead(world, eye, {0, 0, 1}, world.rules.tuning.use_range)) ||
           press(plate_ahead(world, eye, {0, 0, -1}, world.rules.tuning.use_range));
}

void shoot_plate(World& world, Entity shooter, Vec3 from, Vec3 to) {
    if (!world.map.plates.empty()) {
        press_plate(world, plate_ahead(world, from, unit(to - from), length(to - from)), shooter,
                    LineSpecial::Trigger::shoot);
    }
}

} // namespace doom
