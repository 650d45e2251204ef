#include "screen/encoder.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace agd {
namespace {

constexpr int moving_tolerance = 7; // in each channel, of 255
constexpr std::uint32_t frames_to_settle = 3;
constexpr std::size_t most_bytes_a_cell = 64;

char* append(char* out, std::string_view text) {
    return std::ranges::copy(text, out).out;
}

char* append_number(char* out, int number) {
    return std::to_chars(out, out + 4, number).ptr;
}

/// "255;", from a table: most of a frame's bytes are these.
char* append_channel(char* out, std::uint32_t value) {
    struct Digits {
        std::array<char, 4> text;
        std::uint32_t length;
    };
    static const auto table = [] {
        std::array<Digits, 256> result{};
        for (int i = 0; i < 256; ++i) {
            char* start = result[i].text.data();
            result[i].length =
                static_cast<std::uint32_t>(append(append_number(start, i), ";") - start);
        }
        return result;
    }();
    const Digits& digits = table[value & 0xFFU];
    std::memcpy(out, digits.text.data(), digits.text.size());
    return out + digits.length;
}

bool near(Ink a, Ink b, int tolerance) {
    const auto gap = [&](unsigned shift) {
        return std::abs(static_cast<int>((a >> shift) & 0xFFU) -
                        static_cast<int>((b >> shift) & 0xFFU));
    };
    return std::max({gap(0), gap(8), gap(16)}) <= tolerance;
}

bool same(const agd_cell& a, const agd_cell& b) {
    return a.glyph == b.glyph && a.foreground == b.foreground && a.background == b.background;
}

bool alike(const agd_cell& a, const agd_cell& b, int tolerance) {
    return a.glyph == b.glyph && near(a.foreground, b.foreground, tolerance) &&
           near(a.background, b.background, tolerance);
}

/// With no colour, blocks and blanks stand for their brightness, and text stays text.
std::uint32_t mono_glyph(const agd_cell& cell) {
    if (cell.glyph != ' ' && !is_block(cell.glyph)) {
        return cell.glyph;
    }
    constexpr std::u32string_view ramp = U" ░▒▓█";
    return ramp[std::min(luma(average_color(cell)) / 40, 4)];
}

} // namespace

void Encoder::start_over(Size size) {
    size_ = size;
    slots_.assign(size.area(), Slot{});
    bytes_.resize((size.area() + 1) * most_bytes_a_cell);
    cursor_row_ = -1;
    pen_known_ = false;
}

agd_cell Encoder::reduce(const agd_cell& cell, bool ascii) {
    if (depth() == ColorDepth::mono) {
        return {ascii ? cell.glyph : mono_glyph(cell), 0, 0};
    }
    if (depth() == ColorDepth::truecolor) {
        return {cell.glyph, cell.glyph == ' ' ? 0 : cell.foreground, cell.background};
    }
    return ascii ? palette_.reduce_colors(cell) : palette_.reduce(cell);
}

std::string_view Encoder::encode(const Screen& screen, Fidelity fidelity) {
    if (screen.size() != size_) {
        start_over(screen.size());
        fidelity = Fidelity::exact;
    }
    char* out = bytes_.data();
    Slot* slot = slots_.data();
    for (int row = 0; row < size_.rows; ++row) {
        const std::span<const agd_cell> cells = screen.row(row);
        for (int column = 0; column < size_.columns; ++column, ++slot) {
            const agd_cell wanted = reduce(cells[column], screen.is_ascii());
            slot->frames_at_rest = same(wanted, slot->wanted)
                                       ? std::min(slot->frames_at_rest + 1, frames_to_settle)
                                       : 0;
            slot->wanted = wanted;
            const bool lenient =
                fidelity == Fidelity::moving && slot->frames_at_rest < frames_to_settle;
            const int tolerance = lenient ? moving_tolerance : 0;
            if (same(wanted, slot->shown) || (lenient && alike(wanted, slot->shown, tolerance))) {
                continue;
            }
            slot->shown = wanted;
            if (wanted.glyph != 0) {
                out = write_cell(move_cursor(out, column, row), slot->shown, tolerance);
                const bool wide = column + 1 < size_.columns && cells[column + 1].glyph == 0;
                cursor_column_ += wide ? 2 : 1;
            }
        }
    }
    return {bytes_.data(), out};
}

char* Encoder::move_cursor(char* out, int column, int row) {
    if (row != cursor_row_ || column < cursor_column_) {
        out = append(append_number(append(out, "\x1b["), row + 1), ";");
        out = append(append_number(out, column + 1), "H");
    } else if (column == cursor_column_ + 1) {
        out = append(out, "\x1b[C");
    } else if (column > cursor_column_) {
        out = append(append_number(append(out, "\x1b["), column - cursor_column_), "C");
    }
    cursor_column_ = column;
    cursor_row_ = row;
    return out;
}

/// Reuses the pen where it is within the tolerance, and updates `cell` to what was really shown.
char* Encoder::write_cell(char* out, agd_cell& cell, int tolerance) {
    if (depth() != ColorDepth::mono) {
        const bool blank = cell.glyph == ' ';
        const bool new_foreground =
            !pen_known_ || (!blank && !near(cell.foreground, foreground_, tolerance));
        const bool new_background = !pen_known_ || !near(cell.background, background_, tolerance);
        if (new_foreground || new_background) {
            out = append(out, "\x1b[");
            if (new_foreground) {
                foreground_ = cell.foreground;
                out = write_ink(out, foreground_, false);
            }
            if (new_background) {
                background_ = cell.background;
                out = write_ink(out, background_, true);
            }
            out[-1] = 'm';
            pen_known_ = true;
        }
        cell.foreground = blank ? 0 : foreground_;
        cell.background = background_;
    }
    return encode_utf8(out, cell.glyph);
}

/// SGR parameters, each followed by a semicolon.
char* Encoder::write_ink(char* out, Ink ink, bool background) const {
    const std::uint32_t index = ink >> 24U;
    switch (depth()) {
    case ColorDepth::ansi16:
        return append_channel(out, (index < 8 ? 30 + index : 82 + index) + (background ? 10 : 0));
    case ColorDepth::ansi256:
        return append_channel(append(out, background ? "48;5;" : "38;5;"), index);
    default:
        out = append(out, background ? "48;2;" : "38;2;");
        return append_channel(append_channel(append_channel(out, ink >> 16U), ink >> 8U), ink);
    }
}

std::string Encoder::to_lines(const Screen& screen, bool with_colors) {
    start_over(screen.size());
    char* out = bytes_.data();
    for (int row = 0; row < size_.rows; ++row) {
        pen_known_ = false;
        for (const agd_cell& cell : screen.row(row)) {
            agd_cell reduced = reduce(cell, screen.is_ascii());
            if (cell.glyph != 0) {
                out = with_colors ? write_cell(out, reduced, 0) : encode_utf8(out, reduced.glyph);
            }
        }
        out = append(out, with_colors ? "\x1b[m\n" : "\n");
    }
    forget();
    return {bytes_.data(), out};
}

} // namespace agd
