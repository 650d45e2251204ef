#include "info/rules.hpp"

#include "info/patcher.hpp"
#include "support/abi/plugin.hpp"
#include "support/text/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace doom {
namespace {

using support::Record;

constexpr Record::Range positive{0.001, 10'000};
constexpr Record::Range ticks{1, 1000};

Movement::Gait read_gait(const Record& gait) {
    return {gait.number("speed", positive), gait.number("friction", positive),
            gait.number("acceleration", positive)};
}

Movement read_movement(const Record& body, const Record& jetpack) {
    return {
        .gravity = body.number("gravity", positive),
        .top_speed = body.number("top_speed", {1, 2000}),
        .step_height = body.number("step_height", positive),
        .stop_speed = body.number("stop_speed", positive),
        .walk = read_gait(body.child("walk")),
        .run = read_gait(body.child("run")),
        .tiptoe = read_gait(body.child("tiptoe")),
        .air_acceleration = body.number("air_acceleration", positive),
        .zero_g_drag = body.number("zero_g_drag", {0, 1}),
        .zero_g_acceleration = body.number("zero_g_acceleration", positive),
        .jet_thrust = jetpack.number("thrust", positive),
        .jet_lift_off = jetpack.number("lift_off", positive),
        .jet_climb = jetpack.number("climb", positive),
        .tap_ticks = jetpack.integer("tap_ticks", ticks),
        .hover_ticks = jetpack.integer("hover_ticks", ticks),
        .tank = jetpack.number("tank", positive),
        .burn = jetpack.number("burn", {0, 1000}),
        .hover_burn = jetpack.number("hover_burn", {0, 1000}),
        .refill = jetpack.number("refill", {0, 1000}),
    };
}

Tuning::Antigravity read_antigravity(const Record& table) {
    return {
        .fuel = table.number("fuel", {0, 1000}),
        .cooling_ticks = table.integer("cooling_ticks", ticks, 0),
        .safe_fall = table.number("safe_fall", positive),
        .fall_damage = table.number("fall_damage", {0, 100}),
        .health_spared = table.number("health_spared", {0, 1}),
        .stun_ticks = table.integer("stun_ticks", ticks),
        .braced_ticks = table.integer("braced_ticks", ticks),
        .crash_damage = table.number("crash_damage", {0, 100}),
        .kick_speed = table.number("kick_speed", positive),
        .kick_reach = table.number("kick_reach", {1, 256}),
    };
}

Tuning read_tuning(const agd_host* host) {
    const Record table{host, "doom/tuning.toml"};
    const Record features = table.child("features");
    const Record player = table.child("player");
    const Record walls = table.child("weak_walls");
    const Record combat = table.child("combat");
    Tuning tuning{
        .has_jetpack = features.flag("jetpack"),
        .has_gravity_switch = features.flag("gravity_switch"),
        .has_weak_walls = features.flag("weak_walls"),
        .has_headroom = features.flag("headroom"),
        .movement = read_movement(table.child("movement"), table.child("jetpack")),
        .antigravity = read_antigravity(table.child("flips")),
        .walls = {walls.integer("strength", {1, 100'000}), walls.number("blast_factor", {0, 100}),
                  walls.integer("graze", {0, 1000})},
        .eye_height = player.number("eye_height", positive),
        .use_range = player.number("use_range", positive),
        .steepest_look = player.number("steepest_look", {0, 75}),
        .aim_sideways = player.number("aim_sideways", {0, 45}),
        .aim_vertically = player.number("aim_vertically", {0, 90}),
        .switch_ticks = player.integer("switch_ticks", ticks),
        .melee_range = combat.number("melee_range", positive),
        .knockback = combat.number("knockback", {0, 10'000}),
        .own_blast = combat.number("own_blast", {0, 10}),
        .reaction_ticks = combat.integer("reaction_ticks", ticks),
        .skills = {},
    };
    const auto names = support::words_of(ammo_names);
    for (std::size_t i = 0; i < ammo_count; ++i) {
        const Record ammo = table.child("ammo").child(names[i]);
        tuning.starting_ammo[i] = ammo.integer("start", {0, 999});
        tuning.most_ammo[i] = ammo.integer("most", {0, 999});
    }
    for (std::size_t i = 0; i < tuning.skills.size(); ++i) {
        const Record skill = table.child("skills").child(std::to_string(i + 1));
        tuning.skills[i] = {skill.number("damage_taken", {0, 100}),
                            skill.number("ammo_found", {0, 100}), skill.number("haste", {1, 4}, 1),
                            skill.integer("respawn", {0, 3600}, 0) * ticks_a_second};
    }
    table.warn_of_unread(host);
    return tuning;
}

Dehacked::KnownTexts read_known_texts(const Record& strings) {
    Dehacked::KnownTexts known;
    for (const Record& entry : strings.children()) {
        const std::string digits = entry.text("crc", "");
        std::uint32_t crc = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), crc, 16);
        known[crc] = entry.name();
    }
    return known;
}

} // namespace

Rules::Rules(const agd_host* host, const Wad& wad)
    : Rules(host, wad, Record{host, "doom/dehacked.toml"}) {}

Rules::Rules(const agd_host* host, const Wad& wad, const Record& numbers)
    : states(numbers),
      things(host, numbers, states, mentions),
      specials(host, Record{host, "doom/specials.toml", 2}, mentions),
      tuning(read_tuning(host)),
      weapons(read_weapons(numbers.child("weapons"))),
      sounds(numbers),
      patch(wad, read_known_texts(numbers.child("strings"))) {
    tuning.misc.starting_health = tuning.misc.god_health = things.player().health;
    Patcher{*this, wad}.apply(numbers.child("strings"));
    for (const ThingInfo& info : things.all()) {
        for (const DeathAction& death_action : info.death_actions) {
            if (specials.action(death_action.action) == nullptr) {
                throw support::Failure{fmt::format(
                    "{}: the death of {} names the effect '{}', which specials.toml lacks",
                    death_action.place, info.name, death_action.action)};
            }
        }
    }
}

} // namespace doom
