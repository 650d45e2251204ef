// The two protocols in which a terminal reports key releases: kitty's and win32-input-mode.
#pragma once

#include "input/key_event.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace agd {

/// The numbers of a control sequence: fields separated by ';', with parts separated by ':'.
class Parameters {
public:
    explicit Parameters(std::string_view text);

    [[nodiscard]] std::uint32_t get(std::size_t field, std::size_t part,
                                    std::uint32_t if_absent) const;

private:
    std::vector<std::vector<std::optional<std::uint32_t>>> fields_;
};

/// Sets the kind and the modifiers from kitty's second field, which all its keys share.
void read_kitty_state(const Parameters& parameters, KeyEvent& event);

/// CSI code:shifted:base ; modifiers:kind u
std::optional<KeyEvent> read_kitty_key(const Parameters& parameters);

/// CSI virtual_key ; scan_code ; character ; down ; modifiers ; repeats _
std::optional<KeyEvent> read_win32_key(const Parameters& parameters);

} // namespace agd
