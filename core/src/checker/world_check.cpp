#include "checker/world_check.hpp"

#include "base/text.hpp"

#include <agdoom/ext/state.h>

#include <fmt/format.h>

namespace agd {
namespace {

constexpr int ticks_compared = 60;
constexpr int plenty_of_rounds = 600;

/// Runs the ticks in [from, to), and returns the record of what the plugin did in them.
std::string record_of_ticks(const WorldRun& run, MockWorld& mock, int from, int to) {
    mock.record.clear();
    for (int i = from; i < to; ++i) {
        mock.next_tick();
        run.tick(mock, i);
    }
    return mock.record;
}

std::string record_of_level(PluginCheck& check, const WorldCheck& kind, int rounds,
                            bool has_target) {
    check.step("being created");
    const auto run = kind.start();
    MockWorld mock{check, rounds, has_target};
    check.step("entering a level");
    run->enter_level(mock, has_target ? ~0U : 0U); // includes flags not yet defined
    check.step(fmt::format("{} {} with {} rounds", kind.doing, has_target ? "targets" : "nothing",
                           rounds));
    std::string record = record_of_ticks(*run, mock, 0, ticks_in_mock_world);
    check.step("being destroyed");
    return record;
}

std::unique_ptr<WorldRun> start_for_load(const WorldCheck& kind, MockWorld& mock) {
    auto run = kind.start();
    if (kind.enters_before_load) {
        run->enter_level(mock, 0);
    }
    return run;
}

void try_round_trip(PluginCheck& check, const WorldCheck& kind, const agd_state& state, int tick) {
    check.step(fmt::format("being saved and loaded after {} ticks", tick));
    MockWorld mock{check, plenty_of_rounds, true};
    MockWorld other_mock = mock;
    const auto original = kind.start();
    original->enter_level(mock, 0);
    const auto loaded = start_for_load(kind, other_mock);
    record_of_ticks(*original, mock, 0, tick);

    const char* saved = original->instance().call(state.save);
    check.require(saved != nullptr);
    const std::string text = saved;
    check.expect(to_glyphs(text).find(AGD_GLYPH_REPLACEMENT) == std::u32string::npos,
                 "its state is not UTF-8");
    if (!loaded->instance().call(state.load, state.version, text.c_str())) {
        check.expect(false, "it refuses the state that it saved");
        return;
    }
    other_mock = mock;
    check.expect(record_of_ticks(*loaded, other_mock, tick, tick + ticks_compared) ==
                     record_of_ticks(*original, mock, tick, tick + ticks_compared),
                 "it goes on differently after a load, so its state leaves something out");
}

void try_state(PluginCheck& check, const WorldCheck& kind) {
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
    for (int tick = 0; tick < ticks_in_mock_world / 2; ++tick) {
        try_round_trip(check, kind, *state, tick);
    }
    for (const char* text :
         {"", "damaged", "-1 -1 -1 -1 -1 -1", "2147483647 2147483647 2147483647"}) {
        check.step(fmt::format("loading the damaged state '{}', and going on", text));
        MockWorld mock{check, plenty_of_rounds, true};
        if (const auto run = start_for_load(kind, mock);
            run->instance().call(state->load, state->version, text)) {
            record_of_ticks(*run, mock, 0, ticks_compared);
        }
    }
}

} // namespace

bool is_held_at(int tick) {
    return tick % 120 < 50 || (tick % 120 >= 80 && tick % 12 == 0);
}

void check_in_mock_world(PluginCheck& check, const WorldCheck& kind) {
    check.try_each_option_value([&] {
        record_of_level(check, kind, plenty_of_rounds, true);
        record_of_level(check, kind, plenty_of_rounds, false);
    });
    record_of_level(check, kind, 0, true);
    const std::string record = record_of_level(check, kind, plenty_of_rounds, true);
    const bool repeats = record_of_level(check, kind, plenty_of_rounds, true) == record;
    check.step("having two levels compared");
    check.expect(repeats, "they differ; keep all state in the instance, and use world->random");
    try_state(check, kind);
}

void try_in_doom(PluginCheck& check, std::string_view subject,
                 const std::function<void(const Options&)>& play) {
    Options training;
    training.mode_arguments = {{"warp", "training"}, {"nomonsters", ""}};
    try {
        check.step("joining the game");
        play(training);
    } catch (const Error& error) {
        check.note(fmt::format("it was not tried in the game: {}", error.what()));
    }
    for (const std::string& warning : check.setup().log().warnings()) {
        check.expect(!warning.starts_with(fmt::format("{} {} ", subject, check.plugin().id)),
                     warning);
        if (warning.starts_with(check.plugin().id + " has no key")) {
            check.note(warning);
        }
    }
}

} // namespace agd
