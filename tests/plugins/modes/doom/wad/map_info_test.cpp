// UMAPINFO, MAPINFO and MUSINFO: how they are read, and what they do to a game.

#include "client/sound/music_player.hpp"
#include "harness/audio_builder.hpp"
#include "harness/audio_spy.hpp"
#include "harness/menu_keys.hpp"
#include "harness/snapshot.hpp"
#include "plugins/modes/doom/wad/look_alikes.hpp"
#include "plugins/modes/doom/wad/stacks.hpp"
#include "systems/combat/damage.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

MapInfos infos_of(const Lumps& lumps) {
    return MapInfos{stack_of({lumps})};
}

/// An add-on of these lumps and of its own MAP01 and MAP02, on a game like Doom II.
class AddOnGame : private Scratch, public Playground {
public:
    explicit AddOnGame(const Lumps& lumps, const Arguments& more = {{"warp", "MAP01"}})
        : Playground(arguments_for(*this, lumps, more)) {}

    const Campaign& campaign() { return game().content().campaign; }

    void leave(Exit exit = Exit::normal) {
        world().exit = exit;
        go_on();
    }

    void go_on() { play("40|1 use|1"); }

private:
    static Arguments arguments_for(const Scratch& folder, const Lumps& lumps, Arguments more) {
        more.emplace_back("iwad", folder.write("doom2.wad", look_alike::doom2()));
        more.emplace_back(
            "file", folder.write("new.wad",
                                 wad_of(look_alike::joined(look_alike::numbered_maps(2), lumps))));
        return more;
    }
};

TEST(Umapinfo, IsReadAsPeopleTypeIt) {
    const std::string tidy =
        "map MAP01\n{\n levelname = \"Caf\xC3\xA9\"\n next = \"MAP05\"\n partime = 45\n}\n";
    std::string utf16 = "\xFF\xFE";
    for (const char letter :
         std::string{"map MAP01 { levelname = \"Caf\xE9\" next = \"MAP05\" partime = 45 }"}) {
        utf16 += {letter, '\0'};
    }
    for (const std::string& text : std::vector<std::string>{
             tidy, "\xEF\xBB\xBF" + tidy, utf16,
             "// notes\r\nMAP map01{LevelName=\"Caf\xE9\"\r\nNEXT=map5 /* soon */ ParTime=45}",
             std::string{
                 "map MAP02 { next = \"MAP09\"\nmap 1 {\nlevelname = \"Caf\xC3\xA9\";\nnext = "
                 "\"map05\",\npartime = \"45\"\n"}}) {
        const MapInfos infos = infos_of({{"UMAPINFO", text}});
        ASSERT_NE(infos.find("MAP01"), nullptr) << text;
        const MapInfo& info = *infos.find("MAP01");
        EXPECT_EQ(std::tuple(info.title, info.next, info.par_seconds),
                  std::tuple("Caf\xC3\xA9", "MAP05", 45))
            << text;
    }
}

TEST(Umapinfo, WhatIsNotAppliedIsNamedByItsLine) {
    const MapInfos infos =
        infos_of({{"UMAPINFO", "map MAP01 {\nweather = \"rain\"\npartime = soon\n"
                               "bossaction = Gorgon, 11, 0\nnext = \"MAP07\" }"}});
    EXPECT_THAT(infos.flaws.at(1),
                ElementsAre(HasSubstr("bossaction (line 4) partime (line 3) weather (line 2)")));
    EXPECT_EQ(infos.find("MAP01")->next, "MAP07");
    EXPECT_THAT(infos_of({{"UMAPINFO", std::string(MapInfos::largest_lump + 1, ' ')}}).flaws.at(1),
                ElementsAre(HasSubstr("over the limit of 1 MB")));
}

TEST(Umapinfo, RoutesNamesSkiesAndParTimesAreFollowed) {
    const Lumps lumps{
        {"UMAPINFO", R"(map MAP01 { levelname = "Porch" label = "I" author = "The Mapper"
        next = "MAP05" nextsecret = "MAP09" partime = 45 skytexture = "WALL" })"}};
    AddOnGame game{lumps};
    EXPECT_EQ(game.world().map.sky, "WALL");
    EXPECT_EQ(game.campaign().after("MAP01", Exit::secret).next, "MAP09");
    game.world().exit = Exit::normal;
    game.play("200");
    EXPECT_THAT(words_on_screen(game),
                testing::AllOf(HasSubstr("Porch"), HasSubstr("0:45"), HasSubstr("by The Mapper")));
    game.go_on();
    EXPECT_EQ(game.world().map.name, "MAP05");
}

