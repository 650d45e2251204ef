// What release 1.1 wrote opens in this one. See v1_1/README.md.

#include "base/text.hpp"
#include "config/assignments.hpp"
#include "harness/freedoom.hpp"
#include "harness/process.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace harness {
namespace {

using nlohmann::json;

class ReleaseOneOne : public testing::Test {
protected:
    static std::string fixture(const std::string& name) {
        return read_file(AGDOOM_SOURCE_DIR "/tests/abi/v1_1/" + name);
    }

    /// Gives the last frame.
    std::string play(const std::string& script, const std::string& flags) {
        home.write("run.txt", script);
        const Outcome outcome =
            run(home, agd::split("--headless --script run.txt --screenshot end.txt --trace trace " +
                                 flags));
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.err, "");
        return home.read("end.txt");
    }

    /// The first tick after loading finds the player and the level as they were saved.
    void expect_goes_on(const std::string& name, const std::string& game,
                        const std::string& flags) {
        const json saved = json::parse(fixture(name));
        home.write(".local/share/agdoom/saves/" + game + "/save_slot_2.json", fixture(name));
        play("1 quicksave\n70", flags + " --load 2");
        const json again =
            json::parse(home.read(".local/share/agdoom/saves/" + game + "/save_slot_1.json"));
        EXPECT_EQ(again["game"]["level"], saved["game"]["level"]);
        EXPECT_NEAR(again["level"]["tick"].get<int>(), saved["level"]["tick"].get<int>(), 1);
        for (const char* component : {"stats", "mind"}) {
            EXPECT_EQ(again["level"]["entities"][component].size(),
                      saved["level"]["entities"].at(component).size())
                << name;
        }
    }

    Home home;
};

TEST_F(ReleaseOneOne, ASaveOfTheEpisodeGoesOn) {
    home.hide_wads();
    expect_goes_on("doom_ag5.json", "training", "");
}

TEST_F(ReleaseOneOne, SavesOfAWadGoOnWithAPatchAndWithout) {
    REQUIRE_KNOWN_FREEDOOM();
    expect_goes_on("doom_e1m1.json", "freedoom1", "--iwad freedoom1.wad");
    expect_goes_on("doom_patched.json", "freedoom1",
                   "--iwad freedoom1.wad --deh " +
                       home.write("rockets.deh", fixture("rockets.deh")));
}

TEST_F(ReleaseOneOne, TheColosseumsRunAndCareerGoOn) {
    home.write(".local/share/agdoom/saves/colosseum/save_slot_0.json",
               fixture("colosseum_run.json"));
    home.write(".local/share/agdoom/saves/colosseum/save_slot_1.json",
               fixture("colosseum_career.json"));
    const std::string flags = "--mode colosseum --load 0";
    EXPECT_THAT(play("35", flags),
                testing::AllOf(testing::HasSubstr("Stage 24/"), testing::HasSubstr("Favour 8"),
                               testing::HasSubstr("171/"), testing::HasSubstr("All In")));
    EXPECT_THAT(play("1 next_tab", flags), testing::HasSubstr("Fish Hook"));
    EXPECT_THAT(play("1 bestiary", flags), testing::HasSubstr("Gash > Counter"));
}

TEST_F(ReleaseOneOne, TheConfigKeepsEveryValue) {
    home.write(".config/agdoom/config.toml", fixture("config.toml"));
    const Outcome outcome = run(home, {"--print-config"});
    const auto now = agd::parse_config(outcome.out, "now");
    for (const agd::Assignment& then : agd::parse_config(fixture("config.toml"), "then")) {
        const auto kept = std::ranges::find(now, then.key, &agd::Assignment::key);
        if (kept != now.end()) {
            EXPECT_EQ(kept->value, then.value) << then.key;
        } else { // Only with an optional plugin that is not in this build.
            EXPECT_THAT(then.key, testing::ContainsRegex("^plugin.(music|pulse)"));
        }
    }
}

} // namespace
} // namespace harness
