// Checks a rules plugin: tells it of everything in a MockWorld, and then runs it in Doom.
#include "checker/world_check.hpp"

#include <agdoom/ext/state.h>
#include <agdoom/rules.h>

#include <fmt/format.h>

#include <fstream>

namespace agd {
namespace {

/// A short fight, with something to pick up on the way.
constexpr const char* arena = R"(grid = "@c....z..z"
[tiles]
"." = {}
"@" = { thing = "start" }
c = { thing = "clip" }
z = { thing = "zombieman", angle = 180 }
)";

class RulesRun : public WorldRun {
public:
    explicit RulesRun(PluginCheck& check)
        : action_count_(check.plugin().actions.size()),
          functions_(check.plugin().functions<agd_rules>()),
          instance_(check.create(functions_)) {}

    [[nodiscard]] const Instance& instance() const override { return instance_; }

    void enter_level(MockWorld& mock, std::uint32_t flags) const override {
        call(functions_.enter_level, mock, "E1M1", flags);
    }

    void tick(MockWorld& mock, int number) const override {
        const agd_rules_tick tick{sizeof(agd_rules_tick), held_at(number),
                                  held_at(number) & ~held_at(number - 1)};
        call(functions_.tick, mock, &tick);

        // The one who harms or kills is in turn the player, the other body, and nobody.
        constexpr std::array<agd_entity, 3> culprits{MockWorld::the_wielder, MockWorld::the_target,
                                                     AGD_NO_ENTITY};
        const agd_entity culprit = culprits.at(number % culprits.size());
        const agd_entity victim =
            culprit == MockWorld::the_target ? MockWorld::the_wielder : MockWorld::the_target;
        if (number % 5 == 0) {
            agd_harm harm{sizeof(agd_harm), victim, culprit, 1 + number * number};
            call(functions_.harm, mock, &harm);
            mock.record += fmt::format("{}\n", harm.amount);
        }
        if (number % 10 == 0) {
            const agd_kill kill{sizeof(agd_kill),
                                victim,
                                culprit,
                                AGD_HIT_FLESH,
                                victim == MockWorld::the_target ? "imp" : "marine",
                                {60, 0, 41}};
            call(functions_.kill, mock, &kill);
        }
        if (number % 17 == 0) {
            call(functions_.pickup, mock, number % 2 == 0 ? "stimpack" : "a_thing_of_some_mod");
            call(functions_.gravity, mock,
                 static_cast<std::uint32_t>(number % 4)); // 3 is not yet defined
        }
    }

private:
    /// Each action follows the same pattern, a little later than the one before.
    [[nodiscard]] std::uint64_t held_at(int tick) const {
        ActionSet held = 0;
        for (std::size_t i = 0; i < action_count_ && tick >= 0; ++i) {
            held |= is_held_at(tick + 31 * static_cast<int>(i)) ? action_bit(i) : 0;
        }
        return held;
    }

    void call(auto function, MockWorld& mock, auto... arguments) const {
        if (function != nullptr) {
            instance_.call(function, mock.world(), arguments...);
        }
    }

    std::size_t action_count_;
    const agd_rules& functions_;
    Instance instance_;
};

} // namespace

void check_rules(PluginCheck& check) {
    const Plugin& plugin = check.plugin();
    for (const agd_action& action : plugin.actions) {
        check.expect(
            action.style != AGD_ACTION_COMMAND,
            fmt::format("the action {} is a COMMAND, which never reaches tick; make it a TRIGGER",
                        action.name));
    }
    if (plugin.functions<agd_rules>().create != nullptr &&
        !plugin.extension<agd_state>(AGD_STATE)) {
        check.note("it offers no " AGD_STATE
                   ", so what an instance keeps is lost by a load or a retry");
    }
    check_in_mock_world(
        check, {[&] { return std::make_unique<RulesRun>(check); }, "playing among", false});
    try_in_doom(check, "the rules plugin", [&](Options options) {
        std::ofstream{"arena.toml"} << arena; // The current folder is a temporary one.
        options.mode_arguments = {{"warp", "arena.toml"}};
        Engine engine{check.setup(), options};
        ActionSet own = 0;
        for (const agd_action& action : check.plugin().actions) {
            own |= engine.actions().named(action.name);
        }
        check.step("running in the game");
        for (int tick = 0; tick < 2 * ticks_in_mock_world; ++tick) {
            const char* doing = tick < ticks_in_mock_world ? "fire" : "flip";
            engine.tick(engine.actions().named(tick < 20 ? "forward" : doing) |
                        (tick >= ticks_in_mock_world && is_held_at(tick) ? own : 0));
        }
    });
}

} // namespace agd
