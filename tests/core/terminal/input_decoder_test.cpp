// From a terminal's bytes to key events. In the expected text, +w is a press, *w a repeat, -w a
// release, and a bare w comes from a terminal that cannot tell them apart.

#include "base/text.hpp"
#include "terminal/input_decoder.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>

namespace agd {
namespace {

std::string spelled(const std::vector<KeyEvent>& events) {
    constexpr std::array kinds{"", "+", "*", "-", "!", "lost", "blur", "focus"};
    std::string text;
    for (const KeyEvent& event : events) {
        text.append(text.empty() ? "" : " ").append(kinds.at(static_cast<std::size_t>(event.kind)));
        text.append(event.ctrl ? "C-" : "").append(event.alt ? "A-" : "");
        text.append(event.shift ? "S-" : "").append(event.key).append(event.shifted);
    }
    return text;
}

/// Every case is also fed a byte at a time, as over a slow link, and must come out the same.
std::string keys(std::string_view bytes, const std::string& terminal_type = "xterm") {
    InputDecoder slow{terminal_type};
    std::vector<KeyEvent> trickled;
    for (const char& byte : bytes) {
        std::ranges::move(slow.feed({&byte, 1}), std::back_inserter(trickled));
    }
    std::string whole = spelled(InputDecoder{terminal_type}.feed(bytes));
    EXPECT_EQ(spelled(trickled), whole) << "when split";
    return whole;
}

TEST(PlainKeys, LettersCarryTheirModifiers) {
    EXPECT_EQ(keys("wW\x17\x1bw?-ц"), "w S-w C-w A-w ? - ц");
}

TEST(PlainKeys, ControlBytesHaveNames) {
    EXPECT_EQ(keys(" \r\t\x7f\x03\x1a"), "space enter tab backspace C-c C-z");
}

TEST(PlainKeys, CtrlSpaceIsStillSpace) {
    EXPECT_EQ(keys({"\0", 1}), "C-space");
}

TEST(PlainKeys, ArrowsComeInBothCursorModes) {
    EXPECT_EQ(keys("\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D"), "up down S-right C-left");
}

TEST(PlainKeys, RxvtHasItsOwnArrowsWithShiftAndCtrl) {
    EXPECT_EQ(keys("\x1b[a\x1bOd"), "S-up C-left");
}

TEST(PlainKeys, TheApplicationKeypadIsItsArrowsAndSigns) {
    EXPECT_EQ(keys("\x1bOt\x1bOx\x1bOv\x1bOr\x1bOu\x1bOp\x1bOn"),
              "left up right down insert delete");
    EXPECT_EQ(keys("\x1bOj\x1bOo\x1bOk\x1bOm\x1bOM\x1bOX"), "* / + - enter =");
    EXPECT_EQ(keys("\x1bO2t\x1bO5P"), "S-left C-f1");
}

TEST(PlainKeys, TheConsolesFunctionKeysAreKnownUnderAnyName) {
    EXPECT_EQ(keys("\x1b[[A\x1b[[E"), "f1 f5");
}

/// As Windows sends bytes that come from no key.
std::string wrapped(std::string_view bytes) {
    std::string records;
    for (const char byte : bytes) {
        for (const char* down : {"1", "0"}) {
            records += "\x1b[0;0;" + std::to_string(byte) + ';' + down + ";0;1_";
        }
    }
    return records;
}

TEST(WrappedBytes, AreKeysAndReportsAsIfTheyHadComeBare) {
    EXPECT_EQ(keys(wrapped("\r\x03\x1b[O\x1b[I\x1b[D")), "enter C-c blur focus left");
}

TEST(WrappedBytes, ALoneEscapeEndsAtATimeOutOrAtTheNextSequence) {
    InputDecoder decoder{"xterm"};
    EXPECT_EQ(spelled(decoder.feed(wrapped("\x1b"))), "");
    ASSERT_TRUE(decoder.is_waiting());
    EXPECT_EQ(spelled(decoder.time_out()), "escape");
    EXPECT_EQ(keys(wrapped("\x1b") + "\x1b[3;5R"), "escape");
}

TEST(WrappedBytes, MarkAPasteEvenIfItsTextComesAsKeys) {
    const std::string w_key = "\x1b[87;17;119;1;0;1_\x1b[87;17;119;0;0;1_";
    EXPECT_EQ(keys(wrapped("\x1b[200~g") + w_key + wrapped("\x1b[201~") + w_key), "+w -w");
}

TEST(KeyText, IsTheLayoutsCharacterWhateverThePlace) {
    const auto text_of = [](std::string_view bytes) {
        return InputDecoder{"xterm"}.feed(bytes).at(0).text;
    };
    EXPECT_EQ(text_of("W"), "W");
    EXPECT_EQ(text_of(" "), " ");
    EXPECT_EQ(text_of("\r"), "");
    EXPECT_EQ(text_of("\x1b[122:90:119;2u"), "Z");
    EXPECT_EQ(text_of("\x1b[57441u"), "");
    EXPECT_EQ(text_of("\x1b[90;17;122;1;0;1_"), "z");
}

TEST(PlainKeys, FunctionKeysComeInEachTerminalsForm) {
    EXPECT_EQ(keys("\x1bOP\x1b[11~\x1b[17~\x1b[5~\x1b[3;2~"), "f1 f1 f6 pageup S-delete");
    EXPECT_EQ(keys("\x1b[[A\x1b[[E", "linux"), "f1 f5");
}

TEST(PlainKeys, LoneEscapeWaitsForTheTimeOut) {
    InputDecoder decoder{"xterm"};
    EXPECT_EQ(spelled(decoder.feed("\x1b")), "");
    EXPECT_TRUE(decoder.is_waiting());
    EXPECT_EQ(spelled(decoder.time_out()), "escape");
    EXPECT_FALSE(decoder.is_waiting());
}

TEST(PlainKeys, EscapeBeforeASequenceIsItsOwnKey) {
    EXPECT_EQ(keys("\x1b\x1b[A"), "escape up");
}

TEST(KittyKeys, PressRepeatAndRelease) {
    EXPECT_EQ(keys("\x1b[119u\x1b[119;1:2u\x1b[119;1:3u"), "+w *w -w");
}

TEST(KittyKeys, ModifiersAreKeysOfTheirOwn) {
    EXPECT_EQ(keys("\x1b[57441u\x1b[57441;2:3u\x1b[57448u\x1b[57448;5:3u"),
              "+shift -S-shift +ctrl -C-ctrl");
}

TEST(KittyKeys, OldFormsBecomePressesOnceTheProtocolIsOn) {
    EXPECT_EQ(keys("\x1b[?15u\x1b[D\x1b[1;1:3D\x1b[P\x1b[13~"), "+left -left +f1 +f3");
    EXPECT_EQ(keys("\x1b[?0u\x1b[D"), "left");
}

TEST(KittyKeys, WasdStaysPutOnAnyLayout) {
    EXPECT_EQ(keys("\x1b[1094::119u\x1b[122::119;1:3u"), "+w -w");
}

TEST(KittyKeys, CapsLockAndNumLockChangeNothing) {
    EXPECT_EQ(keys("\x1b[119;193u\x1b[99;69u"), "+w +C-c");
}

TEST(KittyKeys, ShiftGivesASymbolButNotACapital) {
    EXPECT_EQ(keys("\x1b[47:63;2u\x1b[119:87;2u"), "+S-/? +S-w");
}

TEST(KittyKeys, CodesWithNoCharacterAreDropped) {
    EXPECT_EQ(keys("\x1b[57358u\x1b[55296u\x1b[99999999999999u\x1b[uw"), "w");
}

TEST(Win32Keys, PressAndRelease) {
    EXPECT_EQ(keys("\x1b[87;17;119;1;0;1_\x1b[87;17;119;0;0;1_"), "+w -w");
}

TEST(Win32Keys, AreNamedByTheirVirtualKey) {
    EXPECT_EQ(keys("\x1b[37;;;1_\x1b[112;;;1_\x1b[32;;;1_\x1b[49;;;1_\x1b[97;;;1_"),
              "+left +f1 +space +1 +end");
}

TEST(Win32Keys, WasdStaysPutOnAzertyAndUnderAnInputMethod) {
    EXPECT_EQ(keys("\x1b[90;17;122;1_\x1b[81;30;113;1_\x1b[229;31;0;1_\x1b[188;50;44;1_"),
              "+w +a +s +m");
    EXPECT_EQ(keys("\x1b[0;0;12616;1_\x1b[0;0;12616;0_"), "ㅈ");
}

TEST(Win32Keys, APressThatComesAgainIsARepeat) {
    EXPECT_EQ(keys("\x1b[87;17;;1_\x1b[87;17;;1_\x1b[87;17;;0_\x1b[87;17;;1_\x1b[O\x1b[87;17;;1_"),
              "+w *w -w +w blur +w");
}

TEST(Keypad, IsTheSameWithAndWithoutNumLock) {
    EXPECT_EQ(keys("\x1b[57403;129u\x1b[57417u\x1b[57407;129u\x1b[57404;129u"), "+left +left +up");
    EXPECT_EQ(keys("\x1b[100;75;52;1;32_\x1b[37;75;0;0;0_\x1b[101;76;53;1;32_"), "+left -left");
}

TEST(BracketedPaste, IsDroppedWhateverItHoldsAndHoweverLong) {
    EXPECT_EQ(keys("a\x1b[200~\x1b[201~b"), "a b");
    EXPECT_EQ(keys("a\x1b[200~w\x1b[A\x1bP\x1b[200~\x1b[201\x1b\x1b[201~b"), "a b");
    EXPECT_EQ(keys("\x1b[200~" + std::string(100'000, 'w') + "\xe2\x1b[201~b"), "b");
}

TEST(BracketedPaste, OutlastsPausesButNotALostClosingMark) {
    InputDecoder decoder{"xterm"};
    Clock::time_point now;
    std::string got;
    for (const char* piece : {"\x1b[200~w", "w\x1b", "[20", "1~a", "\x1b[200~w", "w"}) {
        got += spelled(decoder.feed(piece, now += std::chrono::seconds{1}));
        got += spelled(decoder.time_out());
    }
    EXPECT_EQ(got, "a");
    EXPECT_EQ(spelled(decoder.feed("b", now + std::chrono::seconds{3})), "b");
}

TEST(UnmarkedPaste, IsDroppedWithItsTailButNotTheReleasesAmongIt) {
    InputDecoder decoder{"xterm"};
    const Clock::time_point now;
    EXPECT_EQ(spelled(decoder.feed("sudo make\x1b[119;1:3u\r", now)), "-w");
    EXPECT_EQ(spelled(decoder.feed("g\r", now + std::chrono::milliseconds{20})), "");
    EXPECT_EQ(spelled(decoder.feed("w", now + std::chrono::milliseconds{110})), "w");
    EXPECT_EQ(spelled(InputDecoder{"xterm"}.feed(std::string(500, 'w'))), "");
}

TEST(Win32Keys, CarryTheirModifiers) {
    EXPECT_EQ(keys("\x1b[67;46;3;1;8;1_\x1b[191;53;63;1;16;1_"), "+C-c +S-/?");
}

TEST(Reports, FocusComesAndGoes) {
    EXPECT_EQ(keys("\x1b[I\x1b[O"), "focus blur");
}

TEST(Reports, AnswersToQueriesAreNotKeys) {
    EXPECT_EQ(keys("\x1b[?62;22c\x1b[?69;2$y\x1bP1$r2 q\x1b\\\x1b[8;40;100tw"), "w");
}

TEST(Reports, AnswersAreNoted) {
    InputDecoder decoder{"xterm"};
    decoder.feed("\x1bP1$r38;5;255m\x1b\\");
    EXPECT_FALSE(decoder.replies().truecolor || decoder.replies().complete);
    decoder.feed("\x1bP1$r38:2::0:1:2m\x1b\\\x1b[?62c");
    EXPECT_TRUE(decoder.replies().truecolor && decoder.replies().complete);
}

TEST(BadBytes, OversizedSequencesAreDroppedWhole) {
    for (const std::size_t length : {300U, 600U, 5000U}) {
        EXPECT_EQ(keys("\x1b[119" + std::string(length, ';') + "ux"), "x");
        EXPECT_EQ(keys("\x1bP" + std::string(length, 'w') + "\x1b\\x"), "x");
    }
}

TEST(BadBytes, LongParameterListIsHarmless) {
    EXPECT_EQ(keys("\x1b[1" + std::string(100, ';') + "Ax"), "up x");
}

TEST(BadBytes, SequenceCutOffByAnotherLosesOnlyItself) {
    EXPECT_EQ(keys("\x1b[119;\x1b[A"), "up");
}

TEST(BadBytes, MalformedUtf8IsDropped) {
    EXPECT_EQ(keys("\xff\x9bw\xd1x"), "w x");
}

std::string key_after(InputDecoder& decoder, std::string_view noise) {
    decoder.feed(noise);
    decoder.time_out();
    return spelled(decoder.feed("w", Clock::now() + std::chrono::seconds{1}));
}

TEST(BadBytes, NoKeyCombinationSwallowsTheNextKey) {
    for (const char* terminal_type : {"xterm", "linux"}) {
        InputDecoder decoder{terminal_type};
        for (const std::string start : {"", "\x1b", "\x1bO", "\x1b[", "\x1b[["}) {
            for (int byte = 0; byte < 256; ++byte) {
                const std::string noise = start + static_cast<char>(byte);
                ASSERT_EQ(key_after(decoder, noise), "w") << printable(noise);
            }
        }
    }
}

TEST(BadBytes, NoiseLeavesTheKeyboardWorking) {
    constexpr std::string_view alphabet = "\x1b\x1b\x1b[[]OPM;:019u_~A\\?\a\x9b\xe2\x96";
    std::minstd_rand chance{1}; // NOLINT(bugprone-random-generator-seed): failures must repeat
    InputDecoder decoder{"xterm"};
    for (int round = 0; round < 3000; ++round) {
        std::string noise(12, ' ');
        std::ranges::generate(noise, [&] { return alphabet[chance() % alphabet.size()]; });
        ASSERT_EQ(key_after(decoder, noise), "w") << printable(noise);
    }
}

} // namespace
} // namespace agd
