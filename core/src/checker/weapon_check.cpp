// Checks a weapon: fires it in a MockWorld, saves and loads it at each tick, then runs it in Doom.

#include "base/text.hpp"
#include "checker/mock_world.hpp"
#include "engine/engine.hpp"

#include <fmt/format.h>

namespace agd {
namespace {

constexpr int ticks_fired = 240;
constexpr int ticks_compared = 60;
constexpr int plenty_of_rounds = 600;

/// The trigger pattern: a long hold, a pause, then taps.
bool trigger_at(int tick) {
    return tick % 120 < 50 || (tick % 120 >= 80 && tick % 12 == 0);
}

class WeaponRun {
public:
    explicit WeaponRun(PluginCheck& check)
        : check_(check),
          functions_(check.plugin().functions<agd_weapon>()),
          instance_(check.create(functions_)) {
        const char* art = instance_.call(functions_.art);
        check.require(art != nullptr);
        for (const std::string& line : split(art, "\n")) {
            if (const auto words = split(line); words.size() > 1 && words[0] == "frame") {
                poses_.insert(words[1]);
            }
        }
    }

    [[nodiscard]] const Instance& instance() const { return instance_; }

    void enter_level(MockWorld& range, std::uint32_t flags) const {
        if (functions_.enter_level != nullptr) {
            instance_.call(functions_.enter_level, range.world(), flags);
        }
    }

    /// Runs the ticks in [from, to), and returns the record of what the weapon did in them.
    std::string fire(MockWorld& range, int from, int to) const {
        range.record.clear();
        for (int i = from; i < to; ++i) {
            agd_weapon_tick tick{sizeof(agd_weapon_tick), trigger_at(i), i == 0, false, 0, "idle"};
            instance_.call(functions_.tick, range.world(), &tick);
            const std::string pose = tick.pose != nullptr ? tick.pose : "idle";
            if (!poses_.contains(pose)) {
                check_.expect(false, fmt::format("its art has no frame '{}'", pose));
            }
            range.record += fmt::format("{} {} {}\n", pose, tick.busy, tick.flash);
            if (range.take_missile() && functions_.missile_struck != nullptr) {
                const agd_hit hit = range.next_hit();
                instance_.call(functions_.missile_struck, range.world(), &hit, agd_vec3{1, 0, 0});
            }
        }
        return range.record;
    }

private:
    PluginCheck& check_;
    const agd_weapon& functions_;
    Instance instance_;
    std::set<std::string> poses_;
};

std::string record_of_level(PluginCheck& check, int rounds, bool has_target) {
    check.step("being created");
    const WeaponRun run{check};
    MockWorld range{check, rounds, has_target};
    check.step("entering a level");
    run.enter_level(range,
                    has_target ? ~0U : 0U); // includes flags not yet defined
    check.step(
        fmt::format("firing at {} with {} rounds", has_target ? "targets" : "nothing", rounds));
    std::string record = run.fire(range, 0, ticks_fired);
    check.step("being destroyed");
    return record;
}

void try_round_trip(PluginCheck& check, const agd_state& state, int tick) {
    check.step(fmt::format("being saved and loaded after {} ticks", tick));
    const WeaponRun original{check};
    const WeaponRun loaded{check};
    MockWorld range{check, plenty_of_rounds, true};
    MockWorld other_range = range;
    original.enter_level(range, 0);
    loaded.enter_level(other_range, 0);
    original.fire(range, 0, tick);

    const char* saved = original.instance().call(state.save);
    check.require(saved != nullptr);
    const std::string text = saved;
    check.expect(to_glyphs(text).find(AGD_GLYPH_REPLACEMENT) == std::u32string::npos,
                 "its state is not UTF-8");
    if (!loaded.instance().call(state.load, state.version, text.c_str())) {
        check.expect(false, "it refuses the state that it saved");
        return;
    }
    other_range = range;
    check.expect(loaded.fire(other_range, tick, tick + ticks_compared) ==
                     original.fire(range, tick, tick + ticks_compared),
                 "it goes on differently after a load, so its state leaves something out");
}

void try_state(PluginCheck& check) {
    check.step("being asked for " AGD_STATE);
    const auto get_extension = check.plugin().descriptor.get_extension;
    if (get_extension == nullptr || get_extension(AGD_STATE) == nullptr) {
        return;
    }
    const auto state = check.plugin().extension<agd_state>(AGD_STATE);
    if (!state || state->save == nullptr || state->load == nullptr) {
        check.expect(false, "that table is too short, or a function in it is NULL");
        return;
    }
    for (int tick = 0; tick < ticks_fired / 2; ++tick) {
        try_round_trip(check, *state, tick);
    }
    for (const char* text :
         {"", "damaged", "-1 -1 -1 -1 -1 -1", "2147483647 2147483647 2147483647"}) {
        check.step(fmt::format("loading the damaged state '{}', and going on", text));
        const WeaponRun run{check};
        MockWorld range{check, plenty_of_rounds, true};
        run.enter_level(range, 0);
        if (run.instance().call(state->load, state->version, text)) {
            run.fire(range, 0, ticks_compared);
        }
    }
}

/// Runs the weapon in the Doom mode. Only that mode can validate its art, ammo, missiles and
/// effects, and it warns of any that it cannot use.
void offer_to_game(PluginCheck& check) {
    Options training;
    training.mode_arguments = {{"warp", "training"}, {"nomonsters", ""}};
    try {
        check.step("joining the game");
        const Engine as_it_is{check.setup(), training};

        // Safe to modify: the table is the core's own copy, and this process is about to end.
        auto& weapon = const_cast<agd_weapon&>(check.plugin().functions<agd_weapon>());
        weapon.flags |= AGD_WEAPON_CARRIED_AT_START;
        weapon.rank = UINT32_MAX;
        weapon.ammo = weapon.ammo != nullptr ? "bullets" : nullptr;
        check.step("being fired in the game");
        Engine armed{check.setup(), training};
        for (int tick = 0; tick < ticks_fired; ++tick) {
            armed.tick(trigger_at(tick) ? armed.actions().named("fire") : 0);
        }
    } catch (const Error& error) {
        check.note(fmt::format("it was not tried in the game: {}", error.what()));
    }
    for (const std::string& warning : check.setup().log().warnings()) {
        check.expect(!warning.starts_with(fmt::format("the weapon {} ", check.plugin().id)),
                     warning);
    }
}

} // namespace

void check_weapon(PluginCheck& check) {
    check.try_each_option_value([&] {
        record_of_level(check, plenty_of_rounds, true);
        record_of_level(check, plenty_of_rounds, false);
    });
    record_of_level(check, 0, true);
    const std::string record = record_of_level(check, plenty_of_rounds, true);
    const bool repeats = record_of_level(check, plenty_of_rounds, true) == record;
    check.step("having two levels compared");
    check.expect(repeats, "they differ; keep all state in the instance, and use world->random");
    try_state(check);
    offer_to_game(check);
}

} // namespace agd
