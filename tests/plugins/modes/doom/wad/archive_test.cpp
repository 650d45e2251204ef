// Add-ons in the ZIPs that they are downloaded in.

#include "harness/menu_keys.hpp"
#include "harness/process.hpp"
#include "harness/zip_builder.hpp"
#include "plugin/archive_choice.hpp"
#include "plugins/modes/doom/wad/look_alikes.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

using namespace harness;
using testing::ElementsAre;
using testing::HasSubstr;

std::string wad_with(const std::string& map) {
    return wad_of(two_rooms(map));
}

std::vector<std::string> taken_from(const std::vector<ZipMember>& members,
                                    const std::string& inner = "") {
    const Scratch scratch;
    const Archive archive{scratch.write("tower.zip", zip_of(members)) + inner};
    std::vector<std::string> names;
    for (const WadFile& file : choose_from(archive).taken) {
        Wad{}.add(file);
        names.push_back(file.path.filename());
    }
    return names;
}

TEST(AddOnZip, ItsFilesAreFoundInAnyFolderAndLetterCaseAndPutInOrder) {
    EXPECT_THAT(taken_from({{"Tower v2/TOWER.TXT", "Have fun"},
                            {"Tower v2/TOWER.DEH", "Thing 1"},
                            {"Tower v2/TOWER.WAD", wad_with("MAP01")},
                            {"Tower v2\\art\\textures.Wad", wad_of({{"STONE", "x"}})},
                            {"Tower v2/tower_fix.wad", wad_of({{"STONE", "y"}})},
                            {"__MACOSX/Tower v2/._TOWER.WAD", "junk"}}),
                ElementsAre("textures.Wad", "TOWER.WAD", "tower_fix.wad", "TOWER.DEH"));
}

TEST(AddOnZip, OfAlternativesOneIsTakenAndAnyCanBeNamed) {
    const std::vector<ZipMember> members{{"a_dm.wad", wad_with("MAP01")},
                                         {"a_dm.deh", ""},
                                         {"spire.wad", wad_with("MAP01")},
                                         {"spire_e1.wad", wad_with("E1M1")}};
    EXPECT_THAT(taken_from(members), ElementsAre("spire.wad"));
    EXPECT_THAT(taken_from(members, "/A_DM.WAD"), ElementsAre("a_dm.wad", "a_dm.deh"));
}

TEST(AddOnZip, ANamedAlternativeKeepsWhatTheEditionsShare) {
    const std::vector<ZipMember> members{{"tower.wad", wad_with("MAP01")},
                                         {"tower_dm.wad", wad_with("MAP01")},
                                         {"art.wad", wad_of({{"STONE", "x"}})},
                                         {"tower.deh", ""},
                                         {"hard.deh", ""},
                                         {"old/tower.wad", "cut short"}};
    EXPECT_THAT(taken_from(members), ElementsAre("art.wad", "tower.wad", "tower.deh"));
    EXPECT_THAT(taken_from(members, "/tower_dm.wad"),
                ElementsAre("art.wad", "tower_dm.wad", "tower.deh"));
    EXPECT_THAT(taken_from(members, "/hard.deh"),
                ElementsAre("art.wad", "tower.wad", "tower.deh", "hard.deh"));
}

TEST(AddOnZip, EditionsInFoldersAreToldApartByTheirPaths) {
    const Scratch scratch;
    const std::string zip = scratch.write("tower.zip", zip_of({{"Boom/a.wad", wad_with("MAP01")},
                                                               {"Boom/a.deh", ""},
                                                               {"Vanilla/a.wad", wad_with("MAP01")},
                                                               {"Vanilla/a.deh", ""}}));
    EXPECT_THAT(choose_from(Archive{zip}).left_out, ElementsAre("Vanilla/a.wad", "Vanilla/a.deh"));
    EXPECT_THAT(choose_from(Archive{zip + "/Vanilla/a.wad"}).left_out,
                ElementsAre("Boom/a.wad", "Boom/a.deh"));
}

TEST(AddOnZip, LumpsThatLieLooseAreTakenButNotDehackedsManual) {
    std::vector<ZipMember> members{
        {"tower.wad", wad_with("MAP01")}, {"DEHACKED.txt", ""}, {"umapinfo", ""}};
    EXPECT_THAT(taken_from(members),
                testing::UnorderedElementsAre("tower.wad", "DEHACKED.txt", "umapinfo"));
    members.push_back({"tower.deh", ""});
    EXPECT_THAT(taken_from(members),
                testing::UnorderedElementsAre("tower.wad", "tower.deh", "umapinfo"));
}

