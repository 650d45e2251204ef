// Maps in UDMF and in Hexen's format, and maps whose textures are missing or are their own.

#include "harness/menu_keys.hpp"
#include "harness/process.hpp"
#include "harness/snapshot.hpp"
#include "harness/wad_builder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace doom {
namespace {

using namespace harness;
using testing::Contains;
using testing::ContainsRegex;
using testing::HasSubstr;

class AddOnMap : public testing::Test {
protected:
    Playground& play(const Lumps& lumps) {
        game = std::make_unique<Playground>(
            Arguments{{"iwad", scratch.write("game.wad", wad_of(tiny_game(), "IWAD"))},
                      {"wad", scratch.write("map.wad", wad_of(lumps))}});
        return *game;
    }

    Playground& play_udmf(const std::string& text) {
        return play({{"E1M1", ""}, {"TEXTMAP", text}, {"ZNODES", "XGLN"}, {"ENDMAP", ""}});
    }

    Map& map() { return game->world().map; }

    Scratch scratch;
    std::unique_ptr<Playground> game;
};

/// A room, and a shut door to its east.
std::string udmf_room(std::string_view space, std::string_view on_the_door) {
    std::string text = fmt::format(R"(// made by hand
NameSpace = "{}";
thing {{ x = 200.5; y = +128; type = 1; }} /* a comment; with {{ marks */
THING {{ x = 64; y = 64.0e0; angle = 90; type = 3004; skill3 = TRUE; single = true; ambush = true; }}
thing {{ x = 64; y = 192; type = 3004; skill3 = true; coop = true; }}
sector {{ heightceiling = 0x80; texturefloor = "ground"; textureceiling = "GROUND"; user_a = "\";"; }}
sector {{ texturefloor = "GROUND"; textureceiling = "GROUND"; lightlevel = 96; id = 7; }}
sidedef {{ sector = 0; texturemiddle = "WALL"; offsetx = -8; }}
sidedef {{ sector = 1; texturemiddle = "WALL"; }}
sidedef {{ sector = 0; texturetop = "WALL"; }}
sidedef {{ sector = 1; }}
linedef {{ v1 = 2; v2 = 5; sidefront = 2; sideback = 3; dontpegtop = true; {} }}
fog {{ density = 3; }}
)",
                                   space, on_the_door);
    for (const auto& [x, y] :
         {std::pair{0, 0}, {0, 256}, {256, 256}, {272, 256}, {272, 0}, {256, 0}}) {
        text += fmt::format("vertex{{x={};y={};}}\r\n", x, y);
    }
    for (int i = 0; i < 6; ++i) {
        text += fmt::format("linedef {{ v1 = {}; v2 = {}; sidefront = {}; blocking = true; }}\n", i,
                            (i + 1) % 6, i >= 2 && i <= 4 ? 1 : 0);
    }
    return "\xEF\xBB\xBF" + text + '\0';
}

TEST_F(AddOnMap, UdmfIsReadAsEditorsAndPeopleWriteIt) {
    play_udmf(udmf_room("Doom", ""));
    EXPECT_THAT(map().flaws, testing::IsEmpty());
    EXPECT_EQ(map().start.position, (Vec2{200.5, 128}));
    EXPECT_EQ(std::tuple(map().sectors[0].drawn_ceiling(), map().sectors[0].light,
                         map().sectors[1].light),
              std::tuple(128, 160, 96));
    EXPECT_EQ(map().lines[0].flags, Line::upper_unpegged);
    EXPECT_EQ(map().lines[1].sides[0].offset.x, -8);
    EXPECT_EQ(game->world().level_stats.kills.total, 1) << "the other is not for a lone player";
    EXPECT_TRUE(game->world().entities.get<MonsterAI>(game->find("zombieman")).ambush);
}

TEST_F(AddOnMap, UdmfInDoomsNamespaceRunsItsSpecials) {
    for (const char* door :
         {"special = 1;", "special = 103; arg0 = 7;", "special = 103; id = 7;"}) {
        play_udmf(udmf_room("doom", door));
        EXPECT_EQ(map().sectors[1].ceiling, 0);
        game->play("1 use|70");
        EXPECT_EQ(map().sectors[1].ceiling, 316) << door;
        EXPECT_THAT(words_on_screen(*game), testing::Not(HasSubstr("explore")));
    }
}

