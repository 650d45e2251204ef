#include "terminal/input_decoder.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "input/key_names.hpp"
#include "terminal/key_protocols.hpp"

#include <agdoom/cells.h>

#include <fmt/format.h>
#include <tickit.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace agd {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longest_sequence = 256;
constexpr std::size_t longest_for_tickit = 16; // libtickit overruns a buffer on longer input

/// Keys that bypass libtickit. It recognizes only terminfo's Backspace byte, though terminals send
/// either DEL or BS, and it knows the Linux console's function keys only under TERM=linux.
using FixedKey = std::pair<std::string_view, const char*>;
constexpr std::array fixed_keys{
    FixedKey{"\x1b", "escape"}, FixedKey{"\x7f", "backspace"}, FixedKey{"\b", "backspace"},
    FixedKey{"\x1b[[A", "f1"},  FixedKey{"\x1b[[B", "f2"},     FixedKey{"\x1b[[C", "f3"},
    FixedKey{"\x1b[[D", "f4"},  FixedKey{"\x1b[[E", "f5"},
};

/// The length of a sequence made of a fixed prefix and a final byte, or 0 if it is incomplete. An
/// invalid final byte starts something else and is left out: libtickit would buffer a stray ESC.
std::size_t length_with_final(std::string_view bytes, std::size_t prefix) {
    if (bytes.size() <= prefix) {
        return 0;
    }
    return bytes[prefix] >= '@' && bytes[prefix] <= '~' ? prefix + 1 : prefix;
}

/// The length of the sequence or character that starts the bytes, or 0 if it is not yet whole.
std::size_t sequence_length(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    if (lead != escape) {
        std::size_t length = 0;
        agd_next_glyph(bytes.data(), bytes.size(), &length);
        const bool cut_short = length == bytes.size() && std::countl_one(lead) <= 4 &&
                               static_cast<int>(length) < std::countl_one(lead);
        return cut_short ? 0 : length;
    }
    if (bytes.size() < 2) {
        return 0;
    }
    switch (bytes[1]) {
    case '[': {
        if (bytes.starts_with("\x1b[[")) { // the Linux console's F1 to F5
            return length_with_final(bytes, 3);
        }
        const auto* end = std::find_if(bytes.begin() + 2, bytes.end(),
                                       [](char byte) { return byte < ' ' || byte >= '@'; });
        return end == bytes.end() ? 0 : end - bytes.begin() + (*end == escape ? 0 : 1);
    }
    case '_': // a reply of the kitty graphics protocol, or else Alt and an underscore
        if (bytes.size() > 2 && bytes[2] != 'G') {
            return 2;
        }
        [[fallthrough]];
    case 'P': {
        const std::size_t end = bytes.find("\x1b\\");
        return end == std::string_view::npos ? 0 : end + 2;
    }
    case 'O': // Some terminals put a digit for the modifiers before the final byte.
        return length_with_final(bytes,
                                 bytes.size() > 2 && bytes[2] >= '2' && bytes[2] <= '8' ? 3 : 2);
    default: // Alt and a letter, or else the Escape key and then something else
        return bytes[1] >= ' ' && bytes[1] < '\x7f' ? 2 : 1;
    }
}

/// rxvt ends an arrow with a small letter: after "[" for Shift, and after "O" for Ctrl.
std::optional<KeyEvent> read_rxvt_arrow(std::string_view sequence) {
    constexpr std::array arrows{"up", "down", "right", "left"};
    if (sequence.size() != 3 || sequence[0] != escape || sequence[2] < 'a' || sequence[2] > 'd') {
        return std::nullopt;
    }
    return KeyEvent{.key = arrows.at(sequence[2] - 'a'),
                    .shift = sequence[1] == '[',
                    .ctrl = sequence[1] == 'O'};
}

/// In application keypad mode, a key sends ESC O and its character plus 64.
std::optional<KeyEvent> read_keypad(char final) {
    const char sign = static_cast<char>(final - '@');
    std::optional<std::string> name = keypad_name(static_cast<std::uint32_t>(sign - '0'));
    if (sign == '\r' || sign == '.') {
        name = sign == '.' ? "delete" : "enter";
    } else if (final == 'X' || (sign >= '*' && sign <= '/')) {
        name = std::string(1, final == 'X' ? '=' : sign);
    }
    return name ? std::optional{KeyEvent{.key = *name}} : std::nullopt;
}