TEST(AddOnZip, StartsAtItsFirstMapWhicheverFileHasIt) {
    const Scratch scratch;
    Lumps later = two_rooms("E1M10");
    std::ranges::copy(two_rooms("E1M3"), std::back_inserter(later));
    Playground game{Arguments{
        {"iwad", scratch.write("doom.wad", look_alike::ultimate_doom())},
        {"wad",
         scratch.write("tower.zip", zip_of({{"tower.wad", wad_of(later)},
                                            {"prologue.wad", wad_with("E1M2")},
                                            {"dehacked.txt", "Misc 0\nInitial Health = 77"}}))}}};
    EXPECT_EQ(game.world().map.name, "E1M2");
    EXPECT_EQ(game.stats().hp, 77);
}

TEST(AddOnZip, OneThatCannotBePlayedGetsASentence) {
    const auto error = [](const std::vector<ZipMember>& members) {
        return error_from([&] { taken_from(members); });
    };
    EXPECT_THAT(error({{"zscript.txt", ""}, {"maps/map01.wad", wad_with("MAP01")}}),
                HasSubstr("tower.zip: this is a PK3 for ZDoom"));
    EXPECT_THAT(error({{"notes.txt", ""}}), HasSubstr("tower.zip: it holds no WAD"));
    EXPECT_THAT(error({{.name = "a.wad", .contents = "x", .flags = 1}}), HasSubstr("password"));
    EXPECT_THAT(error({{.name = "a.wad", .contents = "x", .claimed_size = 1U << 30U}}),
                HasSubstr("limit of 768 MB"));
    EXPECT_THAT(error({{"a/mod.toml", ""}}), HasSubstr("tower.zip: it is a mod"));
    EXPECT_THAT(error({{"a.wad", "not a WAD at all"}}), HasSubstr("tower.zip/a.wad"));
}

TEST(AddOnZip, PlaysFromTheCommandLineOnTheIwadThatFitsWithItsTextFilesFlags) {
    Home home;
    home.environment["DOOMWADDIR"] = home.path();
    home.write("doom.wad", look_alike::ultimate_doom());
    home.write("doom2.wad", look_alike::doom2());
    home.write("script", "1\n");
    const std::string whole =
        zip_of({{"x/SPIRE.WAD", wad_with("E2M3")}, {"x/spire_dm.wad", wad_with("E2M3")}});
    home.write("Spire.ZIP", whole);
    const Outcome outcome =
        run(home, {"Spire.ZIP", "-complevel", "3", "-fast", "-respawn", "-nomusic", "--headless",
                   "--script", "script", "--trace", "trace"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(home.read("trace"), HasSubstr("\"map\":\"E2M3\""));
    EXPECT_THAT(outcome.err, HasSubstr("playing x/SPIRE.WAD, and not x/spire_dm.wad"));

    home.write("Spire.ZIP", whole.substr(0, whole.size() / 2));
    EXPECT_THAT(run(home, {"-merge", "Spire.ZIP", "--check"}).err,
                HasSubstr("Spire.ZIP: it is not a ZIP file, or is cut short"));
}

TEST(AddOnMenu, ListsTheWadsAndZipsBesideTheGames) {
    const Scratch scratch;
    const ScopedVariables folders = only_wads_in(scratch.path());
    scratch.write("doom2.wad", look_alike::doom2());
    scratch.write("loose.wad", wad_with("MAP01"));
    scratch.write("packed.zip", zip_of({{"a.wad", wad_with("MAP01")}}));
    scratch.write("photos.zip", zip_of({{"a.jpg", ""}}));
    Playground game{Arguments{}};
    choose(game, {"Add-ons"});
    EXPECT_THAT(words_on_screen(game),
                testing::AllOf(HasSubstr("loose.wad"), HasSubstr("packed.zip"),
                               testing::Not(HasSubstr("photos")),
                               testing::Not(HasSubstr("doom2.wad"))));
    EXPECT_EQ(choose(game, {"packed.zip"}), AGD_MODE_QUIT);
}

} // namespace
} // namespace doom
