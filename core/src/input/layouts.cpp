#include "input/layouts.hpp"

#include "base/text.hpp"

#include <array>

namespace agd {
namespace {

// Each string of keys is what a US keyboard would have typed.
constexpr std::string_view us_plain = "`1234567890-=[]\\;',./qwertyuiopasdfghjklzxcvbnm";
constexpr std::string_view us_shifted = "~!@#$%^&*()_+{}|:\"<>?QWERTYUIOPASDFGHJKLZXCVBNM";

// Russian, then the letters in which Ukrainian and Belarusian differ from it.
constexpr std::u32string_view cyrillic_small = U"ёйцукенгшщзхъфывапролджэячсмитьбюіїєў";
constexpr std::u32string_view cyrillic_capitals = U"ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄЎ";
constexpr std::string_view cyrillic_keys = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o";
static_assert(cyrillic_small.size() == cyrillic_keys.size() &&
              cyrillic_capitals.size() == cyrillic_keys.size());

/// The keys of each jamo in the Korean two-set (Dubeolsik) layout, in Unicode's order from ㄱ to
/// ㅣ. An input method joins some pairs of keys into one letter: S and then W come as ㄵ.
constexpr auto jamo_keys = std::to_array<std::string_view>({
    "r", "R", "rt", "s", "sw", "sg", "e",  "E",  "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "Q", "qt", "t", "T",  "d",  "w",  "W",  "c", "z",  "x",  "v",  "g",  "k",  "o",  "i",  "O",
    "j", "p", "u",  "P", "h",  "hk", "ho", "hl", "y", "n",  "nj", "np", "nl", "b",  "m",  "ml", "l",
});
static_assert(jamo_keys.size() == U'ㅣ' - U'ㄱ' + 1);

// Unicode orders the Hangul syllables by initial jamo, then by vowel, then by final jamo.
constexpr std::u32string_view initial_jamo = U"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
constexpr std::u32string_view final_jamo =
    U" ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
constexpr char32_t vowel_count = U'ㅣ' - U'ㅏ' + 1;

/// With Ctrl, these symbols send the same control bytes as Ctrl+4 to Ctrl+7.
constexpr std::string_view control_symbols = "\\]^_";

std::string_view keys_of_jamo(char32_t jamo) {
    return jamo >= U'ㄱ' && jamo <= U'ㅣ' ? jamo_keys.at(jamo - U'ㄱ') : "";
}

std::string keys_of_hangul(char32_t letter) {
    if (letter < U'가' || letter > U'힣') {
        return std::string{keys_of_jamo(letter)};
    }
    const auto open_syllable = static_cast<char32_t>((letter - U'가') / final_jamo.size());
    return std::string{keys_of_jamo(initial_jamo[open_syllable / vowel_count])}
        .append(keys_of_jamo(U'ㅏ' + open_syllable % vowel_count))
        .append(keys_of_jamo(final_jamo[(letter - U'가') % final_jamo.size()]));
}

KeyEvent as_typed_by(KeyEvent event, char key) {
    const std::size_t place = us_shifted.find(key);
    event.shift = event.shift || place != std::string_view::npos;
    event.key = std::string(1, place != std::string_view::npos ? us_plain[place] : key);
    return event;
}

KeyEvent from_symbol(KeyEvent event, char symbol) {
    if (const std::size_t place = control_symbols.find(symbol);
        event.ctrl && place != std::string_view::npos) {
        return as_typed_by(event, static_cast<char>('4' + place));
    }
    if (us_shifted.find(symbol) != std::string_view::npos) {
        event.shifted = event.key;
    }
    return as_typed_by(event, symbol);
}

} // namespace

std::vector<KeyEvent> on_us_keyboard(const KeyEvent& event, const Actions& actions) {
    const std::u32string letters = to_glyphs(event.key);
    if (letters.size() != 1 || actions.on_key(event.key) != 0) {
        return {event};
    }
    const char32_t letter = letters.front();
    if (letter < 0x80) {
        return {event.kind == KeyEvent::Kind::typed ? from_symbol(event, event.key[0]) : event};
    }
    if (const std::size_t place = cyrillic_small.find(letter); place != std::string_view::npos) {
        return {as_typed_by(event, cyrillic_keys[place])};
    }
    if (const std::size_t place = cyrillic_capitals.find(letter); place != std::string_view::npos) {
        KeyEvent small = event;
        small.key = to_utf8(cyrillic_small[place]);
        small.shift = true;
        return on_us_keyboard(small, actions);
    }
    std::vector<KeyEvent> keys;
    for (const char key : keys_of_hangul(letter)) {
        keys.push_back(as_typed_by(event, key));
    }
    return keys.empty() ? std::vector{event} : keys;
}

} // namespace agd
