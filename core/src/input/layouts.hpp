// Maps characters to their keys on a US layout, so that players need not switch keyboard layout.
//
// A terminal sends characters and never names the layout, so that is inferred from what is typed.
#pragma once

#include "input/actions.hpp"
#include "input/key_event.hpp"

#include <optional>

namespace agd {

/// Whether a Korean input method has composed this key's character.
bool is_hangul(const KeyEvent& event);

class LayoutGuesser {
public:
    explicit LayoutGuesser(const Actions& actions) : actions_(actions) {}

    /// The keys that type the event's character, by their US names. A Korean syllable gives
    /// several. A character that the player has bound is left alone.
    std::vector<KeyEvent> on_us_keyboard(const KeyEvent& event);

private:
    [[nodiscard]] bool walks_with_w() const;
    void learn(const KeyEvent& event, char32_t letter);
    [[nodiscard]] KeyEvent from_letter(KeyEvent event, char letter) const;
    [[nodiscard]] KeyEvent from_symbol(KeyEvent event, char32_t symbol) const;

    const Actions& actions_;

    /// Above 0 for AZERTY and below for QWERTY, by whether the player walks with Z or with W.
    int azerty_votes_ = 0;

    bool has_us_symbols_ = false; ///< above the digits, where most of Europe has others
    bool is_shift_down_ = false;  ///< as it was for the last letter

    /// An index into the non-Latin layouts, if the last letter was of one.
    std::optional<std::size_t> alphabet_;
};

} // namespace agd
