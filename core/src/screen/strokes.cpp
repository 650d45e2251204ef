#include "screen/strokes.hpp"

#include <bit>
#include <utility>

namespace agd {

void Strokes::begin(Size size) {
    strokes_.clear();
    text_.resize(4 * size.area() + text_margin);
    text_length_ = 0;
    spellings_.resize(size.columns + 1);
    starts_.resize(size.columns + 1);
}

void Strokes::add_band(std::span<const Marks> marks, int first_row, int rows) {
    spell(marks);
    for (int lane = 0; lane < rows; ++lane) {
        if (spellings_.back().cells_before[lane] > 0) {
            add_row(marks, lane, first_row + lane);
        }
    }
}

void Strokes::spell(std::span<const Marks> marks) {
    Words bytes_before{};
    Words cells_before{};
    for (std::size_t x = 0; x < marks.size(); ++x) {
        const Words glyph = marks[x].glyph & marks[x].written;
        const Words two = glyph >= 0x80;
        const Words three = glyph >= 0x800;
        const Words four = glyph >= 0x10000;
        // The first byte is the lowest. Each longer form has one more tail in front of these.
        const Words one_tail = 0x80 | (glyph & 0x3F);
        const Words two_tails = 0x80 | (glyph >> 6 & 0x3F) | one_tail << 8;
        const Words three_tails = 0x80 | (glyph >> 12 & 0x3F) | two_tails << 8;
        Words bytes = two ? 0xC0 | glyph >> 6 | one_tail << 8 : glyph;
        bytes = three ? 0xE0 | glyph >> 12 | two_tails << 8 : bytes;
        bytes = four ? 0xF0 | glyph >> 18 | three_tails << 8 : bytes;

        spellings_[x] = {bytes, bytes_before, cells_before};
        bytes_before -= (glyph != 0) + two + three + four;
        cells_before -= marks[x].written;
    }
    spellings_.back() = {Words{}, bytes_before, cells_before};
}

void Strokes::add_row(std::span<const Marks> marks, int lane, int row) {
    // Which cells are written cannot be foreseen, so each is copied and the unwanted are copied
    // over.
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
        strokes_.push_back({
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

std::span<const Stroke> Strokes::by_pen() {
    gather(&Stroke::ink);
    gather(&Stroke::paper);
    return strokes_;
}

void Strokes::gather(Ink Stroke::* color) {
    const std::size_t slots = std::bit_ceil(strokes_.size() + strokes_.size() / 4 + 2);
    const int shift = 32 - std::countr_zero(slots);
    index_.assign(slots, 0);
    groups_.assign(1, {});
    group_of_.resize(strokes_.size());
    for (std::size_t i = 0; i < strokes_.size(); ++i) {
        const Ink wanted = strokes_[i].*color;
        std::size_t slot = (wanted * 0x9E3779B1U) >> shift;
        while (index_[slot] != 0 && groups_[index_[slot]].color != wanted) {
            slot = (slot + 1) & (slots - 1);
        }
        if (index_[slot] == 0) {
            index_[slot] = static_cast<std::uint32_t>(groups_.size());
            groups_.push_back({wanted, 0});
        }
        group_of_[i] = index_[slot];
        ++groups_[index_[slot]].count;
    }

    std::uint32_t place = 0;
    for (Group& group : groups_) {
        place += std::exchange(group.count, place);
    }
    gathered_.resize(strokes_.size());
    for (std::size_t i = 0; i < strokes_.size(); ++i) {
        gathered_[groups_[group_of_[i]].count++] = strokes_[i];
    }
    strokes_.swap(gathered_);
}

} // namespace agd
