#include "episode/hands.hpp"

#include "systems/player/lock_on.hpp"
#include "world/viewpoint.hpp"

namespace episode {

using doom::Action;
using doom::bit;
using doom::Entity;
using doom::Vec2;
using doom::Vec3;

void Hands::play(Keys keys) {
    record_.push_back(keys);
    game_.tick(keys);
}

/// A held key turns ever faster, so the last degrees are made in taps.
Keys Hands::turn_to(Vec2 point) const {
    const double error = doom::turn_between(game_.player<doom::Transform>().angle,
                                            angle_of(point - game_.position().xy()));
    const Keys key = bit(error > 0 ? Action::turn_left : Action::turn_right);
    if (game_.player<doom::Player>().turn_to_go != 0 || std::abs(error) < 1.5) {
        return 0;
    }
    if (std::abs(error) > 140) {
        return tap(bit(Action::turn_around));
    }
    return std::abs(error) < 5 ? tap(key) : key;
}

Keys Hands::tilt_to(double pitch) const {
    const double most = world_.rules.tuning.steepest_look;
    const double error = std::clamp(pitch, -most, most) - game_.player<doom::Player>().pitch;
    const Keys key = bit(error > 0 ? Action::look_up : Action::look_down);
    if (std::abs(error) < 1.5) {
        return 0;
    }
    return std::abs(error) < 4 ? tap(key) : key;
}

Keys Hands::aim_at(Vec3 point) const {
    const Vec3 offset = point - eye_of(world_, game_.self());
    return turn_to(point.xy()) | tilt_to(angle_of(Vec2{length(offset.xy()), offset.z}) *
                                         up_of(world_.gravity_of(game_.self())));
}

bool Hands::is_aimed_at(Vec3 point, double degrees) const {
    return dot(facing_of(world_, game_.self()), unit(point - eye_of(world_, game_.self()))) >
           doom::direction(degrees).x;
}

Keys Hands::steer(Vec2 velocity) const {
    const Vec2 lacking = velocity - game_.velocity().xy();
    if (length(lacking) < 30) {
        return 0;
    }
    const Vec2 ahead = doom::direction(game_.player<doom::Transform>().angle);
    const auto axis = [&](Vec2 along, Action plus, Action minus) -> Keys {
        const double share = dot(unit(lacking), along);
        return std::abs(share) < 0.38 ? 0 : bit(share > 0 ? plus : minus);
    };
    return bit(Action::run) | axis(ahead, Action::forward, Action::back) |
           axis(ahead.right(), Action::strafe_right, Action::strafe_left);
}

Keys Hands::approach(Vec2 point) const {
    const Vec2 offset = point - game_.position().xy();
    const double braking = game_.player<doom::Motion>().grounded ? 2500 : 900;
    return steer(unit(offset) *
                 std::min({std::sqrt(braking * length(offset)), 5 * length(offset), 560.0}));
}

Entity Hands::enemy(double range) const {
    Entity best;
    double least = range;
    for (const Entity monster : monsters_in_sight(world_, game_.self())) {
        const doom::ThingInfo& info = world_.info_of(monster);
        const Vec3 offset = world_.center_of(monster) - eye_of(world_, game_.self());
        const bool is_too_steep = std::abs(offset.z) > 3 * length(offset.xy()) + info.height;
        const bool is_locked = monster == game_.player<doom::Player>().locked_on;
        const double distance = length(offset) * (is_locked ? 0.7 : 1) *
                                (info.ranged && info.ranged->bullets > 0 ? 0.8 : 1);
        if (distance < least && !is_too_steep && !world_.is_guarded(monster)) {
            least = distance;
            best = monster;
        }
    }
    return best;
}

Keys Hands::draw_weapon_for(Entity monster) const {
    struct Choice {
        const char* id;
        int slot;
        doom::Ammo ammo;
        bool suits;
    };
    const double distance = length(world_.center_of(monster) - game_.position());
    const bool is_tough = world_.info_of(monster).health >= 150;
    const std::vector<std::string> carried = game_.arsenal().carried();
    // The weapon in hand is kept over a wider span of distances, so that no time goes on changing.
    const auto keeps = [&](const char* id) { return game_.weapon() == id ? 1.4 : 1; };
    for (const Choice& choice :
         {Choice{"plasma_rifle", 6, doom::Ammo::cells, true},
          {"rocket_launcher", 5, doom::Ammo::rockets,
           is_tough && distance * keeps("rocket_launcher") > 420},
          {"shotgun", 3, doom::Ammo::shells, distance < 420 * keeps("shotgun")},
          {"chaingun", 4, doom::Ammo::bullets, true},
          {"shotgun", 3, doom::Ammo::shells,
           distance < 800 || game_.ammo(doom::Ammo::bullets) == 0},
          {"pistol", 2, doom::Ammo::bullets, true}}) {
        if (choice.suits && game_.ammo(choice.ammo) > 0 &&
            std::ranges::count(carried, choice.id) > 0) {
            return game_.weapon() == choice.id ? 0 : tap(bit(Action::weapon1) << (choice.slot - 1));
        }
    }
    return 0;
}

Keys Hands::attack(Entity monster) const {
    if (game_.player<doom::Player>().locked_on != monster) {
        return tap(bit(Action::lock_on));
    }
    const Keys change = draw_weapon_for(monster);
    return change | (change == 0 && std::abs(turn_toward(world_, game_.self(), monster)) < 4
                         ? bit(Action::fire)
                         : 0);
}

bool Hands::is_safe(Tile tile) const {
    const int sector = tiles_.sector(tile);
    const doom::Gravity gravity = world_.gravity_of(game_.self());
    if (sector == doom::no_sector || tiles_.is_cut(tile) ||
        !(world_.map.is_room(sector) || world_.map.sectors[sector].door)) {
        return false;
    }
    const doom::Plate plate = plate_under(world_.map, sector, gravity);
    const doom::LineSpecial* special = world_.rules.specials.line(plate.special);
    const bool is_net =
        special != nullptr && special->action->verb == doom::LineAction::Verb::teleport;
    return plate.damage == 0 && plate.launch == 0 && !is_net &&
           world_.gravity_at({tiles_.center(tile), 0}) == gravity;
}

double Hands::ground(Tile tile) const {
    const doom::Sector& sector = world_.map.sectors[tiles_.sector(tile)];
    if (!world_.is_upside_down(game_.self())) {
        return sector.floor;
    }
    // A door that is shut will open about as high as the doorway.
    return sector.door && sector.ceiling < sector.floor + 100 ? -sector.floor - 124
                                                              : -sector.ceiling;
}

bool Hands::is_clear(Vec2 way) const {
    const Vec2 from = game_.position().xy();
    const Tile here = tiles_.at(from);
    return is_safe(here) &&
           std::ranges::all_of(
               std::array{way * 40, way * 80, way * 120 + game_.velocity().xy() * 0.1},
               [&](Vec2 step) {
                   const Tile tile = tiles_.at(from + step);
                   return is_safe(tile) && std::abs(ground(tile) - ground(here)) <= 24;
               });
}

Keys Hands::dodge(Entity monster) {
    const Vec2 offset = world_.center_of(monster).xy() - game_.position().xy();
    const Vec2 toward = unit(offset);
    const double gap = length(offset) - world_.info_of(monster).radius;
    const double closing = gap < 220 ? -1.5 : std::min((gap - 220) / 400, 1.0) - 0.3;
    side_ *= rng_.happens(0.015) ? -1 : 1;
    for (int attempt = 0; attempt < 2; ++attempt, side_ = -side_) {
        for (const double lean : {closing, 0.0, -0.8, 0.8}) {
            if (const Vec2 way = unit(toward.right() * side_ + toward * lean); is_clear(way)) {
                return steer(way * 330);
            }
        }
    }
    return steer({});
}

} // namespace episode
