// What was written for the first release, or by it, works in this one. See v1/README.md.

#include "base/text.hpp"
#include "harness/freedoom.hpp"
#include "harness/playground.hpp"
#include "harness/process.hpp"
#include "harness/trace.hpp"
#include "save/save.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

std::string released(const std::string& name) {
    return read_file(AGDOOM_SOURCE_DIR "/tests/abi/v1/files/" + name);
}

class Released : public testing::Test {
protected:
    Released() { home.hide_wads(); }

    /// Gives the log.
    std::string play(const std::string& script, const std::string& flags) {
        home.write("run.txt", script);
        const Outcome outcome = run(home, agd::split("--headless --script run.txt " + flags));
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.err, "");
        return home.read(".local/state/agdoom/agdoom.log");
    }

    /// Saved again at once, it must still hold every value that it held.
    static void expect_whole(Playground& game, const std::string& name) {
        json earlier = json::parse(released(name));
        std::vector<doom::Fingerprint> wads;
        for (const json& wad : earlier.at("wads")) {
            wads.push_back({wad.at("name"), wad.at("size"), wad.at("crc32")});
        }
        const auto loaded = doom::read_save(released(name), game.game().content(), wads);
        earlier.erase("checksum");
        earlier.erase("version");
        for (json& mover : earlier["level"]["movers"]) {
            // Version 1 has a door's speed with the added headroom, and later ones without it.
            mover["speed"] =
                game.world().rules.specials.action(mover["effect"].get<std::string>())->move.speed;
        }
        for (const json& change :
             json::diff(earlier, json::parse(doom::write_save(*loaded, wads)))) {
            EXPECT_EQ(change.at("op"), "add") << name << ": " << change;
        }
    }

    Home home;
};

TEST_F(Released, DoomSavesOfTextMapsLoseNothing) {
    Playground game{"@."};
    expect_whole(game, "doom_training.json");
    expect_whole(game, "doom_zoo.json");
}

TEST_F(Released, DoomSaveOfAWadLosesNothing) {
    REQUIRE_KNOWN_FREEDOOM();
    Playground game{Arguments{{"iwad", freedoom()}, {"warp", "E1M2"}}};
    expect_whole(game, "doom_e1m1.json");
}

TEST_F(Released, DoomSaveIsPlayedOnFrom) {
    home.write(".local/share/agdoom/saves/training/save_slot_1.json", released("doom_zoo.json"));
    play("200 fire", "--load 1 --trace trace");
    const json first = parse_trace(home.read("trace")).at(0);
    const json expected = {{"tick", 79},
                           {"map", "ZOO"},
                           {"gravity", "zero_g"},
                           {"weapon", "rocket_launcher"},
                           {"kills", 2}};
    for (const auto& [key, value] : expected.items()) {
        EXPECT_EQ(first.at(key), value) << key;
    }
}

/// The colosseum's own suite reads the career, and a run field by field.
TEST_F(Released, ColosseumRunIsContinued) {
    const std::string folder = ".local/share/agdoom/saves/colosseum/";
    home.write(folder + "save_slot_0.json", released("colosseum_run.json"));
    play("35", "--mode colosseum --load 0 --screenshot fight.txt");
    EXPECT_THAT(home.read("fight.txt"),
                AllOf(HasSubstr("Stage 2/"), HasSubstr("HP 72/"), HasSubstr("32 gold"),
                      HasSubstr("Naso"), HasSubstr("11/")));
    play("35\n1 next_tab", "--mode colosseum --load 0 --screenshot bag.txt");
    EXPECT_THAT(agd::lower_case(home.read("bag.txt")),
                AllOf(HasSubstr("rudis"), HasSubstr("lucky"), HasSubstr("posca")));
}

TEST_F(Released, ConfigKeepsEveryValue) {
    home.write(".config/agdoom/config.toml", released("config.toml"));
    const Outcome outcome = run(home, {"--print-config"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const auto now = agd::parse_config(outcome.out, "now");
    for (const agd::Assignment& then : agd::parse_config(released("config.toml"), "then")) {
        const auto kept = std::ranges::find(now, then.key, &agd::Assignment::key);
        if (kept != now.end()) {
            EXPECT_EQ(kept->value, then.value) << then.key;
        } else { // Only with an optional plugin that is not in this build.
            EXPECT_THAT(then.key, testing::ContainsRegex("^plugin.(music|pulse)"));
            EXPECT_THAT(outcome.out,
                        testing::Not(HasSubstr(then.key.substr(0, then.key.rfind('.')))));
        }
    }
}

TEST_F(Released, FlagsAreAllStillTaken) {
    const std::string help = run(home, {"--help"}).out;
    for (const std::string& flag : agd::split(
             "mode iwad file warp load skill nomonsters nosound seed renderer config set "
             "plugin-dir "
             "script record trace headless size screenshot check json list-plugins print-config "
             "doctor check-plugin help version")) {
        EXPECT_THAT(help, testing::ContainsRegex("--" + flag + "[ \n]"));
    }
}

TEST_F(Released, WeaponActsOnTheWorldAndIsSaved) {
    const std::string flags = "--trace trace --plugin-dir " + home.install_plugin("relics");
    home.write("room.toml", text_map(".....\n@...i\n....."));
    EXPECT_THAT(play("2 fire\n35\n1 quicksave", flags + " --warp room.toml"),
                AllOf(HasSubstr("placed 1"), HasSubstr("shot 2"), HasSubstr("nearest mass 100"),
                      HasSubstr("struck 1")));
    const json last = parse_trace(home.read("trace")).at(37);
    EXPECT_EQ(std::tuple(last.at("weapon"), last.at("ammo"), last.at("kills")),
              std::tuple("relic", 40, 1));
    EXPECT_THAT(play("1 fire", flags + " --load 1"), HasSubstr("shot 3"));
}

TEST_F(Released, BackendHearsTheMusicPlugin) {
    home.install_plugin("jukebox");
    home.write("song.mid", "MThd");
    const std::string flags =
        "--mode jukebox --set sound.backend=ear --plugin-dir " + home.install_plugin("relics");
    EXPECT_THAT(play("35", flags),
                AllOf(HasSubstr("rate 44100"), testing::Not(HasSubstr("heard"))));
    EXPECT_THAT(play("35", flags + " --set plugin.jukebox.song=song.mid"), HasSubstr("heard"));
}

} // namespace
} // namespace harness
