// From keys to actions, with and without releases, on a clock that the test moves; and scripts.

#include "base/text.hpp"
#include "engine/settings.hpp"
#include "harness/scratch.hpp"
#include "input/key_names.hpp"
#include "input/keyboard.hpp"
#include "input/layouts.hpp"
#include "input/script.hpp"

#include <agdoom/mode.h>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace agd {
namespace {

using namespace std::chrono_literals;
using harness::error_from;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Kind = KeyEvent::Kind;

agd_action action(std::uint32_t style, const char* name, const char* keys,
                  const char* opposite = nullptr) {
    return {sizeof(agd_action), style, name, "", keys, opposite, 0};
}

/// A small game's actions, bound as a config file says.
Actions bound(std::string_view toml = "") {
    agd_mode functions{};
    functions.tick_rate = 35;
    Plugin mode;
    mode.descriptor.functions = &functions;
    mode.actions = {
        action(AGD_ACTION_TRAVEL, "forward", "w", "back"),
        action(AGD_ACTION_TRAVEL, "back", "s", "forward"),
        action(AGD_ACTION_AIM, "turn", "left"),
        action(AGD_ACTION_MODIFIER, "run", "shift"),
        action(AGD_ACTION_HOLD, "fire", "ctrl"),
        action(AGD_ACTION_TRIGGER, "use", "e"),
        action(AGD_ACTION_COMMAND, "help", "?"),
    };
    Config config;
    for (const agd_action& each : mode.actions) {
        config.declare({std::string{"keys."} + each.name, Setting::Type::keys,
                        TextList{each.default_keys}, ""});
    }
    config.apply(parse_config(toml, "keys.toml"));
    return bind_actions(mode, config);
}

std::string words(const Actions& actions, ActionSet set) {
    return fmt::to_string(fmt::join(actions.names(set), " "));
}

TEST(KeyNames, HaveOneSpellingEach) {
    const std::map<std::string, std::string> names{
        {"W", "w"}, {"Esc", "escape"}, {" ", "space"}, {"F12", "f12"}, {"?", "?"}, {"ц", "ц"}};
    for (const auto& [spelling, name] : names) {
        EXPECT_EQ(canonical_key_name(spelling), name);
    }
}

TEST(KeyNames, AreNotWordsControlsOrMalformedBytes) {
    for (const char* spelling : {"", "ww", "f13", "\x1b", "\xff", "\xed\xa0\x80"}) {
        EXPECT_FALSE(canonical_key_name(spelling)) << spelling;
    }
}

TEST(Rebinding, ReplacesTheDefaultKeys) {
    const Actions actions = bound("keys.forward = ['i', 'Up']");
    EXPECT_EQ(words(actions, actions.on_key("up")), "forward");
    EXPECT_EQ(actions.on_key("w"), 0U);
    EXPECT_THAT(actions.keys_of("forward"), ElementsAre("i", "up"));
}

TEST(Rebinding, TakesAKeyAwayFromItsDefaultAction) {
    const Actions actions = bound("keys.use = 'w'");
    EXPECT_EQ(words(actions, actions.on_key("w")), "use");
    EXPECT_THAT(actions.keys_of("forward"), IsEmpty());
}

TEST(Rebinding, MayPutTwoActionsOnOneKey) {
    const Actions actions = bound("keys.use = 'x'\nkeys.fire = 'x'");
    EXPECT_EQ(words(actions, actions.on_key("x")), "fire use");
}

/// The keys behind the text, with "^" for Shift.
std::string keys_behind(std::string_view text) {
    const Actions actions = bound();
    LayoutGuesser layouts{actions};
    std::string keys;
    for (const char32_t letter : to_glyphs(text)) {
        const KeyEvent typed{.key = lower_case(to_utf8(letter)),
                             .shift = letter >= 'A' && letter <= 'Z'};
        for (const KeyEvent& key : layouts.on_us_keyboard(typed)) {
            keys.append(key.shift ? "^" : "").append(key.key);
        }
    }
    return keys;
}

TEST(Layouts, CoverTheWholeKeyboard) {
    EXPECT_EQ(keys_behind("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ ㅃㅉㄸㄲㅆㅒㅖ"),
              "qwertyuiop asdfghjkl zxcvbnm ^q^w^e^r^t^o^p");
    EXPECT_EQ(keys_behind("йцукенгшщзхъ фывапролджэ ячсмитьбю ЦЫЁЮ"),
              "qwertyuiop[] asdfghjkl;' zxcvbnm,. ^w^s^`^.");
}

TEST(Layouts, UndoWhatAKoreanInputMethodJoins) {
    EXPECT_EQ(keys_behind("ㄵ ㄻ 가 한글 뷁 힣"), "sw fa rk gksrmf qnpfr glg");
}

TEST(Layouts, ReadAShiftedSymbolAsItsKeyUnlessItIsBound) {
    EXPECT_EQ(keys_behind("W!#&?1"), "^w^1^3^7?1");
}

TEST(Layouts, KnowAzertysDigitsFromTheFirstKey) {
    EXPECT_EQ(keys_behind("&é\"'(-è"), "1234567");
}

TEST(Layouts, TakeAzertyFromWalkingWithZAndQwertyFromWalkingWithW) {
    EXPECT_EQ(keys_behind("zqsda ZQ"), "wasdq ^w^a");
    EXPECT_EQ(keys_behind("wwwzqa"), "wwwzqa") << "one slip changes nothing";
    EXPECT_EQ(keys_behind("zwwqa"), "wwwqa");
}

TEST(Layouts, KnowTheSymbolsOverAGermanKeyboardsDigits) {
    EXPECT_EQ(keys_behind("W!\"§$%&/"), "^w^1^2^3^4^5^6^7");
}

TEST(Layouts, CoverGreekHebrewAndArabic) {
    EXPECT_EQ(keys_behind("ςασδ;ΣΑ שדג' صشسي"), "wasdq^w^a asdw wasd");
}

TEST(Layouts, KnowTheControlBytesOfDigits) {
    const Actions actions = bound();
    EXPECT_EQ(LayoutGuesser{actions}.on_us_keyboard({.key = "]", .ctrl = true}).at(0).key, "5");
}

/// Ticks are 20 ms long here, so that the keyboard's timings are whole ticks.
class Fingers : public testing::Test {
protected:
    void send(Kind kind, const char* key) { send({.kind = kind, .key = key}); }
    void send(const KeyEvent& event) { keyboard.handle(event, now); }
    void type(const char* key) { send(Kind::typed, key); }

