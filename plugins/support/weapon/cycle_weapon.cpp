#include "support/weapon/cycle_weapon.hpp"

#include "support/text/files.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace support {

CycleWeapon::CycleWeapon(const agd_host* host, const Design& design,
                         std::span<const agd_option> declared)
    : design_(design), numbers_(host, declared), art_(read_asset(host, design.art).text) {}

std::span<const CycleWeapon::Stage> CycleWeapon::stages() const {
    static constexpr std::array at_rest{Stage{"idle", 1}};
    const auto own =
        std::array{design_.idle, design_.cycle, design_.after}[static_cast<std::size_t>(phase_)];
    return own.empty() ? at_rest : own;
}

void CycleWeapon::begin(Phase phase) {
    phase_ = phase;
    stage_ = 0;
    ticks_in_stage_ = 0;
}

void CycleWeapon::tick(const agd_world& world, agd_weapon_tick& tick) noexcept {
    if (tick.just_raised) {
        begin(Phase::idle);
    }
    if (tick.just_raised && design_.raised_sound != nullptr) {
        world.sound(&world, design_.raised_sound);
    }
    const bool loaded = design_.ammo == nullptr || world.ammo >= design_.ammo_per_shot;
    if (phase_ != Phase::cycle && tick.trigger && loaded) {
        repeated_ = phase_ == Phase::after && stage_ == 0 && ticks_in_stage_ == 0;
        begin(Phase::cycle);
    }

    const Stage& stage = stages()[stage_];
    if (ticks_in_stage_ == 0 && stage.fires) {
        if (!world.spend_ammo(&world, design_.ammo_per_shot)) {
            begin(Phase::after);
            return;
        }
        design_.fire({world, numbers_, repeated_});
    }
    if (ticks_in_stage_ == 0 && stage.sound != nullptr) {
        world.sound(&world, stage.sound);
    }
    tick.pose = stage.pose;
    tick.flash = stage.flash;

    ticks_in_stage_ = (ticks_in_stage_ + 1) % stage.ticks;
    stage_ += ticks_in_stage_ == 0 ? 1 : 0;
    if (stage_ == stages().size()) {
        begin(phase_ == Phase::cycle ? Phase::after : Phase::idle);
    }
    tick.busy = phase_ == Phase::cycle;
}

void CycleWeapon::struck(const agd_world& world, const agd_hit& hit, agd_vec3 heading) const {
    if (design_.struck != nullptr) {
        design_.struck({world, numbers_, false}, hit, heading);
    }
}

const char* CycleWeapon::save() {
    saved_ =
        fmt::format("{} {} {} {:d}", static_cast<int>(phase_), stage_, ticks_in_stage_, repeated_);
    return saved_.c_str();
}

bool CycleWeapon::load(std::string_view text) {
    const auto words = words_of(text);
    const auto number = [&](std::size_t i) {
        return words.size() == 4 ? to_integer(words[i]).value_or(-1) : -1;
    };
    if (std::min({number(0), number(1), number(2), number(3)}) < 0 ||
        number(0) > static_cast<int>(Phase::after)) {
        return false;
    }
    // Clamp, since the save may come from a version in which the cycle was longer.
    phase_ = static_cast<Phase>(number(0));
    stage_ = std::min<std::size_t>(number(1), stages().size() - 1);
    ticks_in_stage_ = std::min(number(2), stages()[stage_].ticks - 1);
    repeated_ = number(3) != 0;
    return true;
}

} // namespace support
