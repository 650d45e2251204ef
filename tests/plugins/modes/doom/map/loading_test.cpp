// Reading maps, from WADs and from text, and choosing among them.

#include "harness/map_names.hpp"
#include "harness/playground.hpp"
#include "harness/wad_builder.hpp"
#include "map/text_map.hpp"
#include "map/wad_map.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using namespace harness;
using testing::ElementsAre;
using testing::HasSubstr;

class WadMap : public testing::Test {
protected:
    Map load() {
        wad.add(scratch.write("level.wad", wad_of(lumps)));
        return read_wad_map(wad, "E1M1");
    }

    std::string refusal() {
        return error_from([&] { load(); });
    }

    MapCatalog atlas_of(std::initializer_list<std::string> names) {
        for (const std::string& name : names) {
            wad.add(scratch.write(name, wad_of(two_rooms(name))));
        }
        return {wad, {{{"training.toml", text_map("@")}}}, 2.5};
    }

    Scratch scratch;
    Lumps lumps = two_rooms("E1M1");
    Wad wad;
};

using LevelChoice = WadMap;

Map from_text(std::string_view grid, std::string_view tiles = "") {
    return read_text_map({"my.toml", text_map(grid, tiles)});
}

TEST_F(WadMap, ReadsSectorsLinesAndThings) {
    const Map map = load();
    const Sector& east = map.sectors.at(1);
    EXPECT_EQ(std::tuple(east.floor, east.ceiling, east.light, east.tag),
              std::tuple(16, 112, 160, 7));
    EXPECT_EQ(map.flats[east.floor_flat], "GROUND");

    const Line& border = map.lines.at(6);
    EXPECT_EQ(border.a, (Vec2{256, 256}));
    EXPECT_EQ(std::tuple(border.special, border.tag, border.sides[1].sector), std::tuple(88, 7, 1));
    EXPECT_EQ(border.sides[0].offset, (Vec2{8, 4}));
    EXPECT_EQ(map.walls[border.sides[0].lower], "STEP");
    EXPECT_FALSE(map.lines[0].two_sided());

    const Thing& zombie = map.things.at(1);
    EXPECT_EQ(std::tuple(zombie.position.x, zombie.angle, zombie.type), std::tuple(448, 180, 3004));
    EXPECT_FALSE(zombie.appears_at(3));
    EXPECT_TRUE(zombie.appears_at(4));
    EXPECT_TRUE(map.flaws.empty());
}

TEST_F(WadMap, LimitsLightTo255) {
    EXPECT_EQ(load().sectors.at(0).light, 255);
}

TEST_F(WadMap, LeavesOutThingsThatAreForSeveralPlayers) {
    lump_in(lumps, "THINGS") += words({100, 100, 0, 2001, 0x17});
    EXPECT_FALSE(load().things.back().appears_at(3));
}

TEST_F(WadMap, StartsAtTheLastStart) {
    lump_in(lumps, "THINGS") += words({300, 50, -90, 1, 7});
    const Thing start = load().start;
    EXPECT_EQ(start.position, (Vec2{300, 50}));
    EXPECT_EQ(normal_angle(start.angle), 270);
}

TEST_F(WadMap, GivesABlankUpperWallTheLowerTextureOrElseANeighbours) {
    lump_in(lumps, "LINEDEFS") += words({2, 5, 4, 0, 0, 2, 3});
    const Map map = load();
    const auto& [front, back] = map.lines.back().sides;
    EXPECT_EQ(map.walls[front.upper], "STEP");
    EXPECT_EQ(map.walls[back.upper], "WALL");
    EXPECT_EQ(front.middle, no_texture);
}

TEST_F(WadMap, LeavesOutAndReportsLinesThatBelongNowhere) {
    lump_in(lumps, "LINEDEFS") += words({0, 99, 0, 0, 0, 0, -1}) + words({1, 0, 0, 0, 0, 99, -1});
    const Map map = load();
    EXPECT_EQ(map.lines.size(), 7U);
    EXPECT_THAT(map.flaws, testing::Contains("lines left out for a missing vertex or sidedef: 2"));
}

TEST_F(WadMap, ClosesASectorWhoseLineHasLostEitherEnd) {
    lump_in(lumps, "LINEDEFS").replace(2, 2, words({-2}));
    lump_in(lumps, "LINEDEFS").replace(std::size_t{3} * 14, 2, words({77}));
    const Map map = load();
    EXPECT_EQ(map.lines.at(0).b, (Vec2{0, 256}));
    EXPECT_EQ(map.lines.at(3).a, (Vec2{512, 256}));
    EXPECT_THAT(map.flaws, ElementsAre(testing::ContainsRegex("missing vertex.*: 2$")));
}