int on_tickit_key(TickitTerm* /*term*/, TickitEventFlags /*flags*/, void* info, void* answer) {
    const auto& key = *static_cast<const TickitKeyEventInfo*>(info);
    std::string_view spelling = key.str;
    while (spelling.size() > 2 && spelling[1] == '-') { // "C-S-Left"
        spelling.remove_prefix(2);
    }
    if (const auto name = canonical_key_name(spelling)) {
        const bool capital = spelling.size() == 1 && spelling[0] >= 'A' && spelling[0] <= 'Z';
        *static_cast<std::optional<KeyEvent>*>(answer) = KeyEvent{
            .key = *name,
            .shift = capital || (key.mod & TICKIT_MOD_SHIFT) != 0,
            .ctrl = (key.mod & TICKIT_MOD_CTRL) != 0,
            .alt = (key.mod & TICKIT_MOD_ALT) != 0,
            .text = to_glyphs(spelling).size() == 1 ? std::string{spelling} : "",
        };
    }
    return 1;
}

} // namespace

InputDecoder::InputDecoder(const std::string& terminal_type)
    : tickit_(tickit_term_new_for_termtype(terminal_type.c_str()), tickit_term_unref),
      tickit_answer_(std::make_unique<std::optional<KeyEvent>>()) {
    if (!tickit_) {
        throw Error{fmt::format("the system has no description of the terminal '{}'; install "
                                "the ncurses-base package",
                                terminal_type)};
    }
    tickit_term_set_utf8(tickit_.get(), true);
    // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): it has no name for "no flags"
    tickit_term_bind_event(tickit_.get(), TICKIT_TERM_ON_KEY, TickitBindFlags{}, on_tickit_key,
                           tickit_answer_.get());
}

std::vector<KeyEvent> InputDecoder::feed(std::string_view bytes, Clock::time_point now) {
    std::vector<KeyEvent> events;
    decode(plain_, bytes, now, events);
    plain_.paste.drop_burst(events, now);
    return events;
}

// NOLINTNEXTLINE(misc-no-recursion): only `plain_` is unwrapped, so it is one level deep
void InputDecoder::decode(Stream& stream, std::string_view bytes, Clock::time_point now,
                          std::vector<KeyEvent>& events) {
    stream.pending += stream.paste.skip(bytes, now);
    std::string_view rest = stream.pending;
    while (const std::size_t length = rest.empty() ? 0 : sequence_length(rest)) {
        const std::string_view sequence = rest.substr(0, length);
        rest.remove_prefix(length);
        if (length > longest_sequence || (&stream == &plain_ && unwrap(sequence, now, events))) {
            continue;
        }
        if (sequence == PasteGuard::opening) {
            stream.paste.open(now);
            rest = stream.paste.skip(rest, now);
        } else if (auto event = read(sequence)) {
            events.push_back(std::move(*event));
        }
    }
    // Of an overlong sequence, keep only enough to find its end and to see that it is overlong.
    stream.pending = rest.size() <= 2 * longest_sequence
                         ? std::string{rest}
                         : std::string{rest.substr(0, longest_sequence)} + rest.back();
}

/// Returns whether the sequence was a record of wrapped bytes. Between wrapped paste marks every
/// record is, since Windows makes key presses of the pasted text.
// NOLINTNEXTLINE(misc-no-recursion)
bool InputDecoder::unwrap(std::string_view sequence, Clock::time_point now,
                          std::vector<KeyEvent>& events) {
    const auto text = sequence.starts_with("\x1b[") && sequence.ends_with('_')
                          ? read_win32_text(Parameters{sequence.substr(2, sequence.size() - 3)},
                                            wrapped_.paste.is_open(now))
                          : std::nullopt;
    if (text) {
        decode(wrapped_, *text, now, events);
    } else {
        flush(wrapped_, events);
    }
    return text.has_value();
}

