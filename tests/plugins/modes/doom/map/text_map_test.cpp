// What a text map can say beyond its rooms: angles, named specials and things, and its own facts.

#include "harness/snapshot.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using harness::Playground;
using testing::HasSubstr;

TEST(TextMaps, ARunOfSlashesIsOneAngledWall) {
    Playground game{"  /..\\\n /....\\\n/.@/\\..\\\n\\..\\/../"};
    const Map& map = game.world().map;
    EXPECT_EQ(map.sectors.size(), 1);
    EXPECT_EQ(std::ranges::count_if(map.lines,
                                    [](const Line& line) {
                                        return line.length > 270 && line.a.x != line.b.x &&
                                               line.a.y != line.b.y;
                                    }),
              2);
    EXPECT_EQ(map.sector_at({10, 120}), no_sector);
    EXPECT_EQ(map.sector_at({54, 74}), 0);
    EXPECT_EQ(map.sector_at({256, 64}), no_sector) << "the pillar";
}

TEST(TextMaps, ASlashMayPartTwoFloors) {
    Playground game{"aa/.\na/.@", "a = { floor = 16 }"};
    EXPECT_EQ(game.sector_at({74, 54}).floor, 16);
    EXPECT_EQ(game.sector_at({118, 10}).floor, 0);
}

TEST(TextMaps, ASlashThatTheLegendDefinesIsATile) {
    Playground game{"@/", "'/' = { floor = 8 }"};
    EXPECT_EQ(game.sector_at({74, 54}).floor, 8);
    EXPECT_EQ(game.sector_at({118, 10}).floor, 8);
}

TEST(TextMaps, HaveLiftsTeleportsAndSecretsByName) {
    Playground game{"@LaT#t", R"(a = { floor = 40 }
L = { floor = 40, special = "lift:DR" }
T = { floor = 40, special = "teleport:WR", target = 3 }
"3" = { tag = 3, secret = true }
t = { thing = "teleport_spot", on = "3" })"};
    game.play("1 use|25|9 forward|140");
    EXPECT_EQ(game.position().z, 40);
    game.play("30 forward");
    EXPECT_GT(game.position().x, 320);
    EXPECT_EQ(game.world().level_stats.secrets.found, 1);
}

TEST(TextMaps, PlaceThingsBySkill) {
    std::string counts;
    for (const char* skill : {"1", "2", "3", "4", "5"}) {
        Playground game{
            "@#ehh",
            "e = { thing = 'imp', skills = [1, 2] }\nh = { like = 'e', skills = '2, 4-5' }",
            {{"skill", skill}}};
        counts += std::to_string(game.world().level_stats.kills.total);
    }
    EXPECT_EQ(counts, "13022");
}

TEST(TextMaps, LeadToTheFileBesideThemWithTheirTitleParAndStory) {
    const harness::Scratch scratch;
    scratch.write("Dome.toml", "name = 'dome'\ntitle = 'The Dome'\n" + harness::text_map("@"));
    Playground game{
        {{"warp",
          scratch.write("a.toml",
                        "title = 'First'\npar = '1:05'\nnext = 'dome'\nstory = 'Onward.'\n" +
                            harness::text_map("@X"))}}};
    game.play("1 use|40");
    EXPECT_THAT(harness::Snapshot{game}.text(),
                testing::AllOf(HasSubstr("First"), HasSubstr("1:05"), HasSubstr("The Dome")));
    game.play("1 use|300");
    EXPECT_THAT(harness::Snapshot{game}.text(), HasSubstr("Onward."));
    game.play("1 use|1");
    EXPECT_EQ(game.world().map.name, "DOME");
}

TEST(TextMaps, SayWhereAMistakeIs) {
    for (const auto& [tile, complaint] :
         {std::pair{"a = { thing = 'wasp' }", "a.thing is 'wasp'"},
          {"a = { special = 'dor:DR' }", "a.special must be an effect"},
          {"a = { special = 'door' }", "with a trigger"},
          {"a = { gravity = 'up' }", "one of: normal zero_g inverted"},
          {"a = { thing = 1, skills = '0-9' }", "from 1 to 5"},
          {"a = { on_floor.bounce = 1 }", "bounce is not one of the keys"},
          {"[events.a]\nspawns = 'none'", "must be the group of some thing"}}) {
        EXPECT_THAT(
            harness::error_from([&] { const Playground game{"@", tile}; }),
            testing::AllOf(testing::ContainsRegex("map.toml:1[78]: "), HasSubstr(complaint)));
    }
}

} // namespace
} // namespace doom
