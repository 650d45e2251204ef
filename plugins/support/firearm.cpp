#include "support/firearm.hpp"

#include "support/files.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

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

const void* Firearm::get_extension(const char* id) {
    static constexpr agd_state state{
        .size = sizeof(agd_state),
        .version = 1,
        .save = [](void* self) { return static_cast<Firearm*>(self)->save(); },
        .load = [](void* self, std::uint32_t /*version*/,
                   const char* text) { return static_cast<Firearm*>(self)->load(text); },
    };
    return std::string_view{id} == AGD_STATE ? &state : nullptr;
}

const char* Firearm::save() {
    saved_ = fmt::format("{} {} {:d}", stage_, ticks_in_stage_, just_cycled_);
    return saved_.c_str();
}

bool Firearm::load(std::string_view text) {
    const auto words = words_of(text);
    const auto number = [&](std::size_t i) {
        return words.size() == 3 ? to_integer(words[i]).value_or(-1) : -1;
    };
    stage_ = std::min(static_cast<std::size_t>(number(0)), design_.cycle.size());
    ticks_in_stage_ =
        stage_ < design_.cycle.size() ? std::min(number(1), design_.cycle[stage_].ticks - 1) : 0;
    just_cycled_ = number(2) == 1;
    return std::min({number(0), number(1), number(2)}) >= 0;
}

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
