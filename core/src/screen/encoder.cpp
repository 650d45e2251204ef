#include "screen/encoder.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

namespace agd {
namespace {

// How many frames a cell must stay unchanged before it is redrawn exactly. A cell that changes
// while the picture is calm is most likely a blinking light or an animation, and waits longer since
// it is about to change again.
constexpr int frames_after_motion = 6;
constexpr int frames_after_a_blink = 42;
constexpr int wait_mask = 63;

constexpr std::size_t bytes_to_settle_a_cell = 16;

/// The picture is calm while at most 1/calm_share of its cells change. Above that no cell is
/// redrawn exactly: nobody would notice, and the still cells will soon change too.
constexpr int calm_share = 4;

/// Differs from every real cell, and is tagged as a panel so that the diff always overwrites it.
constexpr std::int32_t unknown_glyph = tag::code_point | tag::panel;

bool same_cells(std::span<const Stack> a, std::span<const Stack> b) {
    return std::memcmp(a.data(), b.data(), a.size_bytes()) == 0;
}

/// Counts down each cell's wait by a frame, or restarts it if the cell has changed. Returns how
/// many cells changed.
VECTORIZED int note_history(std::span<const Stack> wanted, std::span<Lanes> history, int wait) {
    Lanes changes{};
    for (std::size_t x = 0; x < wanted.size(); ++x) {
        const Stack& cells = wanted[x];
#pragma omp simd
        for (int lane = 0; lane < lane_count; ++lane) {
            const std::int32_t digest =
                cells.glyph[lane] << 9 ^ cells.ink[lane] << 6 ^ cells.paper[lane] << 8;
            const std::int32_t past = history[x][lane];
            const Mask changed = when(digest != (past & ~wait_mask));
            history[x][lane] = pick(changed, digest | wait, past + when((past & wait_mask) != 0));
            changes[lane] -= changed;
        }
    }
    return std::reduce(changes.begin(), changes.end());
}

/// Marks the cells at rest to be drawn exactly, until `allowance` inexact ones have been marked.
VECTORIZED void choose_resting(std::span<const Stack> wanted, std::span<const Stack> shown,
                               std::span<const Lanes> history, int& allowance,
                               std::span<Lanes> chosen) {
    for (std::size_t x = 0; x < wanted.size() && allowance > 0; ++x) {
        int inexact = 0;
#pragma omp simd reduction(+ : inexact)
        for (int lane = 0; lane < lane_count; ++lane) {
            chosen[x][lane] |= when((history[x][lane] & wait_mask) == 0);
            inexact -= chosen[x][lane] & wanted[x].differs(shown[x], lane);
        }
        allowance -= inexact;
    }
}

} // namespace

void Encoder::start_over(Size size) {
    size_ = size;
    const std::size_t bands = (size.rows + lane_count - 1) / lane_count;
    Stack unknown{};
    unknown.glyph.fill(unknown_glyph);
    shown_.assign(bands * size.columns, unknown);
    history_.assign(shown_.size(), {});
    wanted_.resize(size.columns);
    exact_.resize(size.columns);
    marks_.resize(size.columns);
    writer_.forget_pen();
    cells_moving_ = static_cast<int>(size.area());
}

std::string_view Encoder::encode(const Screen& screen, Fidelity fidelity) {
    if (screen.size() != size_) {
        start_over(screen.size());
    }
    const bool calm = std::cmp_less_equal(cells_moving_ * calm_share, size_.area());
    int to_settle = calm ? static_cast<int>(fidelity.settling_bytes / bytes_to_settle_a_cell) : 0;
    Lanes all_exact{};
    all_exact.fill(when(fidelity.tolerance <= 0));
    cells_moving_ = 0;
    settled_ = true;
    runs_.begin(size_);
    for (int row = 0; row < size_.rows; row += lane_count) {
        const auto first = static_cast<std::size_t>(row / lane_count) * size_.columns;
        const auto shown = std::span{shown_}.subspan(first, size_.columns);
        const auto history = std::span{history_}.subspan(first, size_.columns);
        read_band(screen, row);
        cells_moving_ +=
            note_history(wanted_, history, calm ? frames_after_a_blink : frames_after_motion);
        if (same_cells(wanted_, shown)) {
            continue;
        }
        std::ranges::fill(exact_, all_exact);
        choose_resting(wanted_, shown, history, to_settle, exact_);
        choose_pens(wanted_, exact_, fidelity.tolerance, depth(), shown, marks_);
        settled_ = settled_ && same_cells(wanted_, shown);
        runs_.add_band(marks_, row, std::min(lane_count, size_.rows - row));
    }
    return writer_.write(runs_, size_);
}

/// Lanes that are below the screen repeat its last row.
void Encoder::read_band(const Screen& screen, int first_row) {
    for (int lane = 0; lane < lane_count; ++lane) {
        const int row = std::min(first_row + lane, size_.rows - 1);
        const Role* role = screen.roles(row).data();
        Stack* stack = wanted_.data();
        for (const agd_cell& cell : palette_.reduce(screen, row)) {
            stack->glyph[lane] = static_cast<int>(cell.glyph) | static_cast<int>(*role++)
                                                                    << tag::role_shift;
            stack->ink[lane] = static_cast<int>(cell.foreground) & when(cell.glyph != ' ');
            stack->paper[lane] = static_cast<int>(cell.background);
            ++stack;
        }
    }
}

std::string Encoder::to_lines(const Screen& screen, bool with_colors) {
    std::string text;
    for (int row = 0; row < screen.size().rows; ++row) {
        writer_.forget_pen();
        for (const agd_cell& cell : palette_.reduce(screen, row)) {
            if (with_colors) {
                text += writer_.pen_change(cell.glyph == ' ' ? any_ink : cell.foreground,
                                           cell.background);
            }
            text += cell.glyph != 0 ? to_utf8(cell.glyph) : "";
        }
        text += with_colors ? "\x1b[m\n" : "\n";
    }
    writer_.forget_pen();
    return text;
}

} // namespace agd
