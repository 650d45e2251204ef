#include "systems/ai/gravity_powers.hpp"

#include "systems/actor_flags.hpp"
#include "systems/actor_states.hpp"
#include "systems/gravity.hpp"
#include "systems/particles.hpp"

namespace doom {
namespace {

constexpr std::array<agd_color, gravity_count> pin_colors{0xFFB030, 0x5FD7FF, 0xD787FF};
constexpr double pin_shown_within = 1400;
constexpr std::size_t most_guarded_shown = 16;
constexpr int motes_a_tick = 3;
constexpr int mote_ticks = 24;
constexpr double mote_speed = 260;
constexpr double golden_angle = 137.5;

/// The next of the monster's gravities that the level does not have already.
Gravity next_gravity(const World& world, const Casting& casting, MonsterAI& ai) {
    const auto at_turn = [&] {
        return casting.gravities[static_cast<std::size_t>(ai.casts) % casting.gravities.size()];
    };
    ai.casts += at_turn() == world.level_gravity ? 1 : 0;
    return at_turn();
}

/// A ring of motes that fall as bodies do within it.
void show_reach(World& world, Entity monster, const Pinning& pins) {
    const Vec3 feet = world.shape_of(monster).position;
    const double fall = pins.gravity == Gravity::zero_g ? 0 : mote_speed * up_of(pins.gravity);
    for (int i = 0; i < motes_a_tick; ++i) {
        const double angle = normal_angle(golden_angle * (world.tick % 1440 * motes_a_tick + i));
        const Vec3 start =
            feet + Vec3{direction(angle) * pins.radius, fall * mote_ticks * tick_seconds};
        add_particle(world, {start,
                             {0, 0, -fall},
                             pin_colors.at(static_cast<std::size_t>(pins.gravity)),
                             5,
                             mote_ticks,
                             true});
    }
}

} // namespace

bool is_cast_due(World& world, Entity monster) {
    const auto& casting = world.info_of(monster).casts;
    if (!casting) {
        return false;
    }
    int& next_cast = world.entities.get<MonsterAI>(monster).next_cast;
    next_cast = next_cast == 0 ? world.tick + casting->ticks_between : next_cast;
    return world.tick >= next_cast;
}

void begin_cast(World& world, Entity monster) {
    if (const auto& casting = world.info_of(monster).casts) {
        auto& ai = world.entities.get<MonsterAI>(monster);
        ai.next_cast = world.tick + casting->ticks_between;
        for (const Entity player : world.players) {
            world.entities.get<Player>(player).announcement = {
                fmt::format("gravity_coming.{}", name_of(next_gravity(world, *casting, ai))),
                brief_message_seconds * ticks_a_second};
        }
        set_state_with_sound(world, monster, StateLabel::cast);
    }
}

void finish_cast(World& world, Entity monster) {
    if (const auto& casting = world.info_of(monster).casts) {
        int& casts = ai_of(world, monster).casts;
        impose_gravity(
            world,
            casting->gravities[static_cast<std::size_t>(casts++) % casting->gravities.size()]);
    }
}

void show_pins(World& world) {
    if (!world.entities.has_any<Pin>()) {
        return;
    }
    std::vector<Entity> guarded;
    world.entities.each<MonsterAI>([&](Entity monster, const MonsterAI&) {
        if (guarded.size() < most_guarded_shown && world.info_of(monster).guarded_by != nullptr &&
            world.is_alive(monster)) {
            guarded.push_back(monster);
        }
    });
    world.entities.each<Pin>([&](Entity monster, const Pin&) {
        const Vec3 center = world.center_of(monster);
        const auto& pins = world.info_of(monster).pins;
        if (!pins || !world.is_alive(monster)) {
            return;
        }
        if (length(world.center_of(world.nearest_player(center.xy())) - center) <
            pin_shown_within) {
            show_reach(world, monster, *pins);
        }
        for (const Entity other : guarded) {
            if (world.info_of(other).guarded_by->family == world.info_of(monster).family) {
                world.add_beam({center, world.center_of(other), 5,
                                pin_colors.at(static_cast<std::size_t>(pins->gravity)), 1});
            }
        }
    });
}

} // namespace doom
