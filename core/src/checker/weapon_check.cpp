// Fires a weapon on a range, saves and loads it between any two ticks, and offers it to the game.

#include "base/text.hpp"
#include "checker/mock_world.hpp"
#include "engine/engine.hpp"

#include <fmt/format.h>

namespace agd {
namespace {

constexpr int ticks_fired = 240;
constexpr int ticks_compared = 60;
constexpr int plenty_of_rounds = 600;

/// A long pull, a rest, then taps.
bool trigger_at(int tick) {
    return tick % 120 < 50 || (tick % 120 >= 80 && tick % 12 == 0);
}

class Marksman {
public:
    explicit Marksman(Trial& trial)
        : trial_(trial),
          functions_(trial.plugin().functions<agd_weapon>()),
          instance_(trial.create(functions_)) {
        const char* art = instance_.call(functions_.art);
        trial.require(art != nullptr);
        for (const std::string& line : split(art, "\n")) {
            if (const auto words = split(line); words.size() > 1 && words[0] == "frame") {
                poses_.insert(words[1]);
            }
        }
    }

    [[nodiscard]] const Instance& instance() const { return instance_; }

    void enter_level(FiringRange& range, std::uint32_t flags) const {
        if (functions_.enter_level != nullptr) {
            instance_.call(functions_.enter_level, range.world(), flags);
        }
    }

    /// From one tick to just before another. Gives the record of that stretch.
    std::string fire(FiringRange& range, int from, int to) const {
        range.record.clear();
        for (int i = from; i < to; ++i) {
            agd_weapon_tick tick{sizeof(agd_weapon_tick), trigger_at(i), i == 0, false, 0, "idle"};
            instance_.call(functions_.tick, range.world(), &tick);
            const std::string pose = tick.pose != nullptr ? tick.pose : "idle";
            if (!poses_.contains(pose)) {
                trial_.expect(false, fmt::format("its art has no frame '{}'", pose));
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
    Trial& trial_;
    const agd_weapon& functions_;
    Instance instance_;
    std::set<std::string> poses_;
};

std::string record_of_level(Trial& trial, int rounds, bool has_target) {
    trial.step("being created");
    const Marksman marksman{trial};
    FiringRange range{trial, rounds, has_target};
    trial.step("entering a level");
    marksman.enter_level(range,
                         has_target ? ~0U : 0U); // with bits that are yet to be given a meaning
    trial.step(
        fmt::format("firing at {} with {} rounds", has_target ? "targets" : "nothing", rounds));
    std::string record = marksman.fire(range, 0, ticks_fired);
    trial.step("being destroyed");
    return record;
}

void try_round_trip(Trial& trial, const agd_state& state, int tick) {
    trial.step(fmt::format("being saved and loaded after {} ticks", tick));
    const Marksman original{trial};
    const Marksman loaded{trial};
    FiringRange range{trial, plenty_of_rounds, true};
    FiringRange other_range = range;
    original.enter_level(range, 0);
    loaded.enter_level(other_range, 0);
    original.fire(range, 0, tick);

    const char* saved = original.instance().call(state.save);
    trial.require(saved != nullptr);
    const std::string text = saved;
    trial.expect(to_glyphs(text).find(AGD_GLYPH_REPLACEMENT) == std::u32string::npos,
                 "its state is not UTF-8");
    if (!loaded.instance().call(state.load, state.version, text.c_str())) {
        trial.expect(false, "it refuses the state that it saved");
        return;
    }
    other_range = range;
    trial.expect(loaded.fire(other_range, tick, tick + ticks_compared) ==
                     original.fire(range, tick, tick + ticks_compared),
                 "it goes on differently after a load, so its state leaves something out");
}

void try_state(Trial& trial) {
    trial.step("being asked for " AGD_STATE);
    const auto get_extension = trial.plugin().descriptor.get_extension;
    if (get_extension == nullptr || get_extension(AGD_STATE) == nullptr) {
        return;
    }
    const auto state = trial.plugin().extension<agd_state>(AGD_STATE);
    if (!state || state->save == nullptr || state->load == nullptr) {
        trial.expect(false, "that table is too short, or a function in it is NULL");
        return;
    }
    for (int tick = 0; tick < ticks_fired / 2; ++tick) {
        try_round_trip(trial, *state, tick);
    }
    for (const char* text :
         {"", "damaged", "-1 -1 -1 -1 -1 -1", "2147483647 2147483647 2147483647"}) {
        trial.step(fmt::format("loading the damaged state '{}', and going on", text));
        const Marksman marksman{trial};
        FiringRange range{trial, plenty_of_rounds, true};
        marksman.enter_level(range, 0);
        if (marksman.instance().call(state->load, state->version, text)) {
            marksman.fire(range, 0, ticks_compared);
        }
    }
}

/// Its art, ammo, missiles and effects mean something only to the game, which warns of what it
/// cannot use.
void offer_to_game(Trial& trial) {
    const Options training = parse_command_line({"--warp", "training", "--nomonsters"});
    try {
        trial.step("joining the game");
        const Engine as_it_is{trial.setup(), training};

        // The table is the core's own copy, and this process is about to end.
        auto& weapon = const_cast<agd_weapon&>(trial.plugin().functions<agd_weapon>());
        weapon.flags |= AGD_WEAPON_CARRIED_AT_START;
        weapon.rank = UINT32_MAX;
        weapon.ammo = weapon.ammo != nullptr ? "bullets" : nullptr;
        trial.step("being fired in the game");
        Engine armed{trial.setup(), training};
        for (int tick = 0; tick < ticks_fired; ++tick) {
            armed.tick(trigger_at(tick) ? armed.actions().named("fire") : 0);
        }
    } catch (const Error& error) {
        trial.note(fmt::format("it was not tried in the game: {}", error.what()));
    }
    for (const std::string& warning : trial.setup().log().warnings()) {
        trial.expect(!warning.starts_with(fmt::format("the weapon {} ", trial.plugin().id)),
                     warning);
    }
}

} // namespace

void try_weapon(Trial& trial) {
    trial.try_each_option_value([&] {
        record_of_level(trial, plenty_of_rounds, true);
        record_of_level(trial, plenty_of_rounds, false);
    });
    record_of_level(trial, 0, true);
    const std::string record = record_of_level(trial, plenty_of_rounds, true);
    const bool repeats = record_of_level(trial, plenty_of_rounds, true) == record;
    trial.step("having two levels compared");
    trial.expect(repeats, "they differ; keep all state in the instance, and use world->random");
    try_state(trial);
    offer_to_game(trial);
}

} // namespace agd