    /// What is held in each tick of the time that passes.
    TextList wait(Clock::duration time) {
        TextList ticks;
        for (const auto end = now + time; now < end; now += 20ms) {
            ticks.push_back(actions.spell(keyboard.sample(now)));
        }
        return ticks;
    }

    /// The stream of bytes from a key that is past its repeat delay.
    TextList repeat(const char* key, Clock::duration time) {
        TextList ticks;
        for (const auto end = now + time; now < end;) {
            type(key);
            std::ranges::copy(wait(40ms), std::back_inserter(ticks));
        }
        return ticks;
    }

    void walk(Clock::duration repeat_delay = 660ms) {
        type("w");
        wait(repeat_delay);
        repeat("w", 200ms);
    }

    Actions actions = bound();
    Keyboard keyboard{actions};
    Clock::time_point now{1h};
};

class WithReleases : public Fingers {
protected:
    WithReleases() { send(Kind::released, "enter"); }
};

TEST_F(WithReleases, KeysAreHeldTogetherUntilEachGoesUp) {
    for (const char* key : {"w", "shift", "left"}) {
        send(Kind::pressed, key);
    }
    EXPECT_THAT(wait(5s), Each("forward turn run"));
    send(Kind::released, "left");
    EXPECT_THAT(wait(1s), Each("forward run"));
}

TEST_F(WithReleases, TapBetweenTwoTicksStillCounts) {
    send(Kind::pressed, "ctrl");
    send(Kind::released, "ctrl");
    EXPECT_THAT(wait(40ms), ElementsAre("fire", ""));
}

TEST_F(WithReleases, TriggerActsOnceHoweverLongItIsHeld) {
    send(Kind::pressed, "e");
    EXPECT_THAT(wait(40ms), ElementsAre("use", ""));
    send(Kind::repeated, "e");
    send(Kind::pressed, "e"); // a repeat, in win32-input-mode
    EXPECT_THAT(wait(1s), Each(""));
}

TEST_F(WithReleases, TwoQuickPressesOfATriggerStayTwo) {
    for (const Kind kind : {Kind::pressed, Kind::released, Kind::pressed, Kind::released}) {
        send(kind, "e");
    }
    EXPECT_THAT(wait(80ms), ElementsAre("use", "", "use", ""));
}

TEST_F(WithReleases, LosingFocusLetsGoOfEverything) {
    send(Kind::pressed, "w");
    send(Kind::pressed, "e");
    send(Kind::focus_lost, "");
    EXPECT_THAT(wait(1s), Each(""));
}

TEST_F(WithReleases, CommandIsFoundByItsShiftedSymbolAndStaysOutOfTicks) {
    const KeyEvent question{.kind = Kind::pressed, .key = "/", .shifted = "?", .shift = true};
    send(question);
    EXPECT_EQ(words(actions, keyboard.actions_of(question)), "help");
    EXPECT_THAT(wait(100ms), Each(""));
}

using Fallback = Fingers;

TEST_F(Fallback, ServesATerminalThatClaimsReleasesAndSendsNone) {
    send(Kind::pressed, "w");
    EXPECT_THAT(wait(1s), Contains("forward"));
    EXPECT_THAT(wait(1s), Each(""));
    EXPECT_FALSE(keyboard.has_releases());
}

TEST_F(Fallback, EndsAtTheFirstReleaseAndKeepsWhatIsStillDown) {
    send(Kind::pressed, "w");
    send(Kind::pressed, "left");
    wait(20ms);
    send(Kind::released, "left");
    EXPECT_THAT(wait(5s), Each("forward"));
}

TEST_F(Fallback, HeldKeyNeverStallsBeforeItRepeats) {
    type("w");
    const TextList ticks = wait(660ms);
    EXPECT_EQ(ticks.front(), "forward");
    EXPECT_THAT(std::vector(ticks.begin() + 1, ticks.end()), Each("forward?"))
        << "for it may be a tap";
}

TEST_F(Fallback, RepeatingKeyIsSteadyAndStopsSoonAfterItsLastByte) {
    walk();
    EXPECT_THAT(repeat("w", 2s), Each("forward"));
    wait(100ms);
    EXPECT_THAT(wait(1s), Each(""));
}

TEST_F(Fallback, LearnsAShortRepeatDelayAndShortensTaps) {
    walk(240ms);
    wait(2s);
    type("w");
    wait(200ms);
    EXPECT_THAT(wait(100ms), Each("forward?"));
    EXPECT_THAT(wait(1s), Each(""));
}

TEST_F(Fallback, WalkingGoesOnDuringAndAfterATurn) {
    walk();
    EXPECT_THAT(repeat("left", 80ms), Each(testing::StartsWith("forward turn")));
    EXPECT_THAT(repeat("left", 3s), Each("forward turn"));
    wait(1s);
    EXPECT_THAT(wait(10s), Each("forward"));
}

TEST_F(Fallback, OppositeKeyStopsWithoutReversing) {
    walk();
    type("s");
    EXPECT_THAT(wait(1s), Each(""));
}

TEST_F(Fallback, TurnTapIsSureForOneTickOnly) {
    type("left");
    EXPECT_THAT(wait(20ms), ElementsAre("turn"));
    EXPECT_THAT(wait(700ms), Each("turn?"));
    EXPECT_THAT(wait(1s), Each(""));
}

TEST_F(Fallback, CapitalRunsAndASmallLetterWalksAgain) {
    send({.key = "w", .shift = true});
    EXPECT_THAT(wait(40ms), ElementsAre("forward run", "forward? run"));
    EXPECT_THAT(repeat("w", 40ms), Each("forward?"));
    EXPECT_THAT(repeat("w", 200ms), Each("forward"));
}

TEST_F(Fallback, CtrlWithALetterFiresAndDoesTheLetter) {
    send({.key = "w", .ctrl = true});
    EXPECT_THAT(wait(40ms), ElementsAre("forward fire", "forward? fire"));
}

TEST_F(Fallback, StreamOfRepeatsTriggersOnce) {
    EXPECT_EQ(std::ranges::count(repeat("e", 1s), "use"), 1);
}

TextList played(std::string_view text) {
    const Actions actions = bound();
    TextList ticks;
    for (Script script{text, "run.txt", actions}; !script.finished();) {
        ticks.push_back(actions.spell(script.next()));
    }
    return ticks;
}

TEST(Script, HoldsEachLinesActionsForItsTicks) {
    EXPECT_THAT(played("2 forward run\n1\n0 back\n1 fire"),
                ElementsAre("forward run", "forward run", "", "fire"));
}

TEST(Script, ForgivesCommentsCaseAndAnyLineEnding) {
    EXPECT_THAT(played("# plan\r\n\r\n 1\tFIRE # bang\r1 use, run\n"),
                ElementsAre("fire", "run use"));
    EXPECT_THAT(played("# nothing\n"), IsEmpty());
}

TEST(Script, OnlyTravelAndAimMayBeUnsure) {
    EXPECT_THAT(played("1 forward? turn fire\n1 turn?"),
                ElementsAre("forward? turn fire", "turn?"));
    EXPECT_THAT(error_from([] { played("1 fire?"); }), HasSubstr("there is no action 'fire?'"));
}

TEST(Script, LineWithoutACountIsRefusedByItsNumber) {
    for (const std::string line : {"forward", "-1 fire", "1.5", "99999999999999999999"}) {
        EXPECT_THAT(error_from([&] { played("1\r\n\r\n" + line); }),
                    HasSubstr("run.txt:3: a line starts with a count of ticks"));
    }
}

TEST(Script, CommandIsNoActionAndTheActionsAreListed) {
    EXPECT_EQ(error_from([] { played("1 help"); }),
              "run.txt:1: there is no action 'help'; the actions are: forward back turn run fire "
              "use next_renderer");
}

TEST(Recorder, KeepsTheLastStepOfAGameThatNeverFinishes) {
    const harness::Scratch folder;
    const Actions actions = bound();
    Recorder{folder.path("run.txt"), actions, "cut short"}.add(actions.named("use"));
    EXPECT_EQ(folder.read("run.txt"), "# cut short\n1 use\n");
}

TEST(Recorder, WritesALineForEachRunOfTicks) {
    const harness::Scratch folder;
    const Actions actions = bound();
    Recorder recorder{folder.path("run.txt"), actions, "two\nlines"};
    const ActionSet running = actions.named("forward") | actions.named("run");
    for (const ActionSet held : {running, running, ActionSet{}, actions.named("use")}) {
        recorder.add(held);
    }
    recorder.add(running);
    recorder.add({running, actions.named("forward")});
    recorder.flush();
    recorder.flush();
    EXPECT_EQ(folder.read("run.txt"),
              "# two\\x0alines\n2 forward run\n1\n1 use\n1 forward run\n1 forward? run\n");
}

} // namespace
} // namespace agd
