// The examples do what their comments say, and a weapon from outside can take a stock one's place.

#include "base/text.hpp"
#include "harness/freedoom.hpp"
#include "harness/process.hpp"
#include "harness/trace.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::HasSubstr;
using testing::Not;

class Examples : public testing::Test {
protected:
    Examples() { home.hide_wads(); }

    /// Gives the last frame.
    std::string play(const std::string& plugin, const std::string& script,
                     const std::string& flags) {
        home.write("run.txt", script);
        const Outcome outcome =
            run(home, agd::split("--headless --script run.txt --screenshot shot.txt --plugin-dir " +
                                 home.install_plugin(plugin) + ' ' + flags));
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return home.read("shot.txt");
    }

    /// With the nailgun installed. Gives the last tick.
    nlohmann::json fight(const std::string& script, const std::string& flags = "") {
        play("nailgun", script, "--trace trace " + flags);
        const auto ticks = parse_trace(home.read("trace"));
        return ticks.at(ticks.size() - 1);
    }

    Home home;
};

TEST_F(Examples, RendererDrawsInTheColourOfItsOption) {
    play("stripes", "1", "--renderer stripes --screenshot green.ans");
    play("stripes", "1",
         "--renderer stripes --screenshot amber.ans --set plugin.stripes.phosphor=amber");
    EXPECT_THAT(home.read("green.ans"), HasSubstr("▀"));
    EXPECT_NE(home.read("green.ans"), home.read("amber.ans"));
}

TEST_F(Examples, BackendWritesASecondOfTheMixForASecondOfPlay) {
    play("raw", "35", "--set sound.backend=raw");
    EXPECT_EQ(home.read("agdoom.raw").size(), 44100 * 4);
}

TEST_F(Examples, RulesPayForKillsAndKeepTheirCoinsInASave) {
    home.write("room.toml",
               "grid = '@.zzz'\n[tiles]\n'.' = {}\n'@' = { thing = 1 }\nz = { thing = 3001 }");
    EXPECT_THAT(play("bounty", "500 fire\n1 quicksave", "--warp room.toml --skill 1"),
                HasSubstr("Coins: 3"));
    EXPECT_THAT(play("bounty", "1", "--load quick"), HasSubstr("Coins: 3"));
    EXPECT_THAT(play("bounty", "1 buy_health", "--load quick"), HasSubstr("Coins: 0"));
    const Outcome without =
        run(home, {"--headless", "--load", "quick", "--screenshot", "shot.txt"});
    EXPECT_THAT(without.err, HasSubstr("made with the plugin bounty"));
    EXPECT_THAT(home.read("shot.txt"), Not(HasSubstr("Coins")));
}

TEST_F(Examples, RulesForgetWhatWasWonInALifeThatIsRetried) {
    home.write("room.toml", "grid = '@z%'\n[tiles]\n'.' = {}\n'@' = { thing = 1 }\nz = { thing = "
                            "3004 }\n'%' = { on_floor.damage = 999 }");
    const std::string fight = "300 fire\n";
    EXPECT_THAT(play("bounty", fight, "room.toml --skill 1"), HasSubstr("Coins: 1"));
    EXPECT_THAT(play("bounty", fight + "70 forward\n60\n1 use\n2", "room.toml --skill 1"),
                HasSubstr("Coins: 0"));
}

TEST_F(Examples, FilterWorksOnAnyRendererAndKeepsToItsGlyphs) {
    home.write("room.toml",
               "grid = '@.z'\n[tiles]\n'.' = {}\n'@' = { thing = 1 }\nz = { thing = 3004 }");
    for (const std::string renderer : {"gritty", "pixel", "ascii"}) {
        const std::string flags = "--warp room.toml --screenshot shot.ans --renderer " + renderer;
        play("vignette", "1", flags + " --set plugins.disabled=vignette");
        const std::string plain = home.read("shot.ans");
        play("vignette", "1", flags);
        EXPECT_NE(home.read("shot.ans"), plain) << renderer;
    }
    EXPECT_TRUE(std::ranges::all_of(home.read("shot.ans"), isascii));
}

TEST_F(Examples, ModeIsSteeredByAScript) {
    const std::string shot = play("snake", "1 east\n20", "--mode snake");
    EXPECT_THAT(shot, HasSubstr("Length 3"));
    EXPECT_THAT(shot, HasSubstr("[][][]"));
    EXPECT_THAT(play("snake", "21", "--mode snake"), Not(HasSubstr("[][]")));
}

TEST_F(Examples, WeaponIsPickedUpAndFired) {
    const std::string fetch = "4 turn_left\n22 forward\n35\n";
    const nlohmann::json armed = fight(fetch);
    EXPECT_EQ(armed.at("weapon"), "nailgun");
    EXPECT_EQ(armed.at("ammo"), 90);
    EXPECT_EQ(fight(fetch + "60 fire").at("ammo"), 80);
}

TEST_F(Examples, WeaponReplacesOneThatIsCarriedAtTheStart) {
    EXPECT_EQ(fight("1").at("weapon"), "pistol");
    const std::string flags = "--set plugin.nailgun.replaces=Pistol";
    EXPECT_EQ(fight("1", flags).at("weapon"), "nailgun");
    EXPECT_EQ(fight("1 weapon1\n35\n1 weapon4\n35", flags).at("weapon"), "fist");
    EXPECT_EQ(fight("1 weapon1\n35\n1 weapon2\n35", flags).at("weapon"), "nailgun");
}

TEST_F(Examples, WeaponIsFoundWhereTheOneItReplacesWouldBe) {
    home.write("room.toml", R"(name = "room"
grid = "\n#####\n#@s.#\n#####"
tiles."#" = { solid = true }
tiles."." = {}
tiles."@" = { thing = 1 }
tiles."s" = { thing = 2001 })");
    const std::string walk = "35 forward\n35";
    EXPECT_EQ(fight(walk, "--warp room.toml --set plugins.disabled=nailgun").at("weapon"),
              "shotgun");
    const nlohmann::json last =
        fight(walk, "--warp room.toml --set plugin.nailgun.replaces=shotgun");
    EXPECT_EQ(last.at("weapon"), "nailgun");
    EXPECT_EQ(last.at("ammo"), 90) << "the pickup must hold the new weapon's rounds";
}

TEST_F(Examples, WeaponIsLaidDownWhereTheOneItReplacesWouldLayItself) {
    REQUIRE_FREEDOOM();
    const nlohmann::json last = fight(
        "4 turn_left\n22 forward\n35\n1 weapon2\n35",
        "--warp E1M1 --nomonsters --set plugin.nailgun.replaces=gravity_gun --iwad " + freedoom());
    EXPECT_EQ(last.at("weapon"), "nailgun");
}

TEST_F(Examples, SaveWithAStockWeaponOpensWithItsReplacement) {
    ASSERT_EQ(fight("3 fire\n1 quicksave").at("weapon"), "pistol");
    const nlohmann::json last = fight("60 fire", "--load 1 --set plugin.nailgun.replaces=pistol");
    EXPECT_EQ(last.at("weapon"), "nailgun");
    EXPECT_LE(last.at("ammo"), 40);
}

TEST_F(Examples, ReplacingNoSuchWeaponIsExplained) {
    for (const std::string id : {"banana", "nailgun"}) {
        const Outcome outcome = run(home, {"--plugin-dir", home.install_plugin("nailgun"),
                                           "--check", "--set", "plugin.nailgun.replaces=" + id});
        EXPECT_THAT(outcome.out, HasSubstr("the weapon nailgun cannot replace '" + id));
    }
}

} // namespace
} // namespace harness