TEST_F(AddOnMap, UdmfInZdoomsNamespaceOpensForExploringWithItsDoorsOpen) {
    play_udmf(udmf_room("zdoom", "special = 11; arg0 = 7;")); // which in Doom is the exit
    EXPECT_GT(map().sectors[1].ceiling, 120);
    EXPECT_THAT(map().flaws, Contains(ContainsRegex("zdoom namespace.*scripts do not run")));
    game->play("1 use|5");
    EXPECT_EQ(game->world().exit, Exit::none);
    EXPECT_THAT(words_on_screen(*game), HasSubstr("its specials and scripts do not run"));
}

TEST_F(AddOnMap, BrokenUdmfIsRefusedWithItsLine) {
    const auto expect = [&](const std::string& text, const std::string& cause) {
        EXPECT_THAT(
            error_from([&] { play_udmf("namespace = \"doom\";\n" + text); }),
            ContainsRegex("map.wad: map E1M1 has " + cause + ".*, in line 2 of its TEXTMAP"));
    };
    expect("thing { x = 1 }", "no ; after a value");
    expect("thing { x 1; }", "no = after a name");
    expect("thing { x = 1;", "its end where a name belongs");
    expect("thing { x = \"1; }", "a quote that is never closed");
    expect("a { b { c { } } }", "a block in a block");
    std::string keys;
    for (int i = 0; i <= 1000; ++i) {
        keys += "x = 1;";
    }
    expect("thing {" + keys + "}", "a block of over the limit of 1000 keys");
}

TEST_F(AddOnMap, HexensFormatOpensForExploringWithItsDoorsOpen) {
    Lumps lumps = two_rooms("E1M1");
    const std::string doom_lines = std::exchange(lump_in(lumps, "LINEDEFS"), "");
    for (std::size_t at = 0; at < doom_lines.size(); at += 14) {
        const int special = at == std::size_t{6} * 14 ? 12 : 0;
        lump_in(lumps, "LINEDEFS") +=
            doom_lines.substr(at, 6) + words({special, 0, 0}) + doom_lines.substr(at + 10, 4);
    }
    lump_in(lumps, "THINGS") = words({0, 64, 100, 0, 90, 1, 0x7E7, 0, 0, 0}) +
                               words({0, 32, 32, 0, 0, 1, 0x7E7, 0x100, 0, 0}) +
                               words({5, 200, 200, 0, 0, 3004, 0x107, 0, 0, 0}) +
                               words({0, 200, 100, 0, 0, 3004, 0x607, 0, 0, 0});
    lump_in(lumps, "SECTORS").replace(26 + 2, 2, words({16}));
    lumps.emplace_back("BEHAVIOR", "ACS");
    play(lumps);
    EXPECT_EQ(std::pair(map().start.position, map().start.angle), std::pair(Vec2{64, 100}, 90.0));
    EXPECT_EQ(game->world().level_stats.kills.total, 1);
    EXPECT_EQ(map().sectors[1].drawn_ceiling(), 124);
    EXPECT_THAT(map().flaws, Contains(HasSubstr("in the Hexen format")));
    EXPECT_THAT(words_on_screen(*game), HasSubstr("you can only explore it"));
}

TEST_F(AddOnMap, AMissingTextureGivesWayToALikeOneAndAMissingGrateToNothing) {
    Lumps lumps = two_rooms("E1M1");
    lump_in(lumps, "SIDEDEFS").replace(20, 8, lump_name("WALL99"));
    lump_in(lumps, "SIDEDEFS").replace(3 * 30 + 20, 8, lump_name("WALLBARS"));
    lump_in(lumps, "SECTORS").replace(4, 8, lump_name("GROUND2"));
    play(lumps);
    EXPECT_EQ(map().walls[map().lines[0].sides[0].middle], "WALL");
    EXPECT_EQ(map().lines[6].sides[1].middle, no_texture);
    EXPECT_THAT(map().flaws,
                testing::ElementsAre(ContainsRegex("textures.*: STEP WALL99 WALLBARS$"),
                                     ContainsRegex("flats.*: GROUND2$")));
    const std::vector<agd_color> mended = Snapshot{*game}.colors();
    EXPECT_EQ(mended, Snapshot{play(two_rooms("E1M1"))}.colors());
}

