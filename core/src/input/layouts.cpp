#include "input/layouts.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace agd {
namespace {

// Each string of keys is what a US keyboard would have typed.
constexpr std::string_view us_plain = "`1234567890-=[]\\;',./qwertyuiopasdfghjklzxcvbnm";
constexpr std::string_view us_shifted = "~!@#$%^&*()_+{}|:\"<>?QWERTYUIOPASDFGHJKLZXCVBNM";

/// Some characters of a layout, and for each the character that its key types on a US keyboard.
struct Layout {
    std::u32string_view typed;
    std::string_view us_keys;

    [[nodiscard]] std::optional<char> key_of(char32_t letter) const {
        const std::size_t place = typed.find(letter);
        return place != std::string_view::npos ? std::optional{us_keys[place]} : std::nullopt;
    }
};

constexpr std::array alphabets{
    // Russian, and the letters in which Ukrainian and Belarusian differ from it.
    Layout{U"ёйцукенгшщзхъфывапролджэячсмитьбюіїєўЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄЎ\"№;:",
           "`qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o~QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>S}\"O@#$^"},
    // Greek. Both sigmas have one capital, which is taken as running forward.
    Layout{U";ςερτυθιοπασδφγηξκλζχψωβνμ:ΣΕΡΤΥΘΙΟΠΑΔΦΓΗΞΚΛΖΧΨΩΒΝΜ",
           "qwertyuiopasdfghjklzxcvbnmQWERTYUIOPADFGHJKLZXCVBNM"},
    Layout{U"/'קראטוןםפשדגכעיחלךזסבהנמצ", "qwertyuiopasdfghjklzxcvbnm"}, // Hebrew
    Layout{U"ضصثقفغعهخحشسيبلاتنمئءؤرىة", "qwertyuiopasdfghjklzxcvnm"},   // Arabic
};

constexpr Layout azerty_letters{U"azqw", "qwaz"};
constexpr Layout azerty_digits{U"&é\"'(-è_çà²", "1234567890`"};

/// Shift with a digit, on German, Nordic, Spanish and Italian keyboards.
constexpr Layout european_digits{U"\"§£·¤&/", "@###$^&"};

/// Shift with a digit makes these on a US keyboard alone.
constexpr std::u32string_view us_signs = U"@#^";

/// One stray key does not outvote a layout that has been walked in.
constexpr int most_votes = 3;

constexpr bool is_whole(const Layout& layout) {
    return layout.typed.size() == layout.us_keys.size();
}
static_assert(std::ranges::all_of(alphabets, is_whole) && is_whole(azerty_digits) &&
              is_whole(european_digits));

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

bool is_latin_letter(char32_t letter) {
    return letter >= 'a' && letter <= 'z';
}

} // namespace

bool is_hangul(const KeyEvent& event) {
    const std::u32string letters = to_glyphs(event.key);
    return letters.size() == 1 && !keys_of_hangul(letters.front()).empty();
}

void LayoutGuesser::learn(const KeyEvent& event, char32_t letter) {
    if (is_latin_letter(letter)) {
        alphabet_.reset();
        is_shift_down_ = event.shift;
    }
    if (letter == 'w' && walks_with_w()) {
        azerty_votes_ = std::max(azerty_votes_ - 1, -most_votes);
    } else if (letter == 'z' && walks_with_w() && actions_.on_key("z") == 0) {
        azerty_votes_ = std::min(azerty_votes_ + 1, most_votes);
    } else if (letter == U'é') {
        azerty_votes_ = most_votes;
    }
    has_us_symbols_ =
        has_us_symbols_ || (is_shift_down_ && us_signs.find(letter) != std::string::npos);
    for (std::size_t i = 0; i < alphabets.size() && letter >= 0x80; ++i) {
        alphabet_ = alphabets[i].key_of(letter) ? i : alphabet_;
    }
}

/// Letters are moved only for a game that walks with W. In others, they are chosen for their names.
bool LayoutGuesser::walks_with_w() const {
    return (actions_.on_key("w") & actions_.with_style(AGD_ACTION_TRAVEL)) != 0;
}

KeyEvent LayoutGuesser::from_letter(KeyEvent event, char letter) const {
    const auto moved = azerty_letters.key_of(letter);
    if (!moved || !walks_with_w()) {
        return event;
    }
    if (azerty_votes_ > 0 && !actions_.is_chosen(std::string(1, *moved))) {
        return as_typed_by(event, *moved);
    }
    event.also = azerty_votes_ == 0 && letter == 'q' ? "a" : "";
    return event;
}

KeyEvent LayoutGuesser::from_symbol(KeyEvent event, char32_t symbol) const {
    const char ascii = symbol < 0x80 ? static_cast<char>(symbol) : '\0';
    if (const std::size_t place = control_symbols.find(ascii);
        event.ctrl && place != std::string_view::npos) {
        return as_typed_by(event, static_cast<char>('4' + place));
    }
    // With no vote yet, a symbol that needs Shift on a US keyboard tells, if Shift seems to be up.
    const bool is_azerty = azerty_votes_ > 0 || (azerty_votes_ == 0 && !is_shift_down_ &&
                                                 us_shifted.find(ascii) != std::string_view::npos);
    const auto digit = is_azerty || ascii == 0 ? azerty_digits.key_of(symbol) : std::nullopt;
    if (actions_.on_key(event.key) != 0) {
        event.also = digit && azerty_votes_ > 0 ? std::string(1, *digit) : "";
        return event;
    }
    if (digit) {
        return as_typed_by(event, *digit);
    }
    const char us_symbol = has_us_symbols_ ? ascii : european_digits.key_of(symbol).value_or(ascii);
    if (us_shifted.find(us_symbol) == std::string_view::npos ||
        (symbol == '/' && !is_shift_down_)) {
        return event;
    }
    event.shifted = event.key;
    return as_typed_by(event, us_symbol);
}

std::vector<KeyEvent> LayoutGuesser::on_us_keyboard(const KeyEvent& event) {
    const std::u32string letters = to_glyphs(event.key);
    if (letters.size() != 1 || actions_.is_chosen(event.key)) {
        return {event};
    }
    const char32_t letter = letters.front();
    if (letter < 0x80 && event.kind != KeyEvent::Kind::typed) {
        return {event}; // The terminal has named the key by its place already.
    }
    learn(event, letter);
    if (is_latin_letter(letter)) {
        return {from_letter(event, event.key[0])};
    }
    if (const auto key = alphabet_ ? alphabets[*alphabet_].key_of(letter) : std::nullopt;
        key && actions_.on_key(event.key) == 0) {
        KeyEvent moved = as_typed_by(event, *key);
        // The player may have bound the small form of a capital letter.
        const Layout& layout = alphabets[*alphabet_];
        const std::size_t small = layout.us_keys.find(moved.key);
        if (small != std::string_view::npos && actions_.is_chosen(to_utf8(layout.typed[small]))) {
            moved.key = to_utf8(layout.typed[small]);
        }
        return {moved};
    }
    std::vector<KeyEvent> keys;
    for (const char key : keys_of_hangul(letter)) {
        keys.push_back(as_typed_by(event, key));
        keys.back().text = keys.size() == 1 ? event.text : "";
    }
    return keys.empty() ? std::vector{from_symbol(event, letter)} : keys;
}

} // namespace agd
