// What a rules plugin hears, and what it can do through the world table.

#include "harness/playground.hpp"
#include "save/save.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using testing::ElementsAre;
using Table = const agd_world*;

/// A game with two copies of a plugin whose hooks the test sets.
class RulesPlugins : public testing::Test {
public:
    std::function<void(Table, const agd_rules_tick&)> on_tick = [](Table, const agd_rules_tick&) {};
    std::function<void(Table, agd_harm&)> on_harm = [](Table, agd_harm&) {};
    std::function<void(Table, const agd_kill&)> on_kill = [](Table, const agd_kill&) {};
    std::vector<std::string> heard;

protected:
    void start(std::string_view grid, std::size_t copies = 1) {
        static RulesPlugins* current = nullptr;
        current = this;
        static const agd_rules table{
            .size = sizeof table,
            .create = [](const agd_host*) -> void* { return current; },
            .destroy = [](void*) {},
            .enter_level = [](void*, Table, const char* level,
                              std::uint32_t) { current->heard.emplace_back(level); },
            .tick = [](void*, Table world,
                       const agd_rules_tick* tick) { current->on_tick(world, *tick); },
            .harm = [](void*, Table world, agd_harm* harm) { current->on_harm(world, *harm); },
            .kill = [](void*, Table world,
                       const agd_kill* kill) { current->on_kill(world, *kill); },
            .pickup = [](void*, Table, const char* name) { current->heard.emplace_back(name); },
            .gravity =
                [](void*, Table, std::uint32_t gravity) {
                    current->heard.push_back(std::to_string(gravity));
                },
        };
        stage = std::make_unique<harness::Playground>(
            grid, "o = { gravity = 'zero_g' }\nG = { solid = true, special = 'exit:G1' }");
        const agd_host* host = stage->plugin_host().host();
        agd_descriptor descriptor = stage->plugin_host().plugin("null").descriptor;
        for (std::size_t i = 0; i < copies; ++i) {
            descriptor.id = i == 0 ? "first" : "second";
            plugins.push_back({{host, descriptor, host, "rules plugin"},
                               &table,
                               {{"other", "", 0}, {"own", "", own_bit}}});
        }
        Content content = stage->game().content();
        content.rules_plugins = plugins;
        game = std::make_unique<Game>(content, stage->game().progress());
    }

    void play(int ticks, std::uint64_t held = 0) const {
        for (; ticks > 0; --ticks) {
            game->tick(std::array{PlayerInput{held}});
        }
    }

    /// Runs the call in the next tick.
    void once(const std::function<void(Table)>& call) {
        on_tick = [&](Table world, const agd_rules_tick&) { call(world); };
        play(1);
        on_tick = [](Table, const agd_rules_tick&) {};
    }

    [[nodiscard]] World& world() const { return game->level().world(); }
    [[nodiscard]] Stats& stats() const {
        return world().entities.get<Stats>(world().players.front());
    }

    static constexpr std::uint64_t own_bit = std::uint64_t{1} << 50U;
    std::unique_ptr<harness::Playground> stage;
    std::vector<RulesPlugin> plugins;
    std::unique_ptr<Game> game;
};

TEST_F(RulesPlugins, HearOfTheLevelPickupsAndGravityButNotOfALoad) {
    start("@sooo");
    play(30, bit(Action::forward));
    game = read_save(write_save(*game, {}), game->content(), {});
    EXPECT_THAT(heard, ElementsAre("TEXT", "shotgun", "1"));
}

TEST_F(RulesPlugins, GetTheirOwnKeysEvenAcrossALoad) {
    start("@");
    std::vector<std::pair<int, int>> ticks;
    on_tick = [&](Table, const agd_rules_tick& tick) {
        ticks.emplace_back(tick.held, tick.pressed);
    };
    play(1, own_bit);
    game = read_save(write_save(*game, {}), game->content(), {});
    play(1, own_bit);
    play(1, bit(Action::fire));
    EXPECT_THAT(ticks, ElementsAre(std::pair{2, 2}, std::pair{2, 0}, std::pair{0, 0}));
}

TEST_F(RulesPlugins, EachChangeHarmInTurnAndHarmWithinIsNotReported) {
    start("@", 2);
    on_harm = [](Table world, agd_harm& harm) {
        harm.amount /= 2;
        world->damage(world, harm.target, 1);
    };
    int calls = 0;
    once([&](Table world) { world->damage(world, world->wielder, ++calls == 1 ? 40 : 0); });
    EXPECT_EQ(stats().hp, 100 - 10 - 2);
}

