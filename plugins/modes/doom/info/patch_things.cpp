// The part of Patcher that edits things.

#include "info/patcher.hpp"
#include "physics/gravity.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace doom {
namespace {

constexpr double fixed_unit = 65536;
constexpr int most_health = 1'000'000'000;
constexpr int most_missile_damage = 100'000;
constexpr int longest_step = 256;
constexpr double fastest_missile = 1024.0 * ticks_a_second;

using Labels = std::map<std::string_view, StateLabel>;

/// Doom has one field for both: whole units for a monster's step, and fixed point for a missile.
void set_speed(int value, double& stride, double& speed) {
    stride = std::clamp(value >= fixed_unit ? value / fixed_unit : 1.0 * value, -1.0 * longest_step,
                        1.0 * longest_step);
    speed = std::clamp(value / fixed_unit * ticks_a_second, -fastest_missile, fastest_missile);
}

/// The role that a thing's flags come to.
Role role_for(const ThingInfo& info) {
    if (info.has(flag::missile)) {
        return Role::missile;
    }
    if (info.has(flag::special)) {
        return Role::pickup;
    }
    if (info.has(flag::count_kill) || (info.has(flag::shootable) && info.can(StateLabel::chase))) {
        return Role::monster;
    }
    if (info.has(flag::shootable)) {
        return Role::barrel;
    }
    return info.has(flag::no_blockmap) && info.has(flag::no_gravity) && !info.hangs()
               ? Role::effect
               : Role::scenery;
}

} // namespace

/// The keys that name a state, a sound or another thing. Returns whether it was one of them.
bool Patcher::edit_thing_link(const PatchEdit& edit, ThingInfo& info) {
    using enum StateLabel;
    static const Labels frames{{"INITIAL FRAME", idle},        {"FIRST MOVING FRAME", chase},
                               {"CLOSE ATTACK FRAME", strike}, {"FAR ATTACK FRAME", attack},
                               {"INJURY FRAME", pain},         {"DEATH FRAME", death},
                               {"EXPLODING FRAME", gibs},      {"RESPAWN FRAME", raise}};
    static const Labels sounds{{"ALERT SOUND", chase},
                               {"ATTACK SOUND", strike},
                               {"PAIN SOUND", pain},
                               {"DEATH SOUND", death},
                               {"ACTION SOUND", idle}};

    if (const auto frame = frames.find(edit.key); frame != frames.end()) {
        const State& state = state_at(number_in(edit));
        if (!std::exchange(info.has_melee_frame, true)) {
            info.start(strike) = nullptr;
        }
        info.start(frame->second) = state.number != 0 ? &state : nullptr;
        if (frame->second == chase) {
            recast_.insert(&info);
        } else if (frame->second == idle || frame->second == death) {
            redrawn_.insert(&info);
        }
    } else if (const auto sound = sounds.find(edit.key); sound != sounds.end()) {
        const std::vector<std::string> names = rules_.sounds.variants(number_in(edit));
        if (sound->second == chase && (info.table_flags & flag::missile) != 0) {
            info.sounds_for(idle).clear(); // There, our tables have a missile's alert sound.
        }
        const bool varies = sound->second == chase || sound->second == death;
        info.sounds_for(sound->second) =
            varies || names.empty() ? names : std::vector{rules_.sounds.numbered(number_in(edit))};
    } else if (edit.key == "RIP SOUND") {
        info.rip_sound = rules_.sounds.numbered(number_in(edit));
    } else if (edit.key == "DROPPED ITEM") {
        info.drops = number_in(edit) > 0 ? &thing_at(number_in(edit)) : nullptr;
    } else {
        return false;
    }
    return true;
}

/// The same for its flags and its groups.
bool Patcher::edit_thing_flags(const PatchEdit& edit, ThingInfo& info) {
    const std::string& key = edit.key;
    if (key == "BITS") {
        info.flags = (info.flags & ~flag::of_doom) | bits_in(edit, doom_flag_names);
        recast_.insert(&info);
        redrawn_.insert(&info);
    } else if (key == "MBF21 BITS") {
        info.flags = (info.flags & flag::of_doom) |
                     (ThingFlags{bits_in(edit, mbf21_flag_names)} << 32U & flag::of_mbf21);
    } else if (key == "INFIGHTING GROUP") {
        info.infighting_group = number_in(edit);
    } else if (key == "PROJECTILE GROUP") {
        info.projectile_group = number_in(edit);
    } else if (key == "SPLASH GROUP") {
        info.splash_group = number_in(edit);
    } else {
        return false;
    }
    return true;
}

void Patcher::edit_thing(const PatchEdit& edit) {
    ThingInfo& info = thing_at(edit.index);
    const std::string& key = edit.key;
    const auto length = [&](double most) {
        return std::clamp(number_in(edit) / fixed_unit, 0.0, most);
    };
    if (key == "ID #") {
        rules_.things.renumber(info, number_in(edit, 0, UINT16_MAX));
    } else if (key == "HIT POINTS") {
        info.health = number_in(edit, 0, most_health);
    } else if (key == "REACTION TIME") {
        info.reaction_time = number_in(edit, 0, INT32_MAX);
    } else if (key == "PAIN CHANCE") {
        info.pain_chance = number_in(edit, 0, 256) / 256.0;
    } else if (key == "SPEED") {
        // Doom gives three missiles a fixed speed on nightmare.
        info.fast_speed = info.fast && info.fast_speed == 0 ? 2 * info.speed : info.fast_speed;
        set_speed(number_in(edit), info.stride, info.speed);
        redrawn_.insert(&info);
    } else if (key == "FAST SPEED") {
        set_speed(std::max(number_in(edit), 0), info.fast_stride, info.fast_speed);
    } else if (key == "WIDTH") {
        info.radius = length(widest_radius);
    } else if (key == "HEIGHT") {
        info.height = length(tallest_body);
    } else if (key == "MASS") {
        info.mass = number_in(edit);
    } else if (key == "MISSILE DAMAGE") {
        info.damage = {number_in(edit, 0, most_missile_damage), 8};
    } else if (key == "MELEE RANGE") {
        info.melee_range = length(infinity);
    } else if (!edit_thing_link(edit, info) && !edit_thing_flags(edit, info)) {
        throw unknown_key(edit);
    }
    info.is_patched = true;
}

void Patcher::settle_things() {
    for (ThingInfo& info : rules_.things.all()) {
        for (const StateLabel label : {StateLabel::idle, StateLabel::death}) {
            if (edit_from(info.start(label)) == State::Edit::other) {
                redrawn_.insert(&info);
            }
        }
        const auto is_changed = [](const State* start) {
            return edit_from(start) > State::Edit::letter;
        };
        // No state leads to the player's muzzle flash, so those of the attack are all tried.
        const auto& attack = info.states.at(static_cast<std::size_t>(StateLabel::attack));
        info.is_patched = info.is_patched || std::ranges::any_of(info.starts, is_changed) ||
                          (info.role == Role::player && std::ranges::any_of(attack, is_changed));
        if (!info.is_patched) {
            continue;
        }
        if (recast_.contains(&info) && info.role != Role::player &&
            (info.role != Role::spawner || info.flags != info.table_flags)) {
            info.role = role_for(info);
        }
        // What we have added to Doom's things would not suit what a patch has made of one.
        if (redrawn_.contains(&info)) {
            info.weight = 0;
            info.trail = nullptr;
            info.spray = {};
        }
        // Of Doom's monsters only the baron and the knight are kin.
        info.family = info.family == "baron" ? info.family : info.name;
        info.mass = info.mass != 0 ? info.mass : most_health;
    }
}

} // namespace doom
