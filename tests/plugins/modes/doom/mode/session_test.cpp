// The mode as a whole: which WADs it opens, and damaged files.

#include "harness/freedoom.hpp"
#include "harness/seeded.hpp"
#include "harness/snapshot.hpp"
#include "harness/wad_builder.hpp"
#include "map/wad_map.hpp"
#include "support/abi.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::HasSubstr;

class Launching : public testing::Test {
protected:
    std::string install_game() { return scratch.write("DOOM.WAD", wad_of(tiny_game(), "IWAD")); }
    std::string add_on(const std::string& map) {
        return scratch.write("addon.wad", wad_of(two_rooms(map)));
    }

    static std::string first_map(const Arguments& arguments) {
        return Playground{arguments}.world().map.name;
    }

    static std::string refusal(const Arguments& arguments) {
        return error_from([&] { first_map(arguments); });
    }

    Scratch scratch;
    ScopedVariables folders = only_wads_in(scratch.path());
};

using DamagedWad = Launching;

TEST_F(Launching, StartsTheTrainingLevelUntilThereIsAnIwad) {
    EXPECT_EQ(first_map({}), "TRAINING");
    install_game();
    EXPECT_EQ(first_map({}), "E1M1");
}

TEST_F(Launching, TakesAnIwadGivenAsAPlainFile) {
    EXPECT_EQ(first_map({{"file", scratch.write("my/own.wad", wad_of(tiny_game(), "IWAD"))}}),
              "E1M1");
}

TEST_F(Launching, PutsAnAddOnOverTheIwad) {
    install_game();
    add_on("E2M5");
    EXPECT_EQ(first_map({{"file", "addon"}, {"warp", "e2m5"}}), "E2M5");
}

TEST_F(Launching, RefusesAnAddOnWithNoIwadOrInPlaceOfOne) {
    EXPECT_THAT(refusal({{"file", add_on("E1M1")}}),
                HasSubstr("addon.wad: an add-on needs an IWAD"));
    EXPECT_THAT(refusal({{"iwad", add_on("E1M1")}}), HasSubstr("addon.wad: not a whole game"));
}

TEST_F(Launching, RefusesASkillThatDoesNotExist) {
    for (const char* skill : {"0", "6", "hard"}) {
        EXPECT_THAT(refusal({{"skill", skill}}), HasSubstr("from 1 to 5"));
    }
}

TEST_F(Launching, CheckReportsTheGoodMapsBesideABrokenOne) {
    install_game();
    Lumps broken = two_rooms("E1M2");
    broken.pop_back();
    Playground game{Arguments{{"file", scratch.write("broken.wad", wad_of(broken))}}};
    EXPECT_THAT(game.session().report(true),
                testing::AllOf(HasSubstr(R"("name":"E1M1","linedefs":7,"sectors":2,"things":2)"),
                               HasSubstr(R"("ceiling":320)"), testing::Not(HasSubstr("E1M2"))));
}

TEST(SampleWads, EachPlaysOrNamesTheFormatThatIsNotSupported) {
    REQUIRE_FREEDOOM();
    if (freedoom(2).empty() || !std::filesystem::is_directory(sample_wads())) {
        GTEST_SKIP() << "it needs both Freedoom WADs, and add-ons in AGDOOM_TEST_WADS";
    }
    for (const auto& entry : std::filesystem::directory_iterator{sample_wads()}) {
        if (entry.path().extension() != ".wad") {
            continue;
        }
        doom::Wad add_on;
        add_on.add(entry.path());
        const auto maps = doom::map_names(add_on);
        const std::string map = maps.empty() ? "MAP01" : maps.front();
        const std::string error = error_from([&] {
            Playground game{Arguments{{"iwad", freedoom(map.starts_with("MAP") ? 2 : 1)},
                                      {"file", entry.path()},
                                      {"warp", map}}};
            game.play("35 forward fire");
            EXPECT_EQ(Snapshot{game}.count(Snapshot::undrawn), 0) << entry;
        });
        const bool foreign =
            add_on.find("BEHAVIOR") != nullptr || add_on.find("TEXTMAP") != nullptr;
        EXPECT_EQ(error.empty(), !foreign) << entry << error;
        EXPECT_EQ(error.ends_with("only Doom's is supported"), foreign) << entry << error;
    }
}

TEST_F(DamagedWad, PlaysOrIsRefusedByName) {
    Lumps lumps = tiny_game();
    const std::string whole = wad_of(lumps, "IWAD");
    const auto first_of = [&](const char* name) { return whole.find(lump_in(lumps, name)); };
    // Any bytes make a valid palette or flat, so the damage goes elsewhere.
    const std::array<std::pair<std::size_t, std::size_t>, 3> spans{
        {{0, 12}, {first_of("PNAMES"), first_of("GROUND")}, {first_of("THINGS"), whole.size()}}};

    auto random = seeded(1);
    int played = 0;
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string bytes = whole;
        for (int i = 0; i <= trial % 8; ++i) {
            const auto [from, to] = spans.at(random() % 40 == 0 ? 0 : 1 + random() % 2);
            const std::array<std::uint_fast32_t, 5> values{0, 0x7F, 0x80, 0xFF, random()};
            const std::size_t place = from + random() % (to - from);
            bytes[place] = static_cast<char>(values.at(random() % values.size()));
        }
        try {
            Playground game{Arguments{
                {"iwad", scratch.write("game.wad", bytes)}, {"skill", "4"}, {"replay", ""}}};
            for (const char* script :
                 {"1", "30 forward run fire", "1 use gravity|20 turn_left boost"}) {
                game.play(script);
                ASSERT_EQ((Snapshot{game, agd::smallest_screen}.count(Snapshot::undrawn)), 0)
                    << "trial " << trial;
            }
            ++played;
        } catch (const support::Failure& failure) {
            ASSERT_THAT(failure.what(), HasSubstr("game.wad: ")) << "trial " << trial;
            ++refused;
        }
    }
    EXPECT_GT(played, 50);
    EXPECT_GT(refused, 50);
}

} // namespace
} // namespace harness
