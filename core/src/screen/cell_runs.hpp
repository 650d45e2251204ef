// A frame as runs of cells, sorted so that each pen is taken up only once.
//
// A change of pen costs 16 to 36 bytes in truecolor, and a jump of the cursor 2 to 8. So it pays to
// paint by colour rather than by row.
#pragma once

#include "screen/lanes.hpp"
#include "screen/palette.hpp"
#include "screen/screen.hpp"

#include <span>

namespace agd {

/// The ink of a stroke that is all blanks.
inline constexpr std::int32_t any_ink = -2;

/// What is to be done in one column of a band.
struct alignas(sizeof(Lanes)) Marks {
    Lanes written; ///< a Mask
    Lanes starts;  ///< a stroke; likewise
    Lanes glyph;   ///< 0 unless it is written
    Lanes ink;     ///< of the latest stroke, as far as it is known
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

/// A column's UTF-8, and the totals of the columns before it.
struct alignas(sizeof(Lanes)) Spelling {
    Lanes bytes; ///< the first is the lowest
    Lanes bytes_before;
    Lanes cells_before;
};

class CellRuns {
public:
    /// So many bytes may be read from the start of any stroke's text, whatever its length.
    static constexpr std::size_t text_margin = 32;

    void begin(Size size);
    void add_band(std::span<const Marks> marks, int first_row, int rows);

    /// By paper, then by ink, and then in reading order.
    std::span<const CellRun> by_pen();

    /// The strokes' glyphs in UTF-8.
    [[nodiscard]] const char* text() const { return text_.data(); }

private:
    void add_row(std::span<const Marks> marks, int lane, int row);

    /// Brings together the strokes that agree in one colour, and otherwise keeps their order.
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
