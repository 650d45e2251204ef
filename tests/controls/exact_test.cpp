// How the game handles in a terminal that reports key releases, and what the help says of each.

#include "controls/player_at_keys.hpp"
#include "support/text/strings.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>

namespace harness {
namespace {

using testing::HasSubstr;

struct PhysicalKey {
    const char* action;
    const char* kitty; ///< around the field of modifiers and kind
    int virtual_key;
    int scan_code;
    int win32_flag = 0;
    int kitty_flag = 0;
};

constexpr auto chord_keys = std::to_array<PhysicalKey>({
    {"forward", "119;{}u", 'W', 0x11},
    {"back", "115;{}u", 'S', 0x1F},
    {"strafe_left", "97;{}u", 'A', 0x1E},
    {"strafe_right", "100;{}u", 'D', 0x20},
    {"turn_left", "1;{}D", 0x25, 0x4B},
    {"turn_right", "1;{}C", 0x27, 0x4D},
    {"look_up", "1;{}A", 0x26, 0x48},
    {"look_down", "1;{}B", 0x28, 0x50},
    {"run", "57441;{}u", 0x10, 0x2A, 0x10, 1},
    {"boost", "32;{}u", ' ', 0x39},
    {"fire", "57442;{}u", 0x11, 0x1D, 0x08, 4},
});

/// The bytes for one key going down or up, which leaves those in `down`. Both locks are on.
std::string report(bool kitty, std::size_t index, unsigned down) {
    int kitty_state = 1 + 64 + 128;
    int win32_state = 0x80 + 0x20;
    for (std::size_t i = 0; i < chord_keys.size(); ++i) {
        kitty_state += (down >> i & 1U) != 0 ? chord_keys.at(i).kitty_flag : 0;
        win32_state += (down >> i & 1U) != 0 ? chord_keys.at(i).win32_flag : 0;
    }
    const PhysicalKey& key = chord_keys.at(index);
    const bool pressed = (down >> index & 1U) != 0;
    return kitty ? "\x1b[" + fmt::format(fmt::runtime(key.kitty),
                                         fmt::format("{}:{}", kitty_state, pressed ? 1 : 3))
                 : fmt::format("\x1b[{};{};0;{:d};{};1_", key.virtual_key, key.scan_code, pressed,
                               win32_state);
}

/// What is held a while after the bytes have come.
std::string after(PlayerAtKeys& player, std::string_view bytes) {
    player.send(bytes);
    player.wait(60ms);
    return player.holds();
}

TEST(ExactKeys, EveryChordIsExact) {
    for (const bool kitty : {true, false}) {
        PlayerAtKeys player;
        unsigned down = 0;
        // A Gray code, which reaches every chord by moving one finger at a time.
        for (unsigned step = 1; step < 1U << chord_keys.size(); ++step) {
            const int finger = std::countr_zero(step);
            down ^= 1U << finger;
            std::string expected;
            for (std::size_t i = 0; i < chord_keys.size(); ++i) {
                if ((down >> i & 1U) != 0) {
                    expected.append(expected.empty() ? "" : " ").append(chord_keys.at(i).action);
                }
            }
            ASSERT_EQ(after(player, report(kitty, finger, down)), expected) << kitty << step;
        }
    }
}

TEST(ExactKeys, TheFirstChordIsExactBeforeAnyKeyHasGoneUp) {
    for (const bool kitty : {true, false}) {
        PlayerAtKeys player;
        EXPECT_EQ(after(player, report(kitty, 0, 0b1)), "forward");
        player.wait(400ms);
        EXPECT_EQ(after(player, report(kitty, 3, 0b1001)), "forward strafe_right");
        player.wait(600ms);
        player.hold(kitty ? "\x1b[100;1:2u" : report(kitty, 3, 0b1001));
        player.wait(3s);
        EXPECT_EQ(player.holds(), "forward strafe_right");
    }
}

TEST(ExactKeys, ATapWithinOneTickStillMovesTurnsAndFires) {
    PlayerAtKeys player;
    for (const std::size_t key : {0U, 4U, 10U}) {
        player.send(report(true, key, 1U << key) + report(true, key, 0));
    }
    const Stretch stretch = player.wait(1s);
    EXPECT_GT(stretch.distance, 1);
    EXPECT_NEAR(stretch.turned, 1.4, 0.1);
    EXPECT_EQ(player.number("ammo"), 49);
}

TEST(ExactKeys, OfTwoShiftsOrCtrlsTheOneStillDownCounts) {
    PlayerAtKeys player;
    EXPECT_EQ(after(player, "\x1b[57441u\x1b[57447;2u\x1b[57441;2:3u"), "run");
    EXPECT_EQ(after(player, "\x1b[57447;2:3u"), "");
    EXPECT_EQ(after(player, "\x1b[17;29;0;1;8_\x1b[17;29;0;1;268_\x1b[17;29;0;0;4_"), "fire");
    EXPECT_EQ(after(player, "\x1b[17;29;0;0;256_"), "");
}

TEST(ExactKeys, OneReleaseForBothShiftsEndsTheRun) {
    PlayerAtKeys player;
    EXPECT_EQ(after(player, "\x1b[16;42;0;1;16_\x1b[16;54;0;1;16_"), "run");
    EXPECT_EQ(after(player, "\x1b[16;54;0;0;0_"), "");
}

TEST(ExactKeys, AShiftThatWentDownElsewhereStillRuns) {
    PlayerAtKeys player;
    EXPECT_EQ(after(player, "\x1b[13;1:3u\x1b[119:87;2u"), "forward run");
    EXPECT_EQ(after(player, "\x1b[57441;2:3u"), "forward");
}

TEST(ExactKeys, ShiftWithADigitIsTheWeaponWhateverSymbolItMakes) {
    PlayerAtKeys player;
    player.send("\x1b[49:63;2u\x1b[49:63;2:3u");
    player.wait(1s);
    EXPECT_EQ(player.state()["weapon"], "fist");
}

TEST(ExactKeys, ACyrillicKeyWorksEvenIfItsPlaceIsNotReported) {
    PlayerAtKeys player;
    EXPECT_EQ(after(player, "\x1b[1094u"), "forward");
    EXPECT_EQ(after(player, "\x1b[1094;1:3u"), "");
}

TEST(LosingFocus, PausesAndLeavesNoKeyDown) {
    PlayerAtKeys player;
    EXPECT_EQ(after(player, "\x1b[57442u\x1b[119;5u"), "forward fire");
    after(player, "\x1b[O");
    after(player, "\x1b[I");
    EXPECT_TRUE(player.is_paused());
    EXPECT_THAT(player.screen(), HasSubstr("> Resume"));
    EXPECT_EQ(after(player, "\x1b[13u"), "");
    EXPECT_FALSE(player.is_paused());
}

TEST(LosingFocus, ForAnInstantOnlyLetsGoOfTheKeys) {
    PlayerAtKeys player;
    player.send("\x1b[57442u\x1b[O");
    player.wait(20ms);
    EXPECT_EQ(after(player, "\x1b[I"), "");
    EXPECT_FALSE(player.is_paused());
}

TEST(LosingFocus, ANewWindowIsGivenAMomentToGainIt) {
    PlayerAtKeys player;
    player.send("\x1b[O");
    player.wait(300ms);
    player.send("\x1b[I");
    player.wait(1s);
    EXPECT_FALSE(player.is_paused());
    player.send("\x1b[O");
    player.wait(1s);
    EXPECT_TRUE(player.is_paused());
}

TEST(LosingFocus, LeavesAnOpenPageAsItIs) {
    PlayerAtKeys player;
    after(player, "?\x1b[O");
    EXPECT_THAT(player.screen(), HasSubstr("W A S D"));
}

TEST(LosingFocus, DoesNotHoldUpAScript) {
    const Scratch folder;
    PlayerAtKeys player{{}, "--script " + folder.write("run.txt", "100")};
    player.send("\x1b[O");
    player.wait(1s);
    EXPECT_FALSE(player.is_paused());
}

/// Without blanks and borders, so that wrapping makes no difference.
std::u32string letters_of(std::string_view text) {
    std::u32string letters = agd::to_glyphs(text);
    std::erase_if(letters, [](char32_t letter) { return letter <= U' '; });
    return letters;
}

/// The inside of the help's panel, if all four of its corners are on the screen.
std::u32string help_panel(PlayerAtKeys& player, agd::Size size) {
    const std::string screen = player.screen(size);
    EXPECT_THAT(screen, testing::AllOf(HasSubstr("╔"), HasSubstr("╝")));
    std::u32string inside;
    bool within = false;
    for (const char32_t letter : letters_of(screen)) {
        within = within != (letter == U'║');
        inside.append(within && letter != U'║' ? 1 : 0, letter);
    }
    return inside;
}

TEST(KeysHelp, IsOfferedByEachOfItsKeysSinceSomeTerminalsKeepF1) {
    EXPECT_THAT(PlayerAtKeys{}.screen(), HasSubstr("F1 / ? shows the keys"));
}

TEST(KeysHelp, SaysWhichInputIsInUseAndHowItBehavesAtAnySize) {
    for (const std::string language : {"en", "ko"}) {
        const PluginHost bench{{"ui.language=" + language}};
        const support::Strings strings{bench.host(), "doom/strings"};
        const auto text = [&](const std::string& input) {
            std::string how = strings.get("help." + input + "_how");
            for (const auto& [action, key] : {std::pair{"{back}", "S"},
                                              {"{lock_on}", "R"},
                                              {"{fire}", "F"},
                                              {"{strafe_left}", "A"},
                                              {"{strafe_right}", "D"}}) {
                if (const std::size_t at = how.find(action); at != std::string::npos) {
                    how.replace(at, std::string_view{action}.size(), key);
                }
            }
            return letters_of(strings.get("help." + input).append(how));
        };
        PlayerAtKeys player{{}, "--set ui.language=" + language};
        after(player, "?");
        for (const agd::Size size : {agd::smallest_screen, {80, 24}, agd::reference_screen}) {
            EXPECT_TRUE(help_panel(player, size)
                            .ends_with(text("guessed") + letters_of(strings.get("help.advice"))))
                << language << size.columns;
        }
        after(player, "\x1b[47;1:3u");
        for (const agd::Size size : {agd::smallest_screen, agd::reference_screen}) {
            EXPECT_TRUE(help_panel(player, size).ends_with(text("exact"))) << language;
        }
    }
}

} // namespace
} // namespace harness