TEST_F(WadMap, GivesAnyMissingSideTheSectorThatItFaces) {
    const Map whole = load();
    for (std::size_t field = 0; field < 8; ++field) {
        for (const int number : {-1, 99}) {
            if (field == 7 && number == -1) {
                continue; // which is only a line with no back
            }
            lumps = two_rooms("E1M1");
            lump_in(lumps, "LINEDEFS")
                .replace(field < 7 ? field * 14 + 10 : 6 * 14 + 12, 2, words({number}));
            wad = {};
            const Map map = load();
            ASSERT_EQ(map.lines.size(), whole.lines.size()) << field;
            for (std::size_t i = 0; i < map.lines.size(); ++i) {
                EXPECT_EQ(map.lines[i].sides[0].sector, whole.lines[i].sides[0].sector) << field;
                EXPECT_EQ(map.lines[i].sides[1].sector, whole.lines[i].sides[1].sector) << field;
            }
            EXPECT_THAT(map.flaws, ElementsAre(testing::ContainsRegex("^sides that.*: 1$")));
        }
    }
}

TEST_F(WadMap, JoinsAMissingSectorToItsNeighbour) {
    lump_in(lumps, "SECTORS").resize(26);
    const Map map = load();
    EXPECT_EQ(map.lines.size(), 7U);
    EXPECT_EQ(map.sector_at({400, 100}), 0);
    EXPECT_TRUE(map.lines.at(6).two_sided());
}

TEST_F(WadMap, FindsItsLumpsInAnyOrderAmongStrays) {
    std::ranges::reverse(lumps.begin() + 1, lumps.end());
    lumps.insert(lumps.begin() + 3, {{"CREDITS", "by us"}, {"NODES", "junk"}, {"GL_VERT", ""}});
    lumps.insert(lumps.begin() + 1, {"README", "hello"});
    EXPECT_EQ(load().things.size(), 2U);
    EXPECT_THAT(map_names(wad), ElementsAre("E1M1"));
}

TEST_F(WadMap, TakesItsIndicesForUnsigned) {
    lumps = city("E1M1", 184, 0);
    const Map map = load();
    EXPECT_GT(map.lines.size(), 65536U);
    EXPECT_EQ(map.sector_at({91.5 * 256, 91.5 * 256}), 184 * 184 - 1);
    EXPECT_TRUE(map.flaws.empty());
}

