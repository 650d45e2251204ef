// Spots cheat codes among the keys that are typed in play.
#pragma once

#include "info/cheat_codes.hpp"

#include <optional>
#include <span>

namespace doom {

struct TypedCheat {
    Cheat cheat;
    std::string argument;
};

class CheatReader {
public:
    /// Returns the cheat that this character completes, if any.
    std::optional<TypedCheat> type(char letter, std::span<const CheatCode> codes);

    /// Whether the last character was well inside a code, and so was not meant as a game key.
    [[nodiscard]] bool took_key() const { return took_key_; }

private:
    std::string typed_; ///< the start of some code
    bool took_key_ = false;
};

} // namespace doom
