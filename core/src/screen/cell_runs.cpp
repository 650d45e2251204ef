#include "screen/cell_runs.hpp"

#include <bit>
#include <numeric>

namespace agd {

namespace {

/// Encodes a band's glyphs as UTF-8. The output has one extra element, for the totals.
VECTORIZED void spell(std::span<const Marks> marks, std::span<Spelling> spellings) {
    for (std::size_t x = 0; x < marks.size(); ++x) {
        Spelling& here = spellings[x];
        Spelling& next = spellings[x + 1];
#pragma omp simd
        for (int lane = 0; lane < lane_count; ++lane) {
            const std::int32_t glyph = marks[x].glyph[lane];
            const Mask two = when(glyph >= 0x80);
            const Mask three = when(glyph >= 0x800);
            const Mask four = when(glyph >= 0x10000);
            const std::int32_t one_tail = 0x80 | (glyph & 0x3F);
            const std::int32_t two_tails = 0x80 | (glyph >> 6 & 0x3F) | one_tail << 8;
            const std::int32_t three_tails = 0x80 | (glyph >> 12 & 0x3F) | two_tails << 8;
            std::int32_t bytes = pick(two, 0xC0 | glyph >> 6 | one_tail << 8, glyph);
            bytes = pick(three, 0xE0 | glyph >> 12 | two_tails << 8, bytes);
            here.bytes[lane] = pick(four, 0xF0 | glyph >> 18 | three_tails << 8, bytes);
            next.bytes_before[lane] =
                here.bytes_before[lane] - when(glyph != 0) - two - three - four;
            next.cells_before[lane] = here.cells_before[lane] - marks[x].written[lane];
        }
    }
}

} // namespace

void CellRuns::begin(Size size) {
    runs_.clear();
    text_.resize(4 * size.area() + text_margin);
    text_length_ = 0;
    spellings_.resize(size.columns + 1);
    starts_.resize(size.columns + 1);
}

void CellRuns::add_band(std::span<const Marks> marks, int first_row, int rows) {
    spell(marks, spellings_);
    for (int lane = 0; lane < rows; ++lane) {
        if (spellings_.back().cells_before[lane] > 0) {
            add_row(marks, lane, first_row + lane);
        }
    }
}

void CellRuns::add_row(std::span<const Marks> marks, int lane, int row) {
    // A branch on "is this cell written" would mispredict, so every cell is stored and the next one
    // overwrites it if it is not wanted.
    const Spelling* const spellings = spellings_.data();
    std::uint16_t* const starts = starts_.data();
    char* const text = &text_[text_length_];
    std::size_t count = 0;
    for (std::size_t x = 0; x < marks.size(); ++x) {
        const auto bytes = static_cast<std::uint32_t>(spellings[x].bytes[lane]);
        char* const at = text + spellings[x].bytes_before[lane];
        for (unsigned i = 0; i < 4; ++i) {
            at[i] = static_cast<char>(bytes >> 8 * i);
        }
        starts[count] = static_cast<std::uint16_t>(x);
        count -= marks[x].starts[lane];
    }
    starts[count] = static_cast<std::uint16_t>(marks.size());

    for (std::size_t i = 0; i < count; ++i) {
        const Spelling& first = spellings[starts[i]];
        const Spelling& next = spellings[starts[i + 1]];
        const Marks& last = marks[starts[i + 1] - 1];
        runs_.push_back({
            .ink = static_cast<Ink>(last.ink[lane]),
            .paper = static_cast<Ink>(last.paper[lane]),
            .text_start = text_length_ + first.bytes_before[lane],
            .text_length =
                static_cast<std::uint16_t>(next.bytes_before[lane] - first.bytes_before[lane]),
            .column = starts[i],
            .row = static_cast<std::uint16_t>(row),
            .width = static_cast<std::uint16_t>(next.cells_before[lane] - first.cells_before[lane]),
        });
    }
    text_length_ += spellings_.back().bytes_before[lane];
}

std::span<const CellRun> CellRuns::by_pen() {
    gather(&CellRun::ink);
    gather(&CellRun::paper);
    return runs_;
}

/// A counting sort on a hash of the colour. A collision only costs extra changes of pen.
void CellRuns::gather(Ink CellRun::* color) {
    const std::size_t buckets = std::bit_ceil(runs_.size() + 2);
    const int shift = 32 - std::countr_zero(buckets);
    const auto bucket = [&](const CellRun& run) { return (run.*color * 0x9E3779B1U) >> shift; };
    places_.assign(buckets, 0);
    for (const CellRun& run : runs_) {
        ++places_[bucket(run)];
    }
    std::exclusive_scan(places_.begin(), places_.end(), places_.begin(), 0U);
    gathered_.resize(runs_.size());
    for (const CellRun& run : runs_) {
        gathered_[places_[bucket(run)]++] = run;
    }
    runs_.swap(gathered_);
}

} // namespace agd
