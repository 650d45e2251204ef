#include "terminal/query_replies.hpp"

#include "screen/kitty_graphics.hpp"
#include "terminal/parameters.hpp"

#include <fmt/format.h>

namespace agd {
namespace {

// The row of a cursor position report tells which query it answers. Row 1 is not used, since F3
// with a modifier (CSI 1;n R) looks like a report from that row.
constexpr std::uint32_t width_row = 2;
constexpr std::uint32_t ack_row = 3;

/// A block, a shade and a line: ambiguous-width glyphs, which some East Asian set-ups draw wide.
constexpr std::string_view ambiguous_glyphs = "▀▒─";
constexpr std::uint32_t column_after_probe = 4;

constexpr std::uint32_t synchronized_output_mode = 2026;
constexpr std::uint32_t win32_input_mode = 9001;

void take_string(QueryReplies& replies, std::string_view body) {
    if (body.starts_with(">|")) {
        replies.name = body.substr(2, body.size() - 4);
    } else if (body.find("38:2") != std::string_view::npos ||
               body.find("38;2") != std::string_view::npos) {
        replies.truecolor = true; // libtickit sets an RGB SGR and reads it back by DECRQSS.
    }
}

bool take_cursor_report(QueryReplies& replies, const Parameters& numbers) {
    const std::uint32_t row = numbers.get(0, 0, 1);
    const std::uint32_t column = numbers.get(1, 0, 1);
    if (row == width_row) {
        replies.narrow_blocks = column == column_after_probe;
    } else if (row == ack_row) {
        replies.ack = static_cast<int>(column) - 1;
    }
    return row > 1;
}

void take_mode_report(QueryReplies& replies, const Parameters& numbers) {
    const std::uint32_t state = numbers.get(1, 0, 0);
    const bool known = state >= 1 && state <= 3; // set, reset, or always set
    if (numbers.get(0, 0, 0) == synchronized_output_mode) {
        replies.synchronized_output = known;
    } else if (numbers.get(0, 0, 0) == win32_input_mode) {
        replies.win32_keys = known;
    }
}

Size size_in(const Parameters& numbers, std::size_t width_field, std::size_t height_field) {
    constexpr std::uint32_t most_pixels = 32767;
    return {static_cast<int>(std::min(numbers.get(width_field, 0, 0), most_pixels)),
            static_cast<int>(std::min(numbers.get(height_field, 0, 0), most_pixels))};
}

/// XTSMGRAPHICS answers with the item, a status that is 0 for success, and the values.
void take_graphics_report(QueryReplies& replies, const Parameters& numbers) {
    const std::uint32_t item = numbers.get(1, 0, 1) == 0 ? numbers.get(0, 0, 0) : 0;
    if (item == 1) {
        replies.sixel_colors = size_in(numbers, 2, 2).columns;
    } else if (item == 2) {
        replies.largest_sixel = size_in(numbers, 2, 3);
    }
}

} // namespace

std::string startup_queries(bool probe_glyphs, bool probe_images) {
    const std::string images = fmt::format("{}\x1b[?1;1;0S\x1b[?2;1;0S\x1b[16t", kitty_image_query);
    const std::string probe =
        fmt::format("\x1b[{};1H{}\x1b[6n\r\x1b[K", width_row, ambiguous_glyphs);
    return fmt::format("\x1b[?u\x1b[?{}$p\x1b[?{}$p\x1b[>0q{}{}{}\x1b[c", synchronized_output_mode,
                       win32_input_mode, probe_images ? images : "", probe_glyphs ? probe : "",
                       ack_request(0));
}

std::string ack_request(int number) {
    return fmt::format("\x1b[{};{}H\x1b[6n", ack_row, number + 1);
}

bool QueryReplies::take(std::string_view sequence) {
    if (sequence.starts_with("\x1bP") && sequence.size() >= 4) {
        take_string(*this, sequence.substr(2));
        return true;
    }
    if (sequence.starts_with("\x1b_G")) {
        kitty_images = kitty_images || sequence.starts_with(kitty_image_answer);
        kitty_shared_memory =
            kitty_shared_memory || sequence.starts_with(kitty_shared_memory_answer);
        return true;
    }
    if (!sequence.starts_with("\x1b[") || sequence.size() < 3) {
        return false;
    }
    const std::string_view parameters = sequence.substr(2, sequence.size() - 3);
    const char final = sequence.back();
    if (final == 't' && parameters.starts_with("6;")) {
        cell_pixels = size_in(Parameters{parameters}, 2, 1);
        return true;
    }
    if (!parameters.starts_with('?')) {
        return final == 'R' && take_cursor_report(*this, Parameters{parameters});
    }
    if (final == 'c') {
        complete = true;
        sixel = (std::string{parameters} + ';').find(";4;") != std::string::npos;
    } else if (final == 'S') {
        take_graphics_report(*this, Parameters{parameters});
    } else if (final == 'u') {
        kitty_keys = parameters != "?0";
    } else if (final == 'y') {
        take_mode_report(*this, Parameters{parameters});
    }
    return true;
}

} // namespace agd
