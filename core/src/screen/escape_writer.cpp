#include "screen/escape_writer.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace agd {
namespace {

/// The most bytes that a run's cursor move and SGR sequence can take.
constexpr std::size_t longest_lead = 56;

/// A number's digits and a semicolon, sized to be copied as one 8-byte word.
struct Digits {
    std::array<char, 7> text;
    std::uint8_t length;
};

constexpr auto all_digits = [] {
    std::array<Digits, largest_screen.columns + 1> table{};
    for (int number = 0; Digits& digits : table) {
        for (const int unit : {1000, 100, 10, 1}) {
            if (number >= unit || unit == 1) {
                digits.text[digits.length++] = static_cast<char>('0' + number / unit % 10);
            }
        }
        digits.text[digits.length++] = ';';
        ++number;
    }
    return table;
}();

char* append(char* out, std::string_view text) {
    std::memcpy(out, text.data(), text.size());
    return out + text.size();
}

char* append_parameter(char* out, std::size_t number) {
    std::memcpy(out, &all_digits[number], sizeof(Digits));
    return out + all_digits[number].length;
}

/// Puts the final letter of a sequence in place of its last semicolon.
char* finish_with(char* out, char final) {
    out[-1] = final;
    return out;
}

char* append_sequence(char* out, std::size_t number, char final) {
    return finish_with(append_parameter(append(out, "\x1b["), number), final);
}

/// A relative cursor move: up to 3 line feeds, then up to 4 backspaces or a CUF or CUB sequence.
char* append_move(char* out, int right, int down) {
    append(out, "\n\n\n");
    out += down;
    append(out, "\b\b\b\b");
    if (right <= 0 && right >= -4) {
        return out - right;
    }
    return right == 1 ? append(out, "\x1b[C")
                      : append_sequence(out, std::abs(right), right > 0 ? 'C' : 'D');
}

} // namespace

std::string_view EscapeWriter::write(CellRuns& runs, Size size) {
    const std::span<const CellRun> ordered = runs.by_pen();
    bytes_.resize(std::max(bytes_.size(), 4 * size.area() + (ordered.size() + 1) * longest_lead));
    char* out = bytes_.data();
    int column = size.columns;
    int row = 0;
    for (const CellRun& run : ordered) {
        // After the last column, terminals differ on where the cursor is, so use an absolute CUP.
        const int down = run.row - row;
        if (column < size.columns && down >= 0 && down <= 3) {
            out = append_move(out, run.column - column, down);
        } else {
            out = append_sequence(out, run.row + 1, ';');
            out = finish_with(append_parameter(out, run.column + 1), 'H');
        }
        out = write_sgr(out, run.ink, run.paper);

        // A copy of a fixed length is far quicker, and nearly every run is short.
        const char* text = runs.text() + run.text_start;
        std::memcpy(out, text, CellRuns::text_margin);
        if (run.text_length > CellRuns::text_margin) {
            std::memcpy(out, text, run.text_length);
        }
        out += run.text_length;
        column = run.column + run.width;
        row = run.row;
    }
    return {bytes_.data(), out};
}

std::string EscapeWriter::pen_change(Ink ink, Ink paper) {
    std::array<char, longest_lead> bytes{};
    return {bytes.data(), write_sgr(bytes.data(), ink, paper)};
}

char* EscapeWriter::write_sgr(char* out, Ink ink, Ink paper) {
    constexpr auto all_blanks = static_cast<Ink>(any_ink);
    const bool new_ink = ink != all_blanks && ink != ink_;
    if ((!new_ink && paper == paper_) || depth_ == ColorDepth::mono) {
        return out;
    }
    out = append(out, "\x1b[");
    if (new_ink) {
        ink_ = ink;
        out = write_color(out, ink, false);
    }
    if (paper != paper_) {
        paper_ = paper;
        out = write_color(out, paper, true);
    }
    return finish_with(out, 'm');
}

char* EscapeWriter::write_color(char* out, Ink color, bool is_paper) const {
    const std::uint32_t index = color >> 24U;
    if (depth_ == ColorDepth::ansi16) {
        return append_parameter(out, (index < 8 ? 30 + index : 82 + index) + (is_paper ? 10 : 0));
    }
    out = append(out, is_paper ? "48;" : "38;");
    if (depth_ == ColorDepth::ansi256) {
        return append_parameter(append(out, "5;"), index);
    }
    out = append(out, "2;");
    for (const unsigned shift : {16U, 8U, 0U}) {
        out = append_parameter(out, color >> shift & 0xFFU);
    }
    return out;
}

} // namespace agd
