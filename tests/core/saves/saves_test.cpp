// Save slots as a mode sees them, and the replacing of files beneath them.

#include "base/replace_file.hpp"
#include "harness/plugin_host.hpp"
#include "saves/save_slot.hpp"

#include <agdoom/ext/saves.h>

#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include <sys/resource.h>
#include <sys/stat.h>

namespace agd {
namespace {

namespace fs = std::filesystem;
using harness::error_from;
using testing::HasSubstr;

constexpr const char* first_slot = "saves/game/save_slot_1.json";

std::ptrdiff_t files_in(const fs::path& folder) {
    return std::distance(fs::directory_iterator{folder}, {});
}

class Saves : public testing::Test {
protected:
    /// The text, or the message.
    [[nodiscard]] std::string read(std::uint32_t slot) const {
        const char* text = nullptr;
        const char* message = saves.read(host, "game", slot, &text);
        return message != nullptr ? message : text;
    }

    harness::PluginHost bench;
    const harness::Scratch& data = bench.folder();
    const agd_host* host = bench.host();
    const agd_host_saves& saves =
        *static_cast<const agd_host_saves*>(host->get_extension(host, AGD_HOST_SAVES));
};

TEST_F(Saves, ASlotHoldsWhatWasLastWrittenToIt) {
    EXPECT_EQ(saves.write(host, "game", 1, "an older, longer text"), nullptr);
    EXPECT_EQ(saves.write(host, "game", 1, "one"), nullptr);
    EXPECT_EQ(saves.write(host, "game", 2, "two"), nullptr);
    EXPECT_EQ(read(1) + read(2), "onetwo");
    EXPECT_EQ(data.read(first_slot), "one");
}

TEST_F(Saves, AGamesNameStaysOneFolder) {
    EXPECT_EQ(saves.path(host, "../A+b-2.wad", 7),
              data.path("saves/___A+b-2_wad/save_slot_7.json"));
    EXPECT_EQ(saves.path(host, "", 0), data.path("saves/_/save_slot_0.json"));
}

TEST_F(Saves, AnEmptySlotSaysSo) {
    EXPECT_EQ(saves.written_at(host, "game", 1), 0);
    EXPECT_EQ(read(1), data.path(first_slot) + ": the slot is empty");
}

TEST_F(Saves, TheLaterOfTwoQuickSavesIsTheNewer) {
    for (std::uint32_t slot = 1; slot <= 20; ++slot) {
        saves.write(host, "game", slot, "{}");
        EXPECT_GT(saves.written_at(host, "game", slot), saves.written_at(host, "game", slot - 1));
    }
}

TEST_F(Saves, ASaveFromAWindowsEditorIsRead) {
    data.write(first_slot, {"\xFF\xFE{\0\r\0\n\0}\0", 10});
    EXPECT_EQ(read(1), "{\r\n}");
}

TEST_F(Saves, ANulByteIsDamage) {
    data.write(first_slot, {"{}\0x", 4});
    EXPECT_THAT(read(1), HasSubstr("NUL byte"));
}

TEST_F(Saves, OneTooLargeToReadIsNotWritten) {
    const std::string huge((64U << 20U) + 1, ' ');
    data.write(first_slot, "old");
    EXPECT_THAT(saves.write(host, "game", 1, huge.c_str()), HasSubstr("limit of 64 MB"));
    EXPECT_EQ(read(1), "old");
    fs::resize_file(data.path(first_slot), huge.size());
    EXPECT_THAT(read(1), HasSubstr("limit of 64 MB"));
}

TEST_F(Saves, APipeInASlotIsRefusedWithoutWaiting) {
    fs::create_directories(data.path("saves/game"));
    mkfifo(data.path(first_slot).c_str(), 0600);
    EXPECT_EQ(saves.written_at(host, "game", 1), 0);
    EXPECT_THAT(read(1), HasSubstr("not a regular file"));
    EXPECT_THAT(saves.write(host, "game", 1, "{}"), HasSubstr("not a regular file"));
}

TEST(SaveSlot, WithNoHomeNothingGoesIntoTheCurrentFolder) {
    const SaveSlot slot{"", "game", 1};
    EXPECT_THAT(error_from([&] { slot.write("{}"); }), HasSubstr("set HOME"));
    EXPECT_THAT(error_from([&] { return slot.read(); }), HasSubstr("set HOME"));
}

/// The size limit's signal stops the process halfway through the write, as a kill would.
void die_while_replacing(const std::string& file) {
    const rlimit none{0, 0};
    const rlimit two_bytes{2, 2};
    setrlimit(RLIMIT_CORE, &none);
    setrlimit(RLIMIT_FSIZE, &two_bytes);
    std::signal(SIGXFSZ, SIG_DFL);
    replace_file(file, "newer");
}

TEST(ReplaceFile, KillsCostNothingAndTheirLitterIsCleared) {
    const harness::Scratch folder;
    const std::string file = folder.write("file", "old");
    for (int kills = 0; kills < 3; ++kills) {
        EXPECT_EXIT(die_while_replacing(file), testing::KilledBySignal(SIGXFSZ), "");
    }
    EXPECT_EQ(folder.read("file"), "old");
    EXPECT_EQ(files_in(folder.path()), 2);
    replace_file(file, "new");
    EXPECT_EQ(files_in(folder.path()), 1);
}

TEST(ReplaceFile, TwoWritersInOneFolderDoNotMix) {
    const harness::Scratch folder;
    const auto keep_writing = [&](const std::string& name) {
        for (int round = 0; round < 20; ++round) {
            const std::string text = name + std::to_string(round);
            EXPECT_EQ(error_from([&] { replace_file(folder.path(name), text); }), "");
            EXPECT_EQ(folder.read(name), text);
        }
    };
    const std::jthread other{keep_writing, "a"};
    keep_writing("b");
}

TEST(ReplaceFile, FollowsLinksEvenToAFileYetToBeMade) {
    const harness::Scratch folder;
    fs::create_symlink("second", folder.path("first"));
    fs::create_symlink("dotfiles/real", folder.path("second"));
    replace_file(folder.path("first"), "new");
    EXPECT_TRUE(fs::is_symlink(folder.path("first")));
    EXPECT_EQ(folder.read("dotfiles/real"), "new");
}

TEST(ReplaceFile, KeepsPermissions) {
    const harness::Scratch folder;
    const std::string file = folder.write("file", "old");
    chmod(file.c_str(), 0640);
    replace_file(file, "new");
    EXPECT_EQ(static_cast<int>(fs::status(file).permissions()), 0640);
}

TEST(ReplaceFile, LeavesAReadOnlyFileAlone) {
    const harness::Scratch folder;
    const std::string file = folder.write("file", "old");
    chmod(file.c_str(), 0444);
    EXPECT_THAT(error_from([&] { replace_file(file, "new"); }), HasSubstr("read-only"));
    EXPECT_EQ(folder.read("file"), "old");
}

} // namespace
} // namespace agd
