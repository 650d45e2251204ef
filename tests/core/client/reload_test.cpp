// Noticing that the config has been edited, working out what the edit means, and saying so.

#include "client/notices.hpp"
#include "config/file_watch.hpp"
#include "engine/config_edit.hpp"
#include "harness/scratch.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include <sys/stat.h>

namespace agd {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

class Watching : public testing::Test {
protected:
    /// The watch is told the time, so that no test waits.
    bool sees_an_edit(FileWatch& watch) {
        watch.take_edit(now);
        now += 1s;
        return watch.take_edit(now);
    }

    harness::Scratch folder;
    FileWatch::Time now;
};

TEST_F(Watching, SeesEachSaveOfAnEditorThatRenamesAndNothingElse) {
    FileWatch watch{folder.write("a.toml", "")};
    for (int save = 0; save < 3; ++save) {
        folder.write("a.toml.new", "new");
        EXPECT_EQ(folder.read("a.toml").empty(), save == 0);
        EXPECT_FALSE(sees_an_edit(watch));
        fs::rename(folder.path("a.toml.new"), folder.path("a.toml"));
        EXPECT_TRUE(sees_an_edit(watch));
        EXPECT_FALSE(watch.deadline());
    }
}

TEST_F(Watching, FollowsFoldersThatComeAndGo) {
    FileWatch watch{folder.path("x/y/a.toml")};
    for (int round = 0; round < 2; ++round) {
        fs::create_directories(folder.path("x/y"));
        sees_an_edit(watch);
        folder.write("x/y/a.toml", "new");
        EXPECT_TRUE(sees_an_edit(watch));
        fs::remove_all(folder.path("x"));
        EXPECT_TRUE(sees_an_edit(watch));
    }
}

TEST_F(Watching, FollowsLinksEvenAsTheyChange) {
    folder.write("one/real.toml", "");
    folder.write("two/real.toml", "");
    fs::create_symlink("one", folder.path("current"));
    fs::create_symlink(folder.path("current/real.toml"), folder.path("a.toml"));
    FileWatch watch{folder.path("a.toml")};
    folder.write("one/real.toml", "new");
    EXPECT_TRUE(sees_an_edit(watch));
    fs::remove(folder.path("current"));
    fs::create_symlink("two", folder.path("current"));
    EXPECT_TRUE(sees_an_edit(watch));
    folder.write("one/real.toml", "newer");
    EXPECT_FALSE(sees_an_edit(watch));
    folder.write("two/real.toml", "new");
    EXPECT_TRUE(sees_an_edit(watch));
}

TEST_F(Watching, TakesNoWriteToAPipeForAnEdit) {
    mkfifo(folder.path("pipe").c_str(), 0600);
    FileWatch watch{folder.path("pipe")};
    std::fstream{folder.path("pipe"), std::ios::in | std::ios::out} << "text";
    EXPECT_FALSE(sees_an_edit(watch));
}

TEST_F(Watching, WaitsLongerForAFileThatIsStillOpen) {
    FileWatch watch{folder.write("a.toml", "")};
    std::ofstream file{folder.path("a.toml")};
    file << "half" << std::flush;
    EXPECT_FALSE(watch.take_edit(now) || watch.take_edit(now + 300ms));
    file.close();
    EXPECT_FALSE(watch.take_edit(now + 300ms));
    EXPECT_TRUE(watch.take_edit(now + 600ms));
}

ConfigEdit edit_in_play(std::string_view before, std::string_view after) {
    Config config;
    config.declare({"a", Setting::Type::number, 1.0, "", 0, 9});
    config.declare({"b", Setting::Type::number, 1.0, "", 0, 9});
    config.change("a", 5.0); // as by a menu
    return compare_readings(config, parse_config(before, "f"), parse_config(after, "f"), {});
}

TEST(ConfigEdit, LeavesAChoiceMadeInPlayAloneUnlessItsKeyIsEdited) {
    EXPECT_THAT(edit_in_play("a = 2", "A = '2'\nb = 3").changed, testing::ElementsAre("b"));
    EXPECT_EQ(edit_in_play("a = 2", "").settings.at(0).value, Value{1.0});
}

TEST(ConfigEdit, TheMenusOwnWriteIsNoNewsEvenBesideAnUnknownKey) {
    EXPECT_EQ(edit_in_play("zzz = 1", "a = 5\nzzz = 1").summary(), "");
    EXPECT_EQ(edit_in_play("", "a = 5\nzzz = 1").summary(), "f:2: there is no setting zzz");
}

std::string notices_on_screen(const Notices& notices) {
    Screen screen{smallest_screen};
    notices.draw(screen);
    std::string text;
    for (int row = 0; row < smallest_screen.rows; ++row) {
        for (const agd_cell& cell : screen.row(row)) {
            text += cell.glyph != ' ' ? std::string(1, static_cast<char>(cell.glyph)) : "";
        }
    }
    return text;
}

TEST(Notices, ALongOneIsWrappedAndAHugeOneKeepsItsEnds) {
    Notices notices{35};
    const std::string path(150, 'p');
    notices.show(Notices::Topic::files, "in " + path + " the end");
    EXPECT_EQ(notices_on_screen(notices), "in" + path + "theend");
    notices.show(Notices::Topic::files, "in " + std::string(100'000, 'p') + " the end");
    EXPECT_THAT(notices_on_screen(notices), testing::MatchesRegex("inp+\\.\\.\\.p+theend"));
}

TEST(Notices, AtRestOneAboutFilesOutlastsTheOthersButNotPlay) {
    Notices notices{35};
    notices.show(Notices::Topic::sound, "sound");
    notices.show(Notices::Topic::files, "files");
    EXPECT_EQ(notices_on_screen(notices), "filessound");
    EXPECT_TRUE(notices.expire(Clock::now() + 1h));
    EXPECT_EQ(notices_on_screen(notices), "files");
    for (int tick = 0; tick < 3 * 35; ++tick) {
        notices.tick();
    }
    EXPECT_EQ(notices_on_screen(notices), "");
}

} // namespace
} // namespace agd