TEST_F(AddOnMap, ItsOwnAnimationRunsAtItsOwnSpeed) {
    Lumps lumps = two_rooms("E1M1");
    lumps.insert(lumps.end(), {{"FF_START", ""},
                               {"GROUND", std::string(4096, '\x10')},
                               {"GLOW", std::string(4096, '\xF0')},
                               {"FF_END", ""},
                               {"ANIMATED", '\0' + lump_name("GLOW") + '\0' + lump_name("GROUND") +
                                                '\0' + words({3, 0})}});
    play(lumps);
    std::string reds;
    for (int tick = 0; tick < 9; ++tick, game->tick(0)) {
        const Snapshot view{*game};
        const agd_color floor = view.colors().at(view.at(0.5, 0.95));
        reds += floor >> 16U > (floor & 0xFFU) ? 'R' : '.';
    }
    EXPECT_EQ(reds, "...RRR...");
}

TEST_F(AddOnMap, ItsOwnSwitchChangesItsFace) {
    Lumps lumps = two_rooms("E1M1");
    lump_in(lumps, "THINGS") = words({32, 128, 180, 1, 7});
    lump_in(lumps, "LINEDEFS").replace(6, 4, words({138, 7}));
    lumps.insert(lumps.end(),
                 {{"TEXTURE1", texture_lump("LIT", 8, 4, {{0, 0, 0}})},
                  {"SWITCHES", lump_name("WALL") + '\0' + lump_name("LIT") + '\0' + words({1})}});
    play(lumps).play("1 use|5");
    EXPECT_EQ(map().walls[map().lines[0].sides[0].middle], "LIT");
    EXPECT_EQ(Snapshot{*game}.surface(0.5, 0.5), AGD_SURFACE_SWITCH);
    game->play("40");
    EXPECT_EQ(map().walls[map().lines[0].sides[0].middle], "WALL");
}

TEST_F(AddOnMap, AFloorMayBeSky) {
    Lumps lumps = two_rooms("E1M1");
    lump_in(lumps, "SECTORS").replace(4, 8, lump_name("F_SKY1"));
    EXPECT_EQ(Snapshot{play(lumps)}.surface(0.5, 0.95), AGD_SURFACE_SKY);
}

TEST_F(AddOnMap, EscapesInALevelsTitleOrInASaveAreShownAsText) {
    Lumps lumps = tiny_game();
    lumps.emplace_back("DEHACKED", "[STRINGS]\nHUSTR_E1M1 = \x1b]0;Title\a\n");
    const Home home;
    const harness::Command flags{
        home.write("game.wad", wad_of(lumps, "IWAD")), "--headless",   "--script",
        home.write("script", "1 quicksave"),           "--screenshot", "shot.txt"};
    const auto shown_with = [&](harness::Command more) {
        more.insert(more.end(), flags.begin(), flags.end());
        const std::string errors = run(home, more).err;
        const std::string shown = errors + home.read("shot.txt");
        EXPECT_EQ(shown.find_first_of("\x1b\a"), std::string::npos) << shown;
        return shown;
    };
    EXPECT_THAT(shown_with({}), HasSubstr("]0;Title"));

    const std::string slot = ".local/share/agdoom/saves/game/save_slot_2.json";
    auto save = nlohmann::json::parse(home.read(".local/share/agdoom/saves/game/save_slot_1.json"));
    save.erase("checksum");
    save["level"]["message"] = {{"key", "?"}, {"fallback", "\x1b[31mRed"}, {"ticks_left", 99}};
    home.write(slot, save.dump());
    EXPECT_THAT(shown_with({"--load", "2"}), HasSubstr("[31mRed"));
    save["game"]["level"] = "\x1b[2JGone";
    home.write(slot, save.dump());
    EXPECT_THAT(shown_with({"--load", "2"}), HasSubstr("[2JGone"));
}

TEST_F(AddOnMap, EscapesInItsNamesNeverReachTheScreenOrTheLog) {
    Lumps lumps = two_rooms("\x1b[2J\x9b");
    lump_in(lumps, "SIDEDEFS").replace(20, 8, lump_name("\x1b]0;X\a"));
    const Home home;
    const harness::Command wads{home.write("game.wad", wad_of(tiny_game(), "IWAD")),
                                home.write("\x1b[1m.wad", wad_of(lumps))};
    const Outcome check = run(home, {wads[0], wads[1], "--check"});
    const std::string log = home.read(".local/state/agdoom/agdoom.log");
    run(home, {wads[0], wads[1], "--headless", "--screenshot", "shot.txt"});
    for (const std::string& shown : {check.out + check.err, log, home.read("shot.txt")}) {
        EXPECT_THAT(shown, HasSubstr("[2J"));
        EXPECT_EQ(shown.find_first_of("\x1b\a"), std::string::npos) << shown;
    }
}

} // namespace
} // namespace doom
