// A frame's changed cells as runs, sorted by pen so that each pen is set only once. A pen is a
// foreground (ink) and a background (paper) colour.
//
// A change of pen costs 16 to 36 bytes in truecolor, and a cursor move 2 to 8. So it pays to paint
// by colour rather than by row.
#pragma once

#include "screen/lanes.hpp"
#include "screen/palette.hpp"
#include "screen/screen.hpp"

#include <span>

namespace agd {

/// The ink of a run of blanks, for which any foreground colour will do.
inline constexpr std::int32_t any_ink = -2;

/// What to write in one column of a band. A band is lane_count rows, one in each SIMD lane.
struct alignas(sizeof(Lanes)) Marks {
    Lanes written; ///< a Mask: the cell is written
    Lanes starts;  ///< a Mask: the cell starts a run
    Lanes glyph;   ///< 0 unless the cell is written
    Lanes ink;     ///< of the row's latest run, or any_ink while that has only blanks
    Lanes paper;
};

/// Neighbouring cells of one row, to be written with one pen.
struct CellRun {
    Ink ink;
    Ink paper;
    std::uint32_t text_start;
    std::uint16_t text_length;
    std::uint16_t column;
    std::uint16_t row;
    std::uint16_t width;
};

/// One column's glyphs in UTF-8, with running totals for the columns to its left.
struct alignas(sizeof(Lanes)) Spelling {
    Lanes bytes; ///< packed, with the first byte lowest
    Lanes bytes_before;
    Lanes cells_before;
};

class CellRuns {
public:
    /// This many bytes may safely be read from the start of any run's text, whatever its length.
    static constexpr std::size_t text_margin = 32;

    void begin(Size size);
    void add_band(std::span<const Marks> marks, int first_row, int rows);

    /// The runs grouped by paper, then by ink, and in reading order within a group.
    std::span<const CellRun> by_pen();

    /// The runs' glyphs in UTF-8.
    [[nodiscard]] const char* text() const { return text_.data(); }

private:
    void add_row(std::span<const Marks> marks, int lane, int row);

    /// Groups the runs by one of their colours, and otherwise keeps their order.
    void gather(Ink CellRun::* color);

    std::vector<CellRun> runs_;
    std::vector<char> text_;
    std::uint32_t text_length_ = 0;

    std::vector<Spelling> spellings_;
    std::vector<std::uint16_t> starts_;
    std::vector<CellRun> gathered_;
    std::vector<std::uint32_t> places_;
};

} // namespace agd