TEST(Umapinfo, AStoryIsAddedOrClearedAndTheIntermissionMayBeSkipped) {
    AddOnGame game{
        {{"UMAPINFO", R"(map MAP01 { nointermission = true intertext = "Once", "upon a time" }
        map MAP06 { intertext = clear })"}}};
    EXPECT_EQ(game.campaign().after("MAP06", Exit::normal).story, "");
    EXPECT_NE(game.campaign().after("MAP11", Exit::normal).story, "");
    game.world().exit = Exit::normal;
    game.play("400");
    EXPECT_THAT(words_on_screen(game), HasSubstr("Once upon a time"));
}

TEST(Umapinfo, AnEndingEndsTheGameWithItsPictureAndOneCanBeTakenAway) {
    AddOnGame game{
        {{"UMAPINFO", R"(map MAP01 { endpic = "CURTAIN" } map MAP30 { endgame = false })"},
         {"CURTAIN", patch_lump(std::vector(200, std::string(320, '\xF8')))}}};
    EXPECT_EQ(game.campaign().after("MAP30", Exit::normal).next, "MAP31");
    game.leave();
    ASSERT_TRUE(game.game().shows_finale());
    const Snapshot view{game};
    EXPECT_GT(support::red(view.colors().at(view.at(0.5, 0.5))), 200);
    game.go_on();
    EXPECT_TRUE(game.session().is_at_title());
}

TEST(Umapinfo, EpisodesAreOfferedUnderNewGame) {
    AddOnGame game{{{"UMAPINFO", R"(map MAP01 { episode = "M_A", "The Ascent", "a" }
        map MAP02 { episode = "M_D", "The Descent", "d" })"}},
                   {}};
    EXPECT_THAT(game.campaign().episodes(), ElementsAre("MAP01", "MAP02"));
    choose(game, {"New game", "The Descent"});
    press(game, "enter");
    EXPECT_FALSE(game.session().is_at_title());
    EXPECT_EQ(game.world().map.name, "MAP02");
}

TEST(Umapinfo, ABossActionComesWithTheLastOfItsKind) {
    AddOnGame game{{{"UMAPINFO", "map MAP01 { bossaction = arachnotron, 11, 0 }"}}};
    const ThingInfo& spider = *game.world().rules.things.named("arachnotron");
    const Entity first = place(game.world(), spider, {{400, 70}});
    const Entity second = place(game.world(), spider, {{400, 200}});
    hurt(game.world(), first, {500});
    game.stats().hp = tough;
    game.play("60");
    EXPECT_EQ(game.world().exit, Exit::none);
    hurt(game.world(), second, {500});
    game.play("60");
    EXPECT_EQ(game.world().exit, Exit::normal);
}

TEST(Mapinfo, BothStylesGiveTheSameFactsButUmapinfoComesFirst) {
    const std::string old_style =
        "map MAP01 \"Porch\"\nnext MAP05\nsky1 WALL 0\npar 45\nmusic D_X\ncluster 1\n"
        "baronspecial\nspecialaction_exitlevel\nmap MAP05 \"Attic\"\ncluster 2\nnext EndGameC\n"
        "clusterdef 1\nexittext \"Onward\"\n";
    const std::string new_style =
        R"(map MAP01 "Porch" { next = "MAP05" sky1 = "WALL", 0 par = 45 music = "D_X"
        cluster = 1 baronspecial
        specialaction_exitlevel }
        map MAP05 "Attic" { cluster = 2 next = "EndGameC" }
        cluster 1 { exittext = "Onward" })";
    for (const Lumps& lumps : {Lumps{{"MAPINFO", old_style}},
                               Lumps{{"ZMAPINFO", new_style}, {"MAPINFO", "map MAP01 x"}}}) {
        const MapInfos infos = infos_of(lumps);
        const MapInfo& info = *infos.find("MAP01");
        EXPECT_EQ(
            std::tuple(info.title, info.next, info.sky, info.par_seconds, info.music, info.story),
            std::tuple("Porch", "MAP05", "WALL", 45, "D_X", "Onward"));
        EXPECT_THAT(info.boss_actions,
                    testing::Optional(ElementsAre(testing::Field(&BossAction::thing, 16))));
        EXPECT_EQ(infos.find("MAP05")->finale.kind, Finale::Kind::cast);
    }
    EXPECT_EQ(infos_of({{"UMAPINFO", "map MAP01 { levelname = \"Ours\" }"}, {"MAPINFO", old_style}})
                  .find("MAP01")
                  ->title,
              "Ours");
}

TEST(Musinfo, AChangersSectorStartsItsSongAfterThirtyTicks) {
    Lumps lumps =
        look_alike::joined(two_rooms("MAP01"), {{"UMAPINFO", "map MAP01 { music = \"FIRST\" }"},
                                                {"MUSINFO", "MAP01\r\n3 SECOND\r\n"},
                                                {"FIRST", midi_file("1")},
                                                {"SECOND", midi_file("2")}});
    lump_in(lumps, "THINGS") += words({400, 60, 0, Thing::music_changer + 3, 7});
    AddOnGame game{lumps};
    AudioSpy spy{game.plugin_host().host()};
    const Wad wad = stack_of({lumps});
    MusicPlayer music{spy.host(), wad};
    const auto song_after = [&](const char* script) {
        game.play(script);
        music.follow(game.game(), {game.game().level(), 0}, false);
        return spy.songs.back().midi;
    };
    EXPECT_EQ(song_after("40"), midi_file("1"));
    game.position() = {400, 60, 16};
    EXPECT_EQ(song_after("25"), midi_file("1"));
    EXPECT_EQ(song_after("10"), midi_file("2"));
}

} // namespace
} // namespace doom
