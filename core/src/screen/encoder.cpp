#include "screen/encoder.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace agd {
namespace {

// How long a cell must rest before it is made exact. One that changes while the rest of the picture
// is calm is most likely a blinking light or an animation, and about to change again.
constexpr int frames_after_motion = 6;
constexpr int frames_after_a_blink = 42;
constexpr int wait_mask = 63;

constexpr std::size_t bytes_to_settle_a_cell = 16;

/// With more than this share of the screen moving, nobody sees the rest, and it will soon move too.
constexpr int calm_share = 4;

/// Unlike any cell, and to be replaced by whatever is wanted.
constexpr std::int32_t unknown_glyph = tag::code_point | tag::panel;

/// Counts off a frame, or starts the wait again if the cells have changed. Returns those that have.
Words note_history(Words& history, const Stack& cells, int wait) {
    const Words digest = (cells.glyph << 9 ^ cells.ink << 6 ^ cells.paper << 8) & ~wait_mask;
    const Words changed = digest != (history & ~wait_mask);
    history = changed ? digest | wait : history + ((history & wait_mask) != 0);
    return changed;
}

} // namespace

void Encoder::start_over(Size size) {
    size_ = size;
    const std::size_t bands = (size.rows + lane_count - 1) / lane_count;
    columns_.assign(bands * size.columns,
                    Column{.shown = {Words{} + unknown_glyph, {}, {}}, .history = {}});
    wanted_.resize(size.columns);
    marks_.resize(size.columns);
    scribe_.forget_pen();
    cells_moving_ = static_cast<int>(size.area());
}

std::string_view Encoder::encode(const Screen& screen, Fidelity fidelity) {
    if (screen.size() != size_) {
        start_over(screen.size());
    }
    const bool calm = std::cmp_less_equal(cells_moving_ * calm_share, size_.area());
    cells_to_settle_ =
        calm ? static_cast<int>(fidelity.settling_bytes / bytes_to_settle_a_cell) : 0;
    cells_moving_ = 0;
    settled_ = true;
    strokes_.begin(size_);
    for (int row = 0; row < size_.rows; row += lane_count) {
        const auto band = std::span{columns_}.subspan(
            static_cast<std::size_t>(row / lane_count) * size_.columns, size_.columns);
        read_band(screen, row);
        draft_band(band, fidelity.tolerance, calm ? frames_after_a_blink : frames_after_motion);
        strokes_.add_band(marks_, row, std::min(lane_count, size_.rows - row));
    }
    return scribe_.write(strokes_, size_);
}

/// Lanes that are below the screen repeat its last row.
void Encoder::read_band(const Screen& screen, int first_row) {
    for (int lane = 0; lane < lane_count; ++lane) {
        const int row = std::min(first_row + lane, size_.rows - 1);
        const std::span<const agd_cell> cells = palette_.reduce(screen, row);
        const std::span<const Role> roles = screen.roles(row);
        for (std::size_t x = 0; x < cells.size(); ++x) {
            wanted_[x].set(lane, cells[x], roles[x]);
        }
    }
}

void Encoder::draft_band(std::span<Column> band, float tolerance, int wait) {
    Drafter drafter{tolerance, depth()};
    Words moving{};
    Words unsettled{};
    for (std::size_t x = 0; x < band.size(); ++x) {
        Column& column = band[x];
        moving += note_history(column.history, wanted_[x], wait);
        Words exact = Words{} - (tolerance > 0 ? 0 : 1);
        if (cells_to_settle_ > 0) {
            const Words resting = (column.history & wait_mask) == 0;
            exact |= resting;
            cells_to_settle_ -= count(resting & differences(wanted_[x], column.shown));
        }
        marks_[x] = drafter.advance(wanted_[x], exact, column.shown);
        unsettled |= differences(wanted_[x], column.shown);
    }
    cells_moving_ += count(moving);
    settled_ = settled_ && !any(unsettled);
}

std::string Encoder::to_lines(const Screen& screen, bool with_colors) {
    std::string text;
    for (int row = 0; row < screen.size().rows; ++row) {
        scribe_.forget_pen();
        for (const agd_cell& cell : palette_.reduce(screen, row)) {
            if (with_colors) {
                text += scribe_.pen_change(cell.glyph == ' ' ? any_ink : cell.foreground,
                                           cell.background);
            }
            text += cell.glyph != 0 ? to_utf8(cell.glyph) : "";
        }
        text += with_colors ? "\x1b[m\n" : "\n";
    }
    scribe_.forget_pen();
    return text;
}

} // namespace agd
