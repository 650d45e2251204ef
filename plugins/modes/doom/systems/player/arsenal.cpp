#include "systems/player/arsenal.hpp"

#include "support/abi/plugin.hpp"
#include "systems/plugins/abi_values.hpp"
#include "systems/plugins/plugin_world.hpp"

#include <fmt/format.h>

#include <utility>

namespace doom {
namespace {

using support::Failure;

/// A press of fire is buffered for this long, so one just before the weapon is ready still counts.
constexpr int trigger_memory_ticks = 4;

bool is_loaded(const WeaponPlugin& plugin, const Stats& stats) {
    return !plugin.ammo ||
           stats.ammo[static_cast<std::size_t>(*plugin.ammo)] >= plugin.ammo_per_shot;
}

bool is_given_by(const WeaponPlugin& plugin, int number) {
    return number != 0 && std::cmp_equal(plugin.slot.pickup, number);
}

} // namespace

Arsenal::Arsenal(std::span<const WeaponPlugin> plugins) {
    for (const WeaponPlugin& plugin : plugins) {
        weapons_.push_back({&plugin, PluginInstance{plugin},
                            (plugin.slot.flags & AGD_WEAPON_CARRIED_AT_START) != 0});
    }
    choose_best(nullptr);
    held_ = wanted_;
}

std::size_t Arsenal::find(std::string_view id) const {
    const auto found = std::ranges::find_if(weapons_, [&](const Weapon& weapon) {
        return weapon.plugin->id == id ||
               std::ranges::count(weapon.plugin->replaces, id, &WeaponPlugin::id) > 0;
    });
    return found != weapons_.end() ? static_cast<std::size_t>(found - weapons_.begin()) : none;
}

std::vector<std::string> Arsenal::carried() const {
    std::vector<std::string> ids;
    for (std::size_t offset = 1; offset <= weapons_.size(); ++offset) {
        if (const Weapon& weapon = weapons_[(wanted_ + offset) % weapons_.size()]; weapon.carried) {
            ids.push_back(weapon.plugin->id);
        }
    }
    return ids;
}

void Arsenal::equip(std::span<const std::string> ids) {
    for (const std::string& id : ids) {
        if (const std::size_t index = find(id); index != none) {
            weapons_[index].carried = true;
            held_ = wanted_ = index;
        }
    }
}

Arsenal::Snapshot Arsenal::snapshot() const {
    const auto id_of = [&](std::size_t i) { return i != none ? weapons_[i].plugin->id : ""; };
    Snapshot snapshot{{}, id_of(held_), id_of(wanted_), hand_, id_of(last_)};
    for (const Weapon& weapon : weapons_) {
        if (weapon.carried) {
            snapshot.carried.emplace_back(weapon.instance.save()).runs_from_states =
                weapon.plugin->states != nullptr;
        }
    }
    return snapshot;
}

void Arsenal::restore(const Snapshot& snapshot) {
    bool starts_over = false;
    for (const PluginState& saved : snapshot.carried) {
        const std::string& id = saved.id;
        if (find(id) == none) {
            throw Failure{fmt::format("the save needs the weapon plugin '{}', which is missing or "
                                      "disabled",
                                      id)};
        }
        Weapon& weapon = weapons_[find(id)];
        weapon.carried = true;
        // A replacement weapon cannot load the saved state of the weapon that it replaces.
        if (weapon.plugin->id == id &&
            saved.runs_from_states == (weapon.plugin->states != nullptr)) {
            weapon.instance.load(saved);
        } else if (id == snapshot.held && weapon.plugin->id == id) {
            starts_over = true;
        }
    }
    held_ = find(snapshot.held);
    wanted_ = find(snapshot.wanted);
    last_ = find(snapshot.last);
    hand_ = starts_over ? Hand{} : snapshot.hand;
}

const WeaponPlugin* Arsenal::plugin(std::string_view id) const {
    return find(id) != none ? weapons_[find(id)].plugin : nullptr;
}

const WeaponPlugin* Arsenal::weapon_for_thing(int thing_number) const {
    const auto found = std::ranges::find_if(
        weapons_, [&](const Weapon& weapon) { return is_given_by(*weapon.plugin, thing_number); });
    return found != weapons_.end() ? found->plugin : nullptr;
}

bool Arsenal::pick_up(int number) {
    bool any_new = false;
    for (const Weapon& weapon : weapons_) {
        any_new = (is_given_by(*weapon.plugin, number) && pick_up(*weapon.plugin)) || any_new;
    }
    return any_new;
}

bool Arsenal::pick_up(const WeaponPlugin& plugin) {
    const std::size_t index = find(plugin.id);
    if (std::exchange(weapons_[index].carried, true)) {
        return false;
    }
    // A weapon of rank 0 is a tool. Do not switch to it on pickup, which may be in mid-fight.
    wanted_ = plugin.slot.rank > 0 || wanted_ == none ? index : wanted_;
    return true;
}

void Arsenal::go_berserk() {
    for (std::size_t i = 0; i < weapons_.size(); ++i) {
        if (weapons_[i].carried && (weapons_[i].plugin->slot.flags & AGD_WEAPON_FOR_BERSERK) != 0) {
            wanted_ = i;
        }
    }
}

void Arsenal::give_all() {
    for (Weapon& weapon : weapons_) {
        weapon.carried = true;
    }
}

void Arsenal::enter_level(World& world, Entity player, std::uint32_t flags) {
    for (const Weapon& weapon : weapons_) {
        const PluginWorld surroundings{world, player, *weapon.plugin};
        if (const auto enter = weapon.plugin->functions->enter_level) {
            weapon.instance.call(enter, surroundings.table(), flags);
        }
        // Run replaced weapons too: any pickup that they place then gives the replacement.
        for (const WeaponPlugin& replaced : weapon.plugin->replaces) {
            if (const auto enter = replaced.functions->enter_level) {
                PluginInstance{replaced}.call(enter, surroundings.table(), flags);
            }
        }
    }
}

void Arsenal::report_impact(World& world, const Impact& impact) {
    const WeaponPlugin* launcher = plugin(impact.weapon);
    if (launcher != nullptr && launcher->id == impact.weapon &&
        launcher->functions->missile_struck != nullptr) {
        const PluginWorld surroundings{world, impact.shooter, *launcher};
        const agd_hit hit = surroundings.describe(impact.shot);
        weapons_[find(impact.weapon)].instance.call(launcher->functions->missile_struck,
                                                    surroundings.table(), &hit,
                                                    to_abi(impact.heading));
    }
}

const WeaponPlugin* Arsenal::in_hand() const {
    return held_ != none ? weapons_[held_].plugin : nullptr;
}

std::optional<Arsenal::Sprites> Arsenal::sprites(const StateTable& states) const {
    const WeaponInfo* info = in_hand() != nullptr ? in_hand()->states : nullptr;
    if (hand_.sprites || info == nullptr) {
        return hand_.sprites;
    }
    // It is on its way up, and has not had a tick yet.
    constexpr int most_steps = 32;
    const State* state = states.find(info->select);
    for (int step = 0; step < most_steps && state->ticks == 0; ++step) {
        state = state->next;
    }
    return Sprites{state->frame, "", state->bright, {}};
}

/// Selects the slot's highest-ranked weapon or, if one in the slot is selected already, the next.
void Arsenal::choose_slot(unsigned slot) {
    std::vector<std::size_t> choices;
    for (std::size_t i = 0; i < weapons_.size(); ++i) {
        if (weapons_[i].carried && weapons_[i].plugin->slot.number == slot) {
            choices.push_back(i);
        }
    }
    std::ranges::stable_sort(choices, std::greater{},
                             [&](std::size_t i) { return weapons_[i].plugin->slot.rank; });
    if (!choices.empty()) {
        const auto current = std::ranges::find(choices, wanted_);
        wanted_ =
            current == choices.end() || current + 1 == choices.end() ? choices.front() : current[1];
    }
}

/// Selects the highest-ranked weapon that has ammo. If `stats` is null, ammo is ignored.
void Arsenal::choose_best(const Stats* stats) {
    const Weapon* best = nullptr;
    for (const Weapon& weapon : weapons_) {
        if (weapon.carried && (stats == nullptr || is_loaded(*weapon.plugin, *stats)) &&
            (best == nullptr || weapon.plugin->slot.rank > best->plugin->slot.rank)) {
            best = &weapon;
            wanted_ = best - weapons_.data();
        }
    }
}

/// Selects the next weapon up or down the slots, passing over those with no ammo.
void Arsenal::choose_neighbor(int way, const Stats& stats) {
    std::vector<std::size_t> choices;
    for (std::size_t i = 0; i < weapons_.size(); ++i) {
        if (i == wanted_ || (weapons_[i].carried && is_loaded(*weapons_[i].plugin, stats))) {
            choices.push_back(i);
        }
    }
    std::ranges::stable_sort(choices, {}, [&](std::size_t i) {
        return std::pair{weapons_[i].plugin->slot.number, weapons_[i].plugin->slot.rank};
    });
    if (!choices.empty()) {
        const auto current = std::ranges::find(choices, wanted_) - choices.begin();
        wanted_ = choices[(current + std::ssize(choices) + way) % std::ssize(choices)];
    }
}

void Arsenal::choose(const Command& command, const Stats& stats) {
    for (unsigned slot = 1; slot <= weapon_slots; ++slot) {
        if (command.presses(
                static_cast<Action>(static_cast<unsigned>(Action::weapon1) + slot - 1))) {
            choose_slot(slot);
        }
    }
    if (command.presses(Action::next_weapon) || command.presses(Action::previous_weapon)) {
        choose_neighbor(command.presses(Action::next_weapon) ? 1 : -1, stats);
    }
    if (command.presses(Action::last_weapon) && last_ != none && weapons_[last_].carried) {
        wanted_ = wanted_ == held_ ? last_ : held_;
    }
}

void Arsenal::tick(World& world, Entity player, const Command& command) {
    choose(command, world.entities.get<Stats>(player));
    hand_.trigger_memory = command.presses(Action::fire) ? trigger_memory_ticks
                                                         : std::max(hand_.trigger_memory - 1, 0);
    hand_.pose = "idle";
    hand_.flash = 0;

    const bool alive = world.is_alive(player);
    const double pace = 1.0 / world.rules.tuning.switch_ticks;
    if (alive && wanted_ != held_ && held_ != none && in_hand()->states != nullptr &&
        hand_.lowered == 0 && !hand_.busy) {
        run_weapon(world, player, false); // It may have states to play before it is lowered.
        if (hand_.busy) {
            return;
        }
    }
    if (!alive || (wanted_ != held_ && !hand_.busy)) {
        hand_.lowered = std::min(hand_.lowered + pace, 1.0);
        if (hand_.lowered == 1 && wanted_ != held_) {
            last_ = std::exchange(held_, wanted_);
            hand_.sprites.reset();
        }
        if (hand_.sprites) {
            hand_.sprites->flash.clear();
        }
        hand_.just_raised = true;
    } else if (hand_.lowered > 0) {
        hand_.lowered = std::max(hand_.lowered - pace, 0.0);
    } else if (held_ != none) {
        run_weapon(world, player,
                   wanted_ == held_ && (command.holds(Action::fire) || hand_.trigger_memory > 0));
    }
}

void Arsenal::run_weapon(World& world, Entity player, bool trigger) {
    const Weapon& weapon = weapons_[held_];
    const PluginWorld surroundings{world, player, *weapon.plugin};
    agd_weapon_tick tick{};
    tick.size = sizeof tick;
    tick.trigger = trigger;
    tick.just_raised = std::exchange(hand_.just_raised, false);
    tick.pose = "idle";
    tick.is_unwanted = wanted_ != held_;
    weapon.instance.call(weapon.plugin->functions->tick, surroundings.table(), &tick);
    hand_.pose = tick.pose != nullptr ? tick.pose : "idle";
    hand_.flash = tick.flash > 0 ? std::min(tick.flash, 1.0F) : 0;

    hand_.sprites.reset();
    if (tick.sprite != nullptr) {
        constexpr double farthest = 1000;
        hand_.sprites =
            Sprites{tick.sprite,
                    std::string{text_of(tick.flash_sprite)},
                    tick.is_bright,
                    {sane(tick.right, -farthest, farthest), sane(tick.down, -farthest, farthest)}};
    }
    const bool shot_ended = hand_.busy && !tick.busy;
    hand_.trigger_memory = tick.busy && !hand_.busy ? 0 : hand_.trigger_memory;
    hand_.busy = tick.busy;
    const auto& stats = world.entities.get<Stats>(player);
    if (!hand_.busy && (trigger || shot_ended) && wanted_ == held_ &&
        !is_loaded(*weapon.plugin, stats)) {
        choose_best(&stats);
        if (wanted_ == held_) {
            world.tell(player, "message.no_ammo", 2);
        }
    }
}

} // namespace doom
