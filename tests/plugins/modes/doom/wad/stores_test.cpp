// Finding the WADs that Steam and GOG have installed.

#include "harness/scratch.hpp"
#include "wad/search.hpp"
#include "wad/stores.hpp"

#include <gmock/gmock.h>

namespace doom {
namespace {

class Stores : public testing::Test {
protected:
    [[nodiscard]] std::vector<std::filesystem::path> folders(bool in_wsl = false) const {
        return store_folders(
            {disk.path("home"), disk.path("home/.local/share"), in_wsl ? disk.path("mnt") : ""});
    }

    /// Installs a WAD, and says whether its bare name then leads to it.
    [[nodiscard]] bool finds(const std::string& file, bool in_wsl = false) const {
        const std::filesystem::path path = disk.write(file, "");
        const bool found = locate_wad(path.stem(), folders(in_wsl)) == path;
        std::filesystem::remove(path);
        return found;
    }

    harness::Scratch disk;
};

TEST_F(Stores, SteamIsFoundHoweverItWasInstalled) {
    for (const std::string steam : {".local/share/Steam", ".steam/root", ".steam/steam",
                                    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
                                    "snap/steam/common/.local/share/Steam"}) {
        EXPECT_TRUE(finds("home/" + steam + "/steamapps/common/Doom 2/base/DOOM2.WAD")) << steam;
    }
}

TEST_F(Stores, EachReleaseOfEachGameIsFound) {
    for (const std::string file :
         {"Ultimate Doom/base/DOOM.WAD", "Ultimate Doom/base/plutonia/PLUTONIA.WAD",
          "Ultimate Doom/rerelease/nerve.wad",
          "Ultimate Doom/rerelease/DOOM_Data/StreamingAssets/doom.wad",
          "Doom 2/rerelease/DOOM II_Data/StreamingAssets/doom2.wad", "Doom 2/finaldoombase/TNT.WAD",
          "Final Doom/base/TNT.WAD", "DOOM 3 BFG Edition/base/wads/DOOM2.WAD"}) {
        EXPECT_TRUE(finds("home/.steam/root/steamapps/common/" + file)) << file;
    }
    EXPECT_TRUE(finds("home/GOG Games/Final DOOM/Plutonia/PLUTONIA.WAD"));
    EXPECT_TRUE(finds("home/Games/Heroic/DOOM + DOOM II/doom2.wad"));
}

TEST_F(Stores, SteamsOtherLibrariesAreFoundFromItsList) {
    disk.write("home/.local/share/Steam/steamapps/libraryfolders.vdf",
               "\"libraryfolders\"\n{\n\t\"0\"\n\t{\n\t\t\"path\"\t\t\"/unplugged\"\n\t}\n"
               "\t\"1\"\n\t{\n\t\t\"path\"\t\t\"" +
                   disk.path("big disk") + "\"\n\t}\n}\n");
    EXPECT_TRUE(finds("big disk/steamapps/common/Doom 2/base/DOOM2.WAD"));
}

TEST_F(Stores, AListOfLibrariesThatIsDamagedHidesNothingElse) {
    using namespace std::string_literals;
    for (const std::string& junk : {R"("path" "C)"s, R"("path" "")"s, "\xff\0\0\x80"s}) {
        disk.write("home/.steam/root/steamapps/libraryfolders.vdf", junk);
        EXPECT_TRUE(finds("home/.steam/root/steamapps/common/Doom 2/base/DOOM2.WAD"));
    }
}

TEST_F(Stores, WindowsDrivesAreSearchedUnderWslOnly) {
    disk.write("mnt/c/Program Files (x86)/Steam/steamapps/libraryfolders.vdf",
               "\t\t\"path\"\t\t\"D:\\\\My Games\\\\Steam\"\r\n");
    for (const std::string file :
         {"c/Program Files (x86)/Steam/steamapps/common/Doom 2/base/DOOM2.WAD",
          "d/My Games/Steam/steamapps/common/Ultimate Doom/rerelease/tnt.wad",
          "c/GOG Games/DOOM 2/doom2/DOOM2.WAD",
          "c/Program Files (x86)/GOG Galaxy/Games/DOOM/DOOM.WAD"}) {
        EXPECT_TRUE(finds("mnt/" + file, true)) << file;
        EXPECT_FALSE(finds("mnt/" + file, false)) << file;
    }
}

TEST_F(Stores, OnlyFoldersThatLeadToWadsAreListedEachOnceAndOriginalsFirst) {
    const std::string games = "home/.local/share/Steam/steamapps/common/";
    for (const char* file : {"Ultimate Doom/rerelease/doom.wad", "Ultimate Doom/base/DOOM.WAD",
                             "Ultimate Doom/base/movies/intro", "Quake/base/doom.wad"}) {
        disk.write(games + file, "");
    }
    std::filesystem::create_directory(disk.path("home/.steam"));
    std::filesystem::create_symlink("../.local/share/Steam", disk.path("home/.steam/root"));
    EXPECT_THAT(folders(), testing::ElementsAre(disk.path(games + "Ultimate Doom/base"),
                                                disk.path(games + "Ultimate Doom/rerelease"),
                                                disk.path(games + "Ultimate Doom")));
}

} // namespace
} // namespace doom