TEST_F(WadMap, IsRefusedPastEachLimit) {
    const auto repeated = [](const std::string& record, int times) {
        std::string bytes;
        for (int i = 0; i < times; ++i) {
            bytes += record;
        }
        return bytes;
    };
    const auto expect = [&](const char* lump, const std::string& more, const char* cause) {
        lumps = two_rooms("E1M1");
        lump_in(lumps, "VERTEXES") += words({-32000, -32000, 32000, 32000, -32000, 32000});
        lump_in(lumps, lump) += more;
        wad = {};
        EXPECT_THAT(refusal(),
                    testing::ContainsRegex(std::string{"level.wad: map E1M1 .*"} + cause));
    };
    expect("THINGS", std::string(500'000, '\0'), "limit of 50000 things");
    expect("SECTORS", std::string(2'600'000, '\0'), "limit of 100000 sectors");
    expect("LINEDEFS", std::string(7'000'000, '\0'), "limit of 500000 lines");
    expect("LINEDEFS", repeated(words({0, 1, 0, 0, 0, 0, -1}), 9000), "8192 lines in a square");
    expect("LINEDEFS", repeated(words({7, 8, 0, 0, 0, 0, -1}), 70), "32768 in a row");
    expect("LINEDEFS", repeated(words({6, 7, 0, 0, 0, 0, -1}), 3000), "200000000 units");
}

TEST_F(WadMap, TurnsAroundALineThatHasOnlyABack) {
    lump_in(lumps, "LINEDEFS").replace(std::size_t{3} * 14, 14, words({4, 3, 4, 0, 0, -1, 1}));
    const Map map = load();
    EXPECT_FALSE(map.lines.at(3).two_sided());
    EXPECT_EQ(map.sector_at({400, 100}), 1);
}

TEST_F(WadMap, AnAddOnsMapTakesThePlaceOfTheGames) {
    wad.add(scratch.write("game.wad", wad_of(lumps)));
    lump_in(lumps, "THINGS") = words({10, 20, 0, 1, 7});
    EXPECT_EQ(load().start.position, (Vec2{10, 20}));
    EXPECT_THAT(map_names(wad), ElementsAre("E1M1"));
}

TEST_F(WadMap, DoesNotBorrowALumpFromTheNextFile) {
    const Lumps last{lumps.back()};
    lumps.pop_back();
    wad.add(scratch.write("half.wad", wad_of(lumps)));
    lumps = last;
    EXPECT_THAT(refusal(), HasSubstr("half.wad: map E1M1 has no SECTORS"));
}

TEST_F(WadMap, StartsJustInsideIfItsStartIsOutside) {
    lump_in(lumps, "THINGS") = words({-20, 100, 0, 1, 7});
    const Map map = load();
    EXPECT_EQ(map.start.position, (Vec2{24, 128}));
    EXPECT_THAT(map.flaws, ElementsAre(HasSubstr("no player start")));
}

TEST_F(WadMap, StartsAtADeathmatchStartIfItHasNoOther) {
    lump_in(lumps, "THINGS") = words({300, 100, 0, 11, 7});
    EXPECT_EQ(load().start.position, (Vec2{300, 100}));
}

TEST_F(LevelChoice, TakesANameInAnyCaseOrANumber) {
    const MapCatalog map_catalog =
        atlas_of({"MAP07", "E2M1", "E1M1"}); // each a file, and the last leads
    EXPECT_EQ(map_catalog.resolve(""), "E1M1");
    EXPECT_EQ(map_catalog.resolve("e2m1"), "E2M1");
    EXPECT_EQ(map_catalog.resolve("2"), "E2M1");
    EXPECT_EQ(map_catalog.resolve("7"), "MAP07");
    EXPECT_EQ(map_catalog.resolve("Training"), "training");
}

TEST_F(LevelChoice, ListsTheMapsForOneThatIsNotThere) {
    EXPECT_EQ(error_from([&] { return atlas_of({"E1M2", "E1M1"}).resolve("e9m9"); }),
              "there is no map e9m9; the maps are: E1M1 E1M2 training");
}

TEST_F(LevelChoice, IsTheTrainingLevelWithNoWad) {
    const MapCatalog map_catalog = atlas_of({});
    EXPECT_EQ(map_catalog.resolve(""), "training");
    EXPECT_THAT(error_from([&] { return map_catalog.resolve("E1M1"); }),
                HasSubstr("install freedoom"));
}

TEST_F(LevelChoice, BringsTheSkyOfItsEpisode) {
    const MapCatalog map_catalog = atlas_of({"E3M1", "MAP11", "MAP12", "MAP21"});
    EXPECT_EQ(map_catalog.load(map_catalog.source_of("E3M1")).sky, "SKY3");
    EXPECT_EQ(map_catalog.load(map_catalog.source_of("MAP11")).sky, "SKY1");
    EXPECT_EQ(map_catalog.load(map_catalog.source_of("MAP12")).sky, "SKY2");
    EXPECT_EQ(map_catalog.load(map_catalog.source_of("MAP21")).sky, "SKY3");
}

TEST(TextMap, PutsNorthUpAndThingsInTheMiddleOfTheirTiles) {
    const Map map = from_text("..z\n@..");
    EXPECT_EQ(map.start.position, (Vec2{32, 32}));
    EXPECT_EQ(map.things.at(1).position, (Vec2{160, 96}));
    EXPECT_EQ(map.things.at(1).angle, 180);
}

TEST(TextMap, JoinsLikeTilesIntoOneSectorWithLongWalls) {
    const Map map = from_text("...\n.@.");
    EXPECT_EQ(map.sectors.size(), 1U);
    EXPECT_EQ(map.lines.size(), 4U);
    EXPECT_EQ(from_text("@D.#.").sectors.size(), 4U);
}

TEST(TextMap, AThingStandsOnTheTileThatItNames) {
    const Map map = from_text("@ht", "h = { floor = 40, light = 99 }\nt = { thing = 5, on = 'h' }");
    EXPECT_EQ(map.sectors.size(), 2U);
    EXPECT_EQ(map.sectors.at(map.sector_at({160, 32})).floor, 40);
}

TEST(TextMap, ADoorFacesTheRoomsOnBothSides) {
    const Map map = from_text("@D.");
    std::vector<int> behind;
    for (const Line& line : map.lines) {
        if (line.special == 1) {
            behind.push_back(line.sides[1].sector);
        }
    }
    EXPECT_EQ(behind, std::vector(2, map.sector_at({96, 32})));
}

TEST(TextMap, ErrorsNameTheFileAndTheCause) {
    const auto expect = [](const std::string& grid, const char* tiles, const char* cause) {
        EXPECT_THAT(error_from([&] { from_text(grid, tiles); }),
                    testing::AllOf(testing::StartsWith("my.toml:"), HasSubstr(cause)));
    };
    expect("@.\n.?", "", "row 2, column 2");
    expect("...", "", "no player start");
    expect("", "", "no player start");
    expect(std::string(251, '@'), "", "limit of 250");
    expect("@", "ab = {}", "single character");
    expect("@", "a = { flor = 1 }", "a.flor is not one of the keys");
    expect("@", "a = { light = 300 }", "from 0 to 255");
    expect("@", "a = { thing = 5, on = '#' }", "open floor");
    expect("@", "a = { thing = 5, on = '?' }", "open floor");
}

TEST(TextMap, AnErrorInTheLegendGivesItsLine) {
    EXPECT_THAT(
        error_from([] { read_text_map({"my.toml", "grid = '.'\n[tiles]\na = { tag = -1 }"}); }),
        testing::StartsWith("my.toml:3: a.tag"));
}

} // namespace
} // namespace doom
