#include "terminal/key_protocols.hpp"

#include "base/text.hpp"
#include "input/key_names.hpp"

#include <algorithm>
#include <array>

namespace agd {
namespace {

struct NamedCode {
    std::uint32_t code;
    std::string_view name;
};

constexpr auto kitty_names = std::to_array<NamedCode>({
    {9, "tab"},        {13, "enter"},       {27, "escape"},   {127, "backspace"}, {57409, "delete"},
    {57410, "/"},      {57411, "*"},        {57412, "-"},     {57413, "+"},       {57414, "enter"},
    {57415, "="},      {57417, "left"},     {57418, "right"}, {57419, "up"},      {57420, "down"},
    {57421, "pageup"}, {57422, "pagedown"}, {57423, "home"},  {57424, "end"},     {57425, "insert"},
    {57426, "delete"}, {57441, "shift"},    {57442, "ctrl"},  {57443, "alt"},     {57447, "shift"},
    {57448, "ctrl"},   {57449, "alt"},
});

// The codes of the keypad and the right-hand modifiers, which share their names with other keys.
constexpr std::uint32_t kitty_keypad_0 = 57399;
constexpr std::uint32_t kitty_keypad_end = 57428;
constexpr std::uint32_t kitty_right_shift = 57447;

constexpr auto win32_names = std::to_array<NamedCode>({
    {0x08, "backspace"}, {0x09, "tab"},    {0x0D, "enter"},  {0x10, "shift"},  {0x11, "ctrl"},
    {0x12, "alt"},       {0x1B, "escape"}, {0x20, "space"},  {0x21, "pageup"}, {0x22, "pagedown"},
    {0x23, "end"},       {0x24, "home"},   {0x25, "left"},   {0x26, "up"},     {0x27, "right"},
    {0x28, "down"},      {0x2D, "insert"}, {0x2E, "delete"}, {0x6A, "*"},      {0x6B, "+"},
    {0x6D, "-"},         {0x6E, "delete"}, {0x6F, "/"},
});

/// The symbol of each virtual key code on a US layout, for a key that comes with no scan code.
constexpr auto win32_symbols = std::to_array<NamedCode>({
    {0xBA, ";"},
    {0xBB, "="},
    {0xBC, ","},
    {0xBD, "-"},
    {0xBE, "."},
    {0xBF, "/"},
    {0xC0, "`"},
    {0xDB, "["},
    {0xDC, "\\"},
    {0xDD, "]"},
    {0xDE, "'"},
});

constexpr std::uint32_t win32_keypad_0 = 0x60;
constexpr std::uint32_t win32_f1 = 0x70;
constexpr std::uint32_t right_shift_scan = 0x36;
constexpr std::uint32_t enhanced_key_flag = 0x100; // right Ctrl, keypad Enter, non-keypad arrows

std::optional<std::string> name_of(std::span<const NamedCode> names, std::uint32_t code) {
    const auto found = std::ranges::find(names, code, &NamedCode::code);
    return found != names.end() ? std::optional{std::string{found->name}} : std::nullopt;
}

std::optional<std::string> character_name(std::uint32_t glyph) {
    const bool private_use = glyph >= 0xE000 && glyph <= 0xF8FF; // kitty's keys with no character
    return private_use || glyph > 0x10FFFF ? std::nullopt : canonical_key_name(to_utf8(glyph));
}

std::optional<std::string> kitty_name(std::uint32_t code) {
    if (auto name = name_of(kitty_names, code)) {
        return name;
    }
    const auto on_keypad = keypad_name(code - kitty_keypad_0);
    return on_keypad ? on_keypad : character_name(code);
}

std::optional<std::string> win32_name(std::uint32_t code, std::uint32_t scan) {
    if (auto name = name_of(win32_names, code)) {
        return name;
    }
    if (auto name = keypad_name(code - win32_keypad_0)) {
        return name;
    }
    if (code >= win32_f1 && code < win32_f1 + 12) {
        return "f" + std::to_string(code - win32_f1 + 1);
    }
    // Prefer the scan code: a character key's virtual key code changes with the layout.
    if (auto name = us_key_at(scan)) {
        return name;
    }
    const bool alphanumeric = (code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z');
    return alphanumeric ? character_name(code) : name_of(win32_symbols, code);
}

/// The punctuation that Shift produced, such as "?" for Shift+/, or "" for any other key.
std::string shifted_symbol(const KeyEvent& event, std::uint32_t glyph) {
    const bool symbol = glyph > ' ' && glyph < 0x7F && std::ispunct(static_cast<int>(glyph)) != 0;
    return event.shift && symbol ? to_utf8(glyph) : "";
}

std::string text_of(std::uint32_t glyph) {
    return character_name(glyph) ? to_utf8(glyph) : "";
}

} // namespace

std::optional<std::string> keypad_name(std::uint32_t digit) {
    constexpr std::array names{"insert", "end",   "down", "pagedown", "left",
                               "",       "right", "home", "up",       "pageup"};
    return digit < names.size() ? canonical_key_name(names.at(digit)) : std::nullopt;
}

void read_kitty_state(const Parameters& parameters, KeyEvent& event) {
    const std::uint32_t modifiers = std::max(parameters.get(1, 0, 1), 1U) - 1;
    event.shift = (modifiers & 1U) != 0;
    event.alt = (modifiers & 2U) != 0;
    event.ctrl = (modifiers & 4U) != 0;
    switch (parameters.get(1, 1, 1)) {
    case 2:
        event.kind = KeyEvent::Kind::repeated;
        break;
    case 3:
        event.kind = KeyEvent::Kind::released;
        break;
    default:
        event.kind = KeyEvent::Kind::pressed;
    }
}

std::optional<KeyEvent> read_kitty_key(const Parameters& parameters) {
    // The base layout key is the US key at that place, so WASD stays put on any layout.
    const std::uint32_t code = parameters.get(0, 2, parameters.get(0, 0, 0));
    const auto name = kitty_name(code);
    if (!name) {
        return std::nullopt;
    }
    KeyEvent event{.key = *name};
    event.twin = (code >= kitty_keypad_0 && code < kitty_keypad_end) || code >= kitty_right_shift;
    read_kitty_state(parameters, event);
    event.shifted = shifted_symbol(event, parameters.get(0, 1, 0));
    const std::uint32_t plain = parameters.get(0, 0, 0);
    event.text = text_of(event.shift ? parameters.get(0, 1, plain) : plain);
    return event;
}

std::optional<KeyEvent> read_win32_key(const Parameters& parameters) {
    const std::uint32_t scan = parameters.get(1, 0, 0);
    const std::uint32_t character = parameters.get(2, 0, 0);
    const bool down = parameters.get(3, 0, 0) != 0;
    const auto name = win32_name(parameters.get(0, 0, 0), scan);
    if (!name) {
        // A character composed by an input method (IME) has no physical key, so ignore its release.
        const auto letter = down && character >= 0x80 ? character_name(character) : std::nullopt;
        return letter ? std::optional{KeyEvent{.key = *letter, .text = text_of(character)}}
                      : std::nullopt;
    }
    const std::uint32_t modifiers = parameters.get(4, 0, 0);
    KeyEvent event{
        .kind = down ? KeyEvent::Kind::pressed : KeyEvent::Kind::released,
        .key = *name,
        .shift = (modifiers & 0x10U) != 0,
        .ctrl = (modifiers & 0x0CU) != 0,
        .alt = (modifiers & 0x03U) != 0,
        .twin = scan == right_shift_scan || (modifiers & enhanced_key_flag) != 0,
    };
    event.shifted = shifted_symbol(event, character);
    // With Ctrl the character is a control code, but a letter's virtual key code is its capital.
    const std::uint32_t code = parameters.get(0, 0, 0);
    event.text = text_of(event.ctrl && code >= 'A' && code <= 'Z' ? code : character);
    return event;
}

std::optional<std::string> read_win32_text(const Parameters& parameters, bool of_any_key) {
    if (parameters.get(0, 0, 0) != 0 && !of_any_key) {
        return std::nullopt;
    }
    const std::uint32_t character = parameters.get(2, 0, 0);
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    const bool down = parameters.get(3, 0, 0) != 0;
    return down && character != 0 && !is_surrogate ? to_utf8(character) : "";
}

} // namespace agd
