// The capability queries that we send to the terminal, and the parsing of its replies.
#pragma once

#include "base/size.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace agd {

/// The startup queries: kitty keyboard flags, DECRQM for synchronized output and win32-input-mode,
/// XTVERSION, ack 0, and last DA1, which every terminal answers. If `probe_glyphs`, blocks are also
/// printed on the second row, measured by a cursor position report, and erased. `probe_images` asks
/// about kitty graphics and sixel; tmux, screen and the Linux console misread those questions.
std::string startup_queries(bool probe_glyphs, bool probe_images);

/// Frame numbers wrap around at this. A frame's ack carries its number as a cursor column.
inline constexpr int ack_numbers = 48;

/// Requests an ack: moves the cursor to the number's column and asks for a cursor position report
/// (DSR 6, CPR). The terminal replies once it has processed all earlier output.
std::string ack_request(int number);

struct QueryReplies {
    /// Records a complete escape sequence. False if it is not a reply, and so may be a key.
    bool take(std::string_view sequence);

    bool complete = false; ///< DA1, the last of the startup queries, has been answered
    bool truecolor = false;
    bool kitty_keys = false;
    bool win32_keys = false;
    bool synchronized_output = false;
    bool kitty_images = false;
    bool kitty_shared_memory = false;
    bool sixel = false;
    int sixel_colors = 256;            ///< as most terminals that do not say have
    Size largest_sixel;                ///< in pixels; 0 by 0 if the terminal does not say
    Size cell_pixels;                  ///< likewise
    std::optional<bool> narrow_blocks; ///< whether block characters take one column each
    std::string name;                  ///< from XTVERSION, unescaped: not yet safe to print
    std::optional<int> ack;            ///< the frame number of the latest ack
};

} // namespace agd
