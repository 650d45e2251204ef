// Presses and releases, from typed keys and a desktop that the test plays.

#include "input/release_tracker.hpp"

#include <gtest/gtest.h>

#include <array>

namespace agd {
namespace {

using namespace std::chrono_literals;

class Desktop : public testing::Test {
protected:
    static constexpr std::size_t w_place = 25;
    static constexpr std::size_t e_place = 26;
    static constexpr std::size_t shift_key = 50;
    static constexpr std::size_t left_key = 113;

    /// The events of one look at the desktop: +w is a press, !w a confirmation, -w a release.
    std::string look(const std::string& typed = "", const std::string& us_key = "") {
        std::vector<TypedKey> keys;
        if (!typed.empty()) {
            keys.push_back(
                {{.key = typed}, us_key.empty() ? typed : us_key, !tracker.is_trusted()});
        }
        constexpr std::array kinds{"", "+", "*", "-", "!", "lost"};
        std::string text;
        for (const KeyEvent& event : tracker.update(keys, state, now += 10ms)) {
            text.append(text.empty() ? "" : " ")
                .append(kinds.at(static_cast<std::size_t>(event.kind)));
            text.append(event.key);
        }
        return text;
    }

    void earn_trust() {
        state.down[e_place] = true;
        ASSERT_EQ(look("e"), "!e");
        state.down[e_place] = false;
        ASSERT_EQ(look(), "-e");
    }

    DesktopState state{
        .keys_named = {{"w", w_place}, {"e", e_place}, {"shift", shift_key}, {"left", left_key}},
        .has_pc_keycodes = true,
        .down = {},
        .focused_window = 7};
    ReleaseTracker tracker;
    Clock::time_point now{1h};
};

TEST_F(Desktop, GivesTheReleaseOfAKeyThatNoLongerRepeats) {
    earn_trust();
    state.down[w_place] = true;
    EXPECT_EQ(look("w"), "+w");
    EXPECT_EQ(look("w"), "");
    state.down[left_key] = true;
    EXPECT_EQ(look("left"), "+left");
    state.down[w_place] = false;
    EXPECT_EQ(look(), "-w");
}

TEST_F(Desktop, IsNotTrustedUntilItConfirmsAKey) {
    state.down[shift_key] = true;
    EXPECT_EQ(look("w"), "");
    EXPECT_FALSE(tracker.is_trusted());
}

TEST_F(Desktop, TellsOfNoKeyThatDidNotComeThroughTheTerminal) {
    earn_trust();
    state.down[w_place] = true;
    EXPECT_EQ(look(), "");
}

TEST_F(Desktop, TellsOfShiftOnlyWhileOurWindowHasTheFocus) {
    earn_trust();
    state.down[shift_key] = true;
    EXPECT_EQ(look(), "+shift");
    state.focused_window = 8;
    EXPECT_EQ(look(), "-shift");
    EXPECT_EQ(look(), "");
}

TEST_F(Desktop, AKeyThatIsUpAgainIsOneTapAndThreeInARowEndTheTrust) {
    earn_trust();
    EXPECT_EQ(look("w"), "+w -w");
    EXPECT_EQ(look("w"), "+w -w");
    EXPECT_EQ(look("w"), "lost w");
    earn_trust();
}

TEST_F(Desktop, ARepeatThatArrivesAfterItsReleaseIsNoNewTap) {
    state.down[e_place] = true;
    look("e");
    look("e");
    state.down[e_place] = false;
    EXPECT_EQ(look("e"), "-e");
}

TEST_F(Desktop, NamesAKeyForItsPlaceOnAnyLayout) {
    state.keys_named = {{"z", w_place}};
    state.down[w_place] = true;
    EXPECT_EQ(look("z"), "!w");
    state.down[e_place] = true;
    EXPECT_EQ(look("у", "e"), "+e");
}

} // namespace
} // namespace agd
