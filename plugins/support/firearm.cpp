#include "support/firearm.hpp"

#include "support/files.hpp"

namespace support {
namespace {

constexpr double range = 2048; // map units

/// From -1 to 1, and most often near 0.
double stray(const agd_world& world) {
    const double first = world.random(&world, 256);
    return (first - world.random(&world, 256)) / 255;
}

} // namespace

Firearm::Firearm(const agd_host* host, const Design& design)
    : design_(design),
      art_(read_asset(host, design.art).text),
      pellets_(static_cast<int>(host->option_number(host, "pellets"))),
      damage_(static_cast<int>(host->option_number(host, "damage"))),
      spread_(host->option_number(host, "spread")),
      stage_(design.cycle.size()) {}

void Firearm::tick(const agd_world& world, agd_weapon_tick& tick) noexcept {
    const bool trigger_held = just_cycled_;
    just_cycled_ = false;
    if (stage_ == design_.cycle.size()) {
        if (!tick.trigger || !world.spend_ammo(&world, 1)) {
            return;
        }
        fire(world, design_.first_shot_is_true && !trigger_held ? 0 : spread_);
        stage_ = 0;
    }
    const Stage& stage = design_.cycle[stage_];
    tick.pose = stage.pose;
    tick.flash = stage.flash;
    if (++ticks_in_stage_ == stage.ticks) {
        ticks_in_stage_ = 0;
        just_cycled_ = ++stage_ == design_.cycle.size();
    }
    tick.busy = !just_cycled_;
}

void Firearm::fire(const agd_world& world, double spread) const {
    world.sound(&world, design_.sound);
    world.noise(&world);
    for (int i = 0; i < pellets_; ++i) {
        agd_hit hit{};
        hit.size = sizeof hit;
        world.trace(&world, world.eye, world.aim(&world, spread * stray(world), 0), range, &hit);
        if (hit.kind != AGD_HIT_NOTHING) {
            world.effect(&world, hit.kind == AGD_HIT_FLESH ? "blood" : "puff", hit.point);
        }
        if (hit.entity != AGD_NO_ENTITY) {
            world.damage(&world, hit.entity,
                         damage_ * static_cast<int>(1 + world.random(&world, 3)));
        }
    }
}

} // namespace support
