// Two players in one level, each with a command and a client of their own.

#include "harness/audio_spy.hpp"
#include "harness/snapshot.hpp"
#include "save/save.hpp"
#include "systems/combat/damage.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::Snapshot;
using testing::HasSubstr;
using testing::Not;

class TwoPlayers : public testing::Test {
protected:
    /// They start in corridors of their own. The second has a shotgun and an imp ahead.
    TwoPlayers() {
        Progress progress = playground.game().progress();
        progress.players.resize(2);
        Game pair{playground.game().content(), progress};
        playground.plugin_host().folder().write("saves/training/save_slot_2.json",
                                                write_save(pair, {}));
        playground.session().load(2);
    }

    void play(int ticks, std::initializer_list<Action> first,
              std::initializer_list<Action> second) {
        const auto input_of = [](std::initializer_list<Action> actions) {
            PlayerInput input{.controls = {120, 90}};
            for (const Action action : actions) {
                input.held |= bit(action);
            }
            return input;
        };
        for (; ticks > 0; --ticks) {
            game().tick(std::array{input_of(first), input_of(second)});
        }
    }

    Game& game() { return playground.game(); }
    World& world() { return playground.world(); }
    Entity player(std::size_t index) { return world().players.at(index); }
    std::string weapon_of(std::size_t index) {
        return game().level().arsenal(player(index)).in_hand()->id;
    }

    PlayerClient client_for(std::size_t index, const agd_host* host) {
        return {host,
                playground.session(),
                index,
                no_wad,
                game().content().map_catalog.graphics(),
                weapons.looks};
    }

    harness::Playground playground{"@.......X\n#########\n2s......i", "2 = { thing = 2 }"};
    Wad no_wad;
    PluginRegistry weapons{playground.plugin_host().host()};
};

TEST_F(TwoPlayers, EachFollowsTheirOwnCommandAndKeepsTheirOwnPickups) {
    const Vec3 first_start = playground.position(player(0));
    play(40, {Action::turn_left}, {Action::forward});
    EXPECT_EQ(playground.position(player(0)), first_start);
    EXPECT_GT(playground.position(player(1)).x, first_start.x + 100);
    EXPECT_GT(world().entities.get<Transform>(player(0)).angle, 45);
    EXPECT_EQ(world().entities.get<Transform>(player(1)).angle, 0);
    EXPECT_EQ(weapon_of(0), "pistol");
    EXPECT_EQ(weapon_of(1), "shotgun");
}

TEST_F(TwoPlayers, AMonsterGoesForTheOneThatItSees) {
    play(350, {}, {});
    EXPECT_EQ(world().entities.get<MonsterAI>(playground.find("imp")).target, player(1));
    EXPECT_EQ(playground.health(player(0)), 100);
    EXPECT_LT(playground.health(player(1)), 100);
}

TEST_F(TwoPlayers, ANoiseWakesAMonsterAgainstWhoeverMadeIt) {
    const Entity imp = playground.find("imp");
    world().entities.get<Transform>(imp).angle = 0;
    world().sound_targets[world().entities.get<Transform>(imp).sector] = player(0);
    play(20, {}, {});
    EXPECT_EQ(world().entities.get<MonsterAI>(imp).target, player(0));
}

TEST_F(TwoPlayers, TheDeadBlockNoOne) {
    hurt(world(), player(0), {1000});
    EXPECT_FALSE(world().entities.get<Body>(player(0)).solid);
}

TEST_F(TwoPlayers, ShareTheLevelsGravityWhichOnePaysFor) {
    play(1, {}, {Action::gravity});
    EXPECT_EQ(world().gravity_of(player(0)), Gravity::zero_g);
    EXPECT_EQ(world().gravity_of(player(1)), Gravity::zero_g);
    EXPECT_GT(world().entities.get<Stats>(player(0)).fuel,
              world().entities.get<Stats>(player(1)).fuel);
}

TEST_F(TwoPlayers, EachSeesTheirOwnViewAndMessages) {
    play(30, {}, {Action::forward});
    PlayerClient first_client = client_for(0, playground.plugin_host().host());
    PlayerClient second_client = client_for(1, playground.plugin_host().host());
    const Snapshot first{first_client};
    const Snapshot second{second_client};
    EXPECT_EQ(first.count(AGD_SURFACE_MONSTER), 0);
    EXPECT_GT(second.count(AGD_SURFACE_MONSTER), 0);
    EXPECT_THAT(second.text(), HasSubstr("A shotgun!"));
    EXPECT_THAT(second.hud(), HasSubstr("SHELLS"));
    EXPECT_THAT(first.text(), Not(HasSubstr("A shotgun!")));
    EXPECT_THAT(first.hud(), HasSubstr("BULLETS"));
}

TEST_F(TwoPlayers, EachHearsAShotFromWhereTheyStand) {
    const auto first_sound_of = [&](std::size_t index) {
        harness::AudioSpy spy{playground.plugin_host().host()};
        client_for(index, spy.host()).play_sounds();
        return spy.voices.at(0);
    };
    world().entities.destroy(playground.find("imp"));
    play(20, {}, {});
    for (int tick = 0; tick < 20 && world().sounds.empty(); ++tick) {
        play(1, {}, {Action::fire});
    }
    EXPECT_GT(first_sound_of(0).right, 2 * first_sound_of(0).left);
    EXPECT_EQ(first_sound_of(1).right, first_sound_of(1).left);
}

TEST_F(TwoPlayers, TheLevelGoesOnWhileOneLives) {
    hurt(world(), player(0), {1000});
    play(5, {}, {});
    EXPECT_EQ(game().phase(), Game::Phase::playing);
    hurt(world(), player(1), {1000});
    play(40, {}, {});
    EXPECT_EQ(game().phase(), Game::Phase::dead);
    play(1, {}, {Action::use});
    EXPECT_EQ(playground.health(player(0)), 100);
    EXPECT_EQ(playground.health(player(1)), 100);
}

TEST_F(TwoPlayers, EachCarriesTheirOwnWeaponsThroughAnExit) {
    play(40, {}, {Action::forward});
    world().exit = Exit::normal;
    play(40, {}, {});
    play(1, {Action::use}, {});
    ASSERT_EQ(game().levels_started(), 1);
    EXPECT_EQ(weapon_of(0), "pistol");
    EXPECT_EQ(weapon_of(1), "shotgun");
}

TEST_F(TwoPlayers, AreSavedAndLoadedWhole) {
    play(60, {Action::boost, Action::fire}, {Action::forward, Action::fire});
    const auto loaded = read_save(write_save(game(), {}), game().content(), {});
    ASSERT_EQ(loaded->level().world().players, world().players);
    for (int tick = 0; tick < 100; ++tick) {
        const std::array inputs{PlayerInput{bit(Action::forward)}, PlayerInput{bit(Action::fire)}};
        game().tick(inputs);
        loaded->tick(inputs);
    }
    EXPECT_TRUE(write_save(*loaded, {}) == write_save(game(), {}));
    EXPECT_EQ(loaded->level().arsenal(player(1)).in_hand()->id, "shotgun");
}

} // namespace
} // namespace doom
