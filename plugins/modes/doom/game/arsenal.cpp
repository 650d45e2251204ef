#include "game/arsenal.hpp"

#include "game/weapon_world.hpp"
#include "support/abi.hpp"

#include <fmt/core.h>

#include <utility>

namespace doom {
namespace {

constexpr unsigned slot_count = 7;

/// A press that comes just before the weapon is ready still counts.
constexpr int trigger_memory_ticks = 4;

bool is_loaded(const WeaponPlugin& plugin, const Stats& stats) {
    return !plugin.ammo ||
           stats.ammo[static_cast<std::size_t>(*plugin.ammo)] >= plugin.functions->ammo_per_shot;
}

bool is_given_by(const WeaponPlugin& plugin, int number) {
    return number != 0 && std::cmp_equal(plugin.functions->pickup, number);
}

} // namespace

Arsenal::Arsenal(std::span<const WeaponPlugin> plugins) {
    for (const WeaponPlugin& plugin : plugins) {
        const agd_weapon& functions = *plugin.functions;
        weapons_.push_back({&plugin,
                            {functions.create(plugin.host), functions.destroy},
                            (functions.flags & AGD_WEAPON_CARRIED_AT_START) != 0});
        if (!weapons_.back().instance) {
            throw support::Failure{
                fmt::format("the weapon {} failed to start; the log has more", plugin.id)};
        }
    }
    choose_best(nullptr);
    held_ = wanted_;
}

void Arsenal::inherit(const Arsenal& earlier) {
    for (std::size_t i = 0; i < weapons_.size(); ++i) {
        weapons_[i].carried = earlier.weapons_[i].carried;
    }
    held_ = wanted_ = earlier.wanted_;
}

bool Arsenal::has_pickup(int number) const {
    return std::ranges::any_of(
        weapons_, [&](const Weapon& weapon) { return is_given_by(*weapon.plugin, number); });
}

bool Arsenal::pick_up(int number) {
    bool any_new = false;
    for (std::size_t i = 0; i < weapons_.size(); ++i) {
        if (!weapons_[i].carried && is_given_by(*weapons_[i].plugin, number)) {
            weapons_[i].carried = true;
            wanted_ = i;
            any_new = true;
        }
    }
    return any_new;
}

const WeaponPlugin* Arsenal::in_hand() const {
    return held_ != none ? weapons_[held_].plugin : nullptr;
}

bool Arsenal::carries_slot(unsigned slot) const {
    return std::ranges::any_of(weapons_, [&](const Weapon& weapon) {
        return weapon.carried && weapon.plugin->functions->slot == slot;
    });
}

void Arsenal::choose_slot(unsigned slot) {
    for (std::size_t offset = 1; offset <= weapons_.size(); ++offset) {
        const std::size_t i = (wanted_ + offset) % weapons_.size();
        if (weapons_[i].carried && weapons_[i].plugin->functions->slot == slot) {
            wanted_ = i;
            return;
        }
    }
}

/// Among the loaded ones or, with no stats, among all.
void Arsenal::choose_best(const Stats* stats) {
    const Weapon* best = nullptr;
    for (const Weapon& weapon : weapons_) {
        if (weapon.carried && (stats == nullptr || is_loaded(*weapon.plugin, *stats)) &&
            (best == nullptr || weapon.plugin->functions->rank > best->plugin->functions->rank)) {
            best = &weapon;
            wanted_ = best - weapons_.data();
        }
    }
}

void Arsenal::tick(World& world, const Command& command) {
    for (unsigned slot = 1; slot <= slot_count; ++slot) {
        if (command.presses(
                static_cast<Action>(static_cast<unsigned>(Action::weapon1) + slot - 1))) {
            choose_slot(slot);
        }
    }
    trigger_memory_ =
        command.presses(Action::fire) ? trigger_memory_ticks : std::max(trigger_memory_ - 1, 0);
    pose_ = "idle";
    flash_ = 0;

    const bool alive = world.is_alive(world.player);
    const double pace = 1.0 / world.rules.tuning.switch_ticks;
    if (!alive || (wanted_ != held_ && !busy_)) {
        lowered_ = std::min(lowered_ + pace, 1.0);
        held_ = lowered_ == 1 ? wanted_ : held_;
    } else if (lowered_ > 0) {
        lowered_ = std::max(lowered_ - pace, 0.0);
    } else if (held_ != none) {
        run_weapon(world, wanted_ == held_ && (command.holds(Action::fire) || trigger_memory_ > 0));
    }
}

void Arsenal::run_weapon(World& world, bool trigger) {
    const Weapon& weapon = weapons_[held_];
    const WeaponWorld surroundings{world, weapon.plugin->ammo};
    agd_weapon_tick tick{sizeof(agd_weapon_tick), trigger, false, 0, "idle"};
    weapon.plugin->functions->tick(weapon.instance.get(), surroundings.table(), &tick);
    pose_ = tick.pose != nullptr ? tick.pose : "idle";
    flash_ = tick.flash > 0 ? std::min(tick.flash, 1.0F) : 0;

    const bool shot_ended = busy_ && !tick.busy;
    busy_ = tick.busy;
    const auto& stats = world.entities.get<Stats>(world.player);
    if (!busy_ && (trigger || shot_ended) && wanted_ == held_ &&
        !is_loaded(*weapon.plugin, stats)) {
        choose_best(&stats);
        if (wanted_ == held_) {
            world.say("message.no_ammo", 2);
        }
    }
}

} // namespace doom