TEST_F(RulesPlugins, CanHealOnAKill) {
    start("@.z");
    stats().hp = 50;
    on_harm = [](Table world, agd_harm& harm) {
        harm.amount = harm.target == world->wielder ? 0 : harm.amount;
    };
    on_kill = [&](Table world, const agd_kill& kill) {
        heard.emplace_back(kill.name);
        EXPECT_EQ(kill.killer, world->wielder);
        world->set_stat(world, kill.killer, "health",
                        world->stat(world, kill.killer, "health") + 15);
    };
    play(200, bit(Action::fire));
    EXPECT_EQ(stats().hp, 65);
    EXPECT_THAT(heard, ElementsAre("TEXT", "zombieman"));
}

TEST_F(RulesPlugins, SetStatsWithinTheirLimits) {
    start("@");
    once([](Table world) {
        for (const auto& [name, value] : {std::pair{"health", -5.0},
                                          {"armor", 250.0},
                                          {"fuel", 1e9},
                                          {"shells", 1e9},
                                          {"bullets", NAN}}) {
            EXPECT_TRUE(world->set_stat(world, world->wielder, name, value));
        }
        EXPECT_FALSE(world->set_stat(world, world->wielder, "mana", 1));
        EXPECT_FALSE(world->set_stat(world, 12345, "health", 1));
        EXPECT_EQ(world->stat_limit(world, world->wielder, "shells"), 50);
    });
    EXPECT_EQ(stats().hp, 1);
    EXPECT_EQ(stats().armor, 250);
    EXPECT_EQ(stats().fuel, 100);
    EXPECT_THAT(stats().ammo, ElementsAre(0, 50, 0, 0));
    EXPECT_THAT(stage->plugin_host().log().warnings(),
                testing::Contains(testing::HasSubstr("asks for 'mana'")));
}

TEST_F(RulesPlugins, SetVelocityAndGravity) {
    start("@.......");
    once([](Table world) {
        world->set_gravity(world, AGD_GRAVITY_ZERO);
        world->set_velocity(world, world->wielder, {100, 0, 0});
    });
    once([](Table world) {
        EXPECT_EQ(world->gravity(world, world->wielder), AGD_GRAVITY_ZERO);
        EXPECT_NEAR(world->velocity(world, world->wielder).x, 99, 0.1);
    });
}

TEST_F(RulesPlugins, SpawnOnlyWhereThereIsRoom) {
    start("@...");
    once([](Table world) {
        EXPECT_NE(world->spawn(world, "imp", {160, 32, 0}, 0), AGD_NO_ENTITY);
        EXPECT_EQ(world->spawn(world, "imp", world->eye, 0), AGD_NO_ENTITY);
        EXPECT_EQ(world->spawn(world, "clip", {-99, 0, 0}, 0), AGD_NO_ENTITY);
        EXPECT_EQ(world->spawn(world, "marine", {224, 32, 0}, 0), AGD_NO_ENTITY);
        world->spawn(world, "clip", {32, 32, 200}, 0);
    });
    play(50);
    EXPECT_EQ(world().level_stats.kills.total, 1);
    EXPECT_THAT(heard, ElementsAre("TEXT", "clip")) << "it falls onto the player";
    EXPECT_NO_THROW(read_save(write_save(*game, {}), game->content(), {}));
}

TEST_F(RulesPlugins, ThatAnswerEachKillWithAnotherCannotHangTheGame) {
    start("@.z.....");
    int kills = 0;
    on_kill = [&](Table world, const agd_kill&) {
        ++kills;
        world->damage(world, world->spawn(world, "imp", {400, 32, 0}, 0), 1000);
    };
    once([&](Table world) { on_kill(world, {}); });
    EXPECT_THAT(kills, testing::AllOf(testing::Gt(2), testing::Lt(20)));
}

TEST_F(RulesPlugins, ProbeWithoutSettingAnythingOff) {
    start("@.G");
    agd_hit hit{};
    hit.size = sizeof hit;
    once([&](Table world) { world->probe(world, world->eye, world->facing, 500, &hit); });
    EXPECT_EQ(hit.kind, AGD_HIT_WALL);
    EXPECT_EQ(world().exit, Exit::none);
    once([&](Table world) { world->trace(world, world->eye, world->facing, 500, &hit); });
    EXPECT_EQ(world().exit, Exit::normal);
}

} // namespace
} // namespace doom
