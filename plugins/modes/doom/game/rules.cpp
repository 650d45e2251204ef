#include "game/rules.hpp"

#include "support/text.hpp"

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

Tuning read_tuning(const Record& table) {
    const Record player = table.child("player");
    const Record combat = table.child("combat");
    Tuning tuning{
        .movement = read_movement(table.child("movement"), table.child("jetpack")),
        .eye_height = player.number("eye_height", positive),
        .use_range = player.number("use_range", positive),
        .steepest_look = player.number("steepest_look", {0, 75}),
        .aim_sideways = player.number("aim_sideways", {0, 45}),
        .aim_vertically = player.number("aim_vertically", {0, 90}),
        .switch_ticks = player.integer("switch_ticks", ticks),
        .melee_range = combat.number("melee_range", positive),
        .knockback = combat.number("knockback", {0, 10'000}),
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
                            skill.number("ammo_found", {0, 100})};
    }
    return tuning;
}

} // namespace

Rules::Rules(const support::TextFile& things_file, const support::TextFile& specials_file,
             const support::TextFile& tuning_file)
    : things(Record{things_file}),
      specials(Record{specials_file}),
      tuning(read_tuning(Record{tuning_file})) {}

} // namespace doom
