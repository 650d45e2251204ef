// What we ask a terminal about itself, and what it has said.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace agd {

/// The questions for the start. If `probe_glyphs`, blocks are written to the second row, measured
/// and wiped. Receipt 0 is asked for, and then something that every terminal answers.
std::string opening_questions(bool probe_glyphs);

/// Frames are numbered from 0 to one less than this, over and over. Each number is a column.
inline constexpr int receipt_numbers = 48;

/// Makes the terminal send the number back, once it has dealt with all that came before.
std::string receipt_question(int number);

struct QueryReplies {
    /// Notes a whole escape sequence. False if it is no answer, and so may be a key.
    bool take(std::string_view sequence);

    bool complete = false; ///< the last of the opening questions has been answered
    bool truecolor = false;
    bool kitty_keys = false;
    bool win32_keys = false;
    bool synchronized_output = false;
    std::optional<bool> narrow_blocks; ///< whether block characters take one column each
    std::string name;                  ///< as the terminal gave it: not yet safe to print
    std::optional<int> receipt;        ///< the latest
};

} // namespace agd