void InputDecoder::flush(Stream& stream, std::vector<KeyEvent>& events) {
    if (std::exchange(stream.pending, {}) == "\x1b") {
        events.push_back({.key = "escape"});
    }
}

std::vector<KeyEvent> InputDecoder::time_out() {
    std::vector<KeyEvent> events;
    flush(wrapped_, events);
    flush(plain_, events);
    return events;
}

std::optional<KeyEvent> InputDecoder::read(std::string_view sequence) {
    if (const auto* fixed = std::ranges::find(fixed_keys, sequence, &FixedKey::first);
        fixed != fixed_keys.end()) {
        return KeyEvent{.key = fixed->second};
    }
    if (auto arrow = read_rxvt_arrow(sequence)) {
        return arrow;
    }
    if (replies_.take(sequence)) {
        kitty_ = kitty_ || replies_.kitty_keys;
        return std::nullopt;
    }
    if (sequence.size() >= 3 && sequence.starts_with("\x1bO")) {
        auto event = read_keypad(sequence.back());
        event = event ? event : ask_tickit(std::string{"\x1bO"} + sequence.back());
        if (event && sequence.size() == 4) {
            read_kitty_state(Parameters{std::string{"1;"} + sequence[2]}, *event);
            event->kind = KeyEvent::Kind::typed;
        }
        return event;
    }
    if (sequence.starts_with("\x1b[")) {
        return sequence.size() < 3 ? std::nullopt
                                   : read_control_sequence(sequence.substr(2, sequence.size() - 3),
                                                           sequence.back());
    }
    if (sequence.size() == 2 && sequence[0] == escape) {
        // Strip the ESC, or libtickit takes Alt+] for an OSC string and swallows every later key.
        auto event = ask_tickit(sequence.substr(1));
        if (event) {
            event->alt = true;
        }
        return event;
    }
    if (static_cast<unsigned char>(sequence[0]) >= 0x80) {
        const bool well_formed = to_glyphs(sequence)[0] != AGD_GLYPH_REPLACEMENT;
        return well_formed ? ask_tickit(sequence) : std::nullopt;
    }
    return ask_tickit(sequence);
}

std::optional<KeyEvent> InputDecoder::read_control_sequence(std::string_view parameters,
                                                            char final) {
    if (parameters.find_first_not_of("0123456789;:") != std::string_view::npos) {
        return std::nullopt;
    }
    const Parameters numbers{parameters};
    switch (final) {
    case 'u':
        kitty_ = true;
        return read_kitty_key(numbers);
    case '_':
        return mark_win32_repeat(read_win32_key(numbers));
    case 'I':
        return KeyEvent{.kind = KeyEvent::Kind::focus_gained};
    case 'O':
        last_win32_.reset();
        return KeyEvent{.kind = KeyEvent::Kind::focus_lost};
    default:
        break;
    }
    if (std::string_view{"ABCDFHPQRSZ~"}.find(final) == std::string_view::npos) {
        return std::nullopt;
    }
    // Under the kitty protocol, arrows and function keys keep their legacy CSI form, with the
    // modifiers and the event type added.
    auto event = ask_tickit(final == '~' ? fmt::format("\x1b[{}~", numbers.get(0, 0, 0))
                                         : fmt::format("\x1b[{}", final));
    if (event) {
        kitty_ = kitty_ || parameters.find(':') != std::string_view::npos;
        read_kitty_state(numbers, *event);
        event->kind = kitty_ ? event->kind : KeyEvent::Kind::typed;
    }
    return event;
}

/// win32-input-mode sends a repeat as the same press again.
std::optional<KeyEvent> InputDecoder::mark_win32_repeat(std::optional<KeyEvent> event) {
    const bool again = std::exchange(last_win32_, event) == event;
    if (event && again && event->kind == KeyEvent::Kind::pressed) {
        event->kind = KeyEvent::Kind::repeated;
    }
    return event;
}

std::optional<KeyEvent> InputDecoder::ask_tickit(std::string_view sequence) {
    tickit_answer_->reset();
    if (sequence.size() <= longest_for_tickit) {
        tickit_term_input_push_bytes(tickit_.get(), sequence.data(), sequence.size());
    }
    return *tickit_answer_;
}

} // namespace agd
