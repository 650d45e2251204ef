// How the game handles in a terminal that reports no key releases.

#include "controls/player_at_keys.hpp"

#include <gmock/gmock.h>

#include <numbers>

namespace harness {

void PrintTo(const KeyRepeat& repeat, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << repeat.delay.count() << "_" << repeat.period.count();
}

namespace {

using testing::AllOf;
using testing::DoubleNear;
using testing::Each;
using testing::Gt;
using testing::HasSubstr;
using testing::Lt;

constexpr const char* left_arrow = "\x1b[D";
constexpr const char* right_arrow = "\x1b[C";
constexpr const char* always_run = "--set input.always_run=true";
constexpr double walking = 240;
constexpr double running = 420;
constexpr double full_turn = 160.0 / 35; // degrees a tick

class AnyRepeat : public testing::TestWithParam<KeyRepeat> {
protected:
    /// Holds the key until it has repeated for a while.
    static void get_going(PlayerAtKeys& player, const std::string& key = "w") {
        player.hold(key);
        player.wait(GetParam().delay + 700ms);
    }
};

TEST_P(AnyRepeat, HoldingWNeverStallsNorSlowsDown) {
    for (const char* flags : {"", always_run}) {
        PlayerAtKeys player{GetParam(), flags};
        for (const char* round : {"before the delay is learnt", "after"}) {
            player.hold("w");
            player.wait(120ms);
            const auto speeds = player.wait(2s).speeds;
            EXPECT_THAT(speeds, Each(Gt(walking / 4))) << round;
            EXPECT_TRUE(std::ranges::is_sorted(speeds)) << testing::PrintToString(speeds);
            EXPECT_NEAR(speeds.back(), *flags != 0 ? running : walking, 1) << round;
            player.let_go();
            player.wait(1s);
        }
    }
}

TEST_P(AnyRepeat, OneTapOfWIsAStepOfUnder64Units) {
    for (const char* flags : {"", always_run}) {
        PlayerAtKeys player{GetParam(), flags};
        for (const char* round : {"before the delay is learnt", "after"}) {
            for (const char* key : {"w", "W", "s", "A"}) {
                player.tap(key);
                EXPECT_THAT(player.wait(1510ms).distance, AllOf(Gt(16), Lt(64))) << key << round;
            }
            get_going(player);
            player.let_go();
            player.wait(1s);
        }
    }
}

TEST_P(AnyRepeat, LettingGoOfWStopsYouWithinAStep) {
    PlayerAtKeys player{GetParam()};
    get_going(player);
    player.let_go();
    EXPECT_LT(player.wait(500ms).distance, 64);
    EXPECT_EQ(player.wait(1s).distance, 0);
}

TEST_P(AnyRepeat, TurningBoostingOrFiringKeepsYouMoving) {
    for (const char* key : {left_arrow, " ", "f"}) {
        PlayerAtKeys player{GetParam()};
        get_going(player);
        player.hold(key);
        EXPECT_THAT(player.wait(2500ms).speeds, Each(Gt(0.85 * walking))) << key;
        EXPECT_THAT(player.holds(), testing::StartsWith("forward ")) << key;
        for (int taps = 0; taps < 4; ++taps) {
            player.tap(key);
            EXPECT_THAT(player.wait(500ms).speeds, Each(Gt(0.85 * walking))) << key;
        }
    }
}

TEST_P(AnyRepeat, TurningBeforeWHasRepeatedKeepsYouMovingToo) {
    PlayerAtKeys player{GetParam()};
    player.hold("w");
    player.wait(200ms);
    player.hold(left_arrow);
    const auto speeds = player.wait(2s).speeds;
    EXPECT_THAT(speeds, Each(Gt(walking / 4)));
    EXPECT_GT(speeds.back(), 0.85 * walking);
}

TEST_P(AnyRepeat, SteeringByTapsAsYouSetOffDoesNotStallYou) {
    PlayerAtKeys player{GetParam()};
    player.hold("w");
    player.wait(150ms);
    player.tap(left_arrow);
    player.wait(500ms);
    EXPECT_THAT(player.wait(2s).speeds, Each(Gt(0.85 * walking)));
    player.tap("s");
    player.wait(1s);
    EXPECT_EQ(player.wait(1s).distance, 0);
}

TEST_P(AnyRepeat, WSetsOffAtOnceAfterATapOfS) {
    PlayerAtKeys player{GetParam()};
    player.tap("s");
    player.wait(100ms);
    player.hold("w");
    player.wait(200ms);
    EXPECT_GT(player.number("vx"), walking / 4);
}

TEST_P(AnyRepeat, AHeldWOutlastsATapUntilSOrANewDirection) {
    for (const char* tapped : {left_arrow, "f", "d"}) {
        for (const char* ending : {"s", "a"}) {
            PlayerAtKeys player{GetParam()};
            get_going(player);
            player.tap(tapped);
            EXPECT_THAT(player.wait(4s).speeds, Each(Gt(0.85 * walking))) << tapped;
            player.tap(ending);
            player.wait(1s);
            EXPECT_EQ(player.wait(1s).distance, 0) << tapped << ending;
        }
    }
}

TEST_P(AnyRepeat, ATapOfWDoesNotLatchOn) {
    PlayerAtKeys player{GetParam()};
    player.tap("w");
    player.wait(150ms);
    player.tap("f");
    EXPECT_LT(player.wait(3s).distance, 64);
}

TEST_P(AnyRepeat, WWithDStaysADiagonalUntilBothAreLetGo) {
    for (const Milliseconds gap : {30ms, 1500ms}) {
        PlayerAtKeys player{GetParam()};
        player.hold("w");
        player.wait(gap);
        player.hold("d");
        player.wait(3s);
        EXPECT_NEAR(player.number("vx"), walking / std::numbers::sqrt2, 2) << gap.count();
        EXPECT_NEAR(player.number("vy"), -walking / std::numbers::sqrt2, 2) << gap.count();
        player.let_go();
        EXPECT_LT(player.wait(2s).distance, 64) << gap.count();
    }
}

TEST_P(AnyRepeat, AStrafeReversesWithinAQuarterOfASecond) {
    PlayerAtKeys player{GetParam()};
    get_going(player, "d");
    player.hold("a");
    player.wait(230ms);
    EXPECT_GT(player.number("vy"), walking / 2);
    EXPECT_THAT(player.wait(1s).speeds, Each(Gt(walking / 4)));
}

TEST_P(AnyRepeat, TheOppositeKeyStopsYouAndReversesOnlyIfHeld) {
    PlayerAtKeys player{GetParam()};
    get_going(player);
    player.tap(left_arrow);
    player.wait(100ms);
    player.tap("s");
    EXPECT_LT(player.wait(2s).distance, 32);

    get_going(player);
    get_going(player, "s");
    EXPECT_LT(player.number("vx"), -0.9 * walking);
}

TEST_P(AnyRepeat, ASidestepNeitherStopsYouNorMakesYouVeer) {
    PlayerAtKeys player{GetParam()};
    get_going(player);
    player.tap("d");
    player.wait(250ms);
    EXPECT_GT(player.number("vx"), walking / 2);
    EXPECT_LT(player.number("vy"), -walking / 2);
    get_going(player);
    player.wait(300ms);
    EXPECT_EQ(player.holds(), "forward");
}

TEST_P(AnyRepeat, OneTapTurnsEightDegreesAtMostAndMostlyAtOnce) {
    for (const char* flags : {"", "--set input.turn_speed=720"}) {
        PlayerAtKeys player{GetParam(), flags};
        for (const char* round : {"before the delay is learnt", "after"}) {
            player.tap(left_arrow);
            const double at_once = player.wait(150ms).turned;
            const double later = player.wait(2s).turned;
            EXPECT_LE(at_once + later, 8) << round;
            EXPECT_GT(at_once, std::max(later, 3.0)) << round;
            get_going(player, left_arrow);
            player.let_go();
            player.wait(1s);
        }
    }
}

TEST_P(AnyRepeat, EachOfSeveralUnhurriedTapsTurnsALittle) {
    PlayerAtKeys player{GetParam()};
    for (const Milliseconds gap : {270ms, 270ms, 400ms, 660ms, 300ms, 1000ms}) {
        player.tap(right_arrow);
        EXPECT_THAT(-player.wait(gap).turned, AllOf(Gt(3), Lt(8))) << gap.count();
    }
}

TEST_P(AnyRepeat, ThreeQuickTapsTurnThirtyDegrees) {
    PlayerAtKeys player{GetParam()};
    double turned = 0;
    for (int tap = 0; tap < 3; ++tap) {
        player.tap(left_arrow);
        turned += player.wait(130ms).turned;
    }
    EXPECT_NEAR(turned, 30, 6);
    EXPECT_NEAR(turned + player.wait(1s).turned, 30, 6);
}

TEST_P(AnyRepeat, SixQuickTapsTakeACorner) {
    PlayerAtKeys player{GetParam()};
    double turned = 0;
    for (int tap = 0; tap < 6; ++tap) {
        player.tap(left_arrow);
        turned += player.wait(130ms).turned;
    }
    EXPECT_NEAR(turned + player.wait(1s).turned, 95, 10);
}

TEST_P(AnyRepeat, AHeldTurnNeverStopsNorJerksAndThenIsSteady) {
    PlayerAtKeys player{GetParam()};
    for (const char* round : {"before the delay is learnt", "after"}) {
        player.hold(left_arrow);
        const auto turns = player.wait(GetParam().delay + 500ms).turns;
        EXPECT_THAT(turns, Each(Gt(0.1))) << round;
        const auto jerks = [](double one, double next) { return std::abs(next - one) > 1.5; };
        EXPECT_EQ(std::ranges::adjacent_find(turns, jerks), turns.end()) << round;
        EXPECT_THAT(player.wait(2s).turns, Each(DoubleNear(full_turn, 0.01))) << round;
        player.let_go();
        const double beat = 160 * std::chrono::duration<double>{GetParam().period}.count();
        EXPECT_LT(player.wait(1s).turned, beat + 8) << "overshoot";
    }
}

TEST_P(AnyRepeat, HoldingATriggerActsOnlyOnceWhenTheRateIsKnown) {
    PlayerAtKeys player{GetParam()};
    get_going(player);
    get_going(player, "g");
    EXPECT_EQ(player.state()["gravity"], "zero_g");
}

TEST_P(AnyRepeat, HoldingBoostNeverLetsYouSink) {
    PlayerAtKeys player{GetParam()};
    player.hold(" ");
    for (int step = 0; step < 50; ++step) {
        player.wait(30ms);
        ASSERT_GE(player.number("vz"), 0) << step;
    }
    EXPECT_GT(player.number("z"), 128);
}

// Windows at its fastest, macOS, GNOME, KDE and X.
INSTANTIATE_TEST_SUITE_P(Desktops, AnyRepeat,
                         testing::Values(KeyRepeat{250ms, 33ms}, KeyRepeat{400ms, 20ms},
                                         KeyRepeat{500ms, 83ms}, KeyRepeat{500ms, 30ms},
                                         KeyRepeat{600ms, 40ms}, KeyRepeat{660ms, 40ms}),
                         testing::PrintToStringParamName());

TEST(Guessing, FiringEndsTheDriftOfATurnTap) {
    PlayerAtKeys player;
    player.tap(left_arrow);
    player.wait(200ms);
    player.tap("f");
    EXPECT_EQ(player.wait(1s).turned, 0);
}

TEST(Guessing, TwoPressesOfATriggerAreTwoAtAnyPace) {
    for (const Milliseconds gap : {0ms, 90ms, 300ms, 660ms}) {
        PlayerAtKeys player;
        player.tap("g");
        player.wait(gap);
        player.tap("g");
        player.wait(200ms);
        EXPECT_EQ(player.state()["gravity"], "inverted") << gap.count();
    }
}

TEST(Guessing, AHiccupInTheRepeatsIsNotLearntAsTheDelay) {
    PlayerAtKeys player;
    for (int repeat = 0; repeat < 20; ++repeat) {
        player.send("w");
        player.wait(repeat == 10 ? 200ms : 40ms);
    }
    player.wait(1s);
    player.hold("w");
    player.wait(120ms);
    EXPECT_THAT(player.wait(1s).speeds, Each(Gt(walking / 4)));
}

TEST(Guessing, ALinkThatBunchesTheRepeatsStillGivesASteadyWalkAndTurn) {
    for (const Milliseconds interval : {70ms, 100ms, 200ms}) {
        PlayerAtKeys player;
        player.bunch_up(interval);
        player.hold("w");
        player.wait(1500ms);
        EXPECT_THAT(player.wait(2s).speeds, Each(Gt(0.95 * walking))) << interval.count();
        player.hold(left_arrow);
        player.wait(1500ms);
        const Stretch stretch = player.wait(2s);
        EXPECT_THAT(stretch.turns, Each(Gt(full_turn * 0.9))) << interval.count();
        EXPECT_THAT(stretch.speeds, Each(Gt(0.85 * walking))) << interval.count();
    }
}

TEST(Guessing, KeysThatALinkDeliversTogetherAllCount) {
    PlayerAtKeys player;
    player.send("wwwwwwddd\x1b[D\x1b[Dff g1e");
    player.wait(20ms);
    EXPECT_THAT(player.holds(), HasSubstr("turn_left boost fire gravity"));
    EXPECT_GT(player.wait(700ms).distance, 25);
    EXPECT_EQ(player.state()["weapon"], "fist");
}

/// What is held once the key has repeated for a while.
std::string holding(const std::string& bytes, const std::string& flags = "") {
    PlayerAtKeys player{{250ms, 40ms}, flags};
    player.hold(bytes);
    player.wait(400ms);
    return player.holds();
}

TEST(PlainChords, CapitalsRunAndKeepRunningThroughOtherKeys) {
    PlayerAtKeys player;
    player.hold("W");
    EXPECT_NEAR(player.wait(2s).speeds.back(), running, 1);
    player.tap("!");
    EXPECT_THAT(player.wait(700ms).speeds, Each(DoubleNear(running, 1)));
    EXPECT_EQ(player.state()["weapon"], "fist");
    player.tap(" ");
    player.wait(30ms);
    EXPECT_EQ(player.holds(), "forward run boost");
}

TEST(PlainChords, ShiftWithAnArrowBreaksIntoARun) {
    PlayerAtKeys player;
    player.hold("w");
    player.wait(1s);
    player.hold("\x1b[1;2D");
    EXPECT_GT(player.wait(600ms).speeds.back(), 0.95 * running);
}

TEST(PlainChords, CtrlWFiresAndMoves) {
    PlayerAtKeys player;
    player.hold("\x17");
    EXPECT_GT(player.wait(2s).distance, 350);
    EXPECT_LE(player.number("ammo"), 47);
}

TEST(PlainChords, CtrlFiresWithEveryKeyOfMovement) {
    EXPECT_EQ(holding("\x01"), "strafe_left fire");
    EXPECT_EQ(holding("\x13"), "back fire");
    EXPECT_EQ(holding("\x04"), "strafe_right fire");
    EXPECT_EQ(holding("\x16"), "descend fire");
    EXPECT_EQ(holding({"\0", 1}), "boost fire");
    EXPECT_EQ(holding("\x1b[1;5D"), "turn_left fire");
    EXPECT_EQ(holding("\x1bOc"), "turn_right fire");
}

TEST(OtherScripts, LettersPlayAsTheirKeys) {
    const std::map<std::string, std::string> letters{
        {"ㅈ ц", "forward"},      {"ㅁ ф", "strafe_left"}, {"ㄴ ы і", "back"},
        {"ㅇ в", "strafe_right"}, {"ㄹ а", "fire"},        {"ㅉ Ц", "forward run"},
        {"Ф", "strafe_left run"}, {"ς z", "forward"},      {"α q", "strafe_left"}};
    for (const auto& [spellings, actions] : letters) {
        for (const std::string& letter : agd::split(spellings)) {
            EXPECT_EQ(holding(letter), actions) << letter;
        }
    }
}

TEST(OtherScripts, WorkTheMenus) {
    PlayerAtKeys player;
    player.send("\x1b\x1b[Bыㄴ");
    player.wait(30ms);
    EXPECT_THAT(player.screen(), HasSubstr("> Save"));
}

TEST(OtherScripts, ALetterThatIsBoundKeepsItsBinding) {
    EXPECT_EQ(holding("ц", "--set keys.back=ц"), "back");
    EXPECT_EQ(holding("Ц", "--set keys.back=ц"), "back run");
}

TEST(OtherScripts, AzertysDigitsTakeWeapons) {
    PlayerAtKeys player;
    for (const auto& [key, weapon] : {std::pair{"&", "fist"}, {"é", "pistol"}}) {
        player.tap(key);
        player.wait(1s);
        EXPECT_EQ(player.state()["weapon"], weapon);
    }
}

TEST(Advice, OnHangulComesAtItsFirstLetterInBothLanguages) {
    PlayerAtKeys player;
    player.tap("ㅈ");
    player.wait(30ms);
    EXPECT_THAT(player.screen(), AllOf(HasSubstr("한/영"), HasSubstr("Hangul")));
}

TEST(Advice, OnCtrlComesAtItsFirstUseOnly) {
    PlayerAtKeys player;
    for (const bool expected : {true, false}) {
        player.tap("\x17");
        player.wait(30ms);
        EXPECT_EQ(player.screen().find("Ctrl+Shift+W") != std::string::npos, expected);
        player.wait(12s);
    }
}

TEST(Advice, OffersAWindowOnADesktopButNotOverSsh) {
    for (const std::string ssh : {"", "a connection"}) {
        const ScopedVariables desktop{{{"WAYLAND_DISPLAY", "none"}, {"SSH_CONNECTION", ssh}}};
        PlayerAtKeys player;
        player.hold("w");
        player.wait(3s);
        EXPECT_EQ(player.screen().find("--window") != std::string::npos, ssh.empty());
    }
}

TEST(AlwaysRun, HasAKeyOfItsOwn) {
    PlayerAtKeys player;
    player.tap("y");
    player.hold("w");
    EXPECT_NEAR(player.wait(2s).speeds.back(), running, 1);
}

TEST(Pasting, DoesNothingWithOrWithoutBrackets) {
    for (const char* text : {"\x1b[200~w\x1b[201~", "\x1b[200~g\x1b\r\x1b[Df\x1b[201~",
                             "git log --graph\r", "привет, мир", "안녕하세요 여러분"}) {
        PlayerAtKeys player;
        nlohmann::json before = player.state();
        player.send(text);
        player.wait(1s);
        before["tick"] = before["tick"].get<int>() + 35;
        EXPECT_EQ(player.state(), before) << text;
        player.tap("w");
        EXPECT_GT(player.wait(1s).distance, 32) << text;
    }
}

} // namespace
} // namespace harness
