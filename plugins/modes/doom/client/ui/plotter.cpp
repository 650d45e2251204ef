#include "client/ui/plotter.hpp"

#include <array>

namespace doom {
namespace {

constexpr char32_t blank_braille = 0x2800;

/// Unicode numbers the dots down the left, down the right, and then across the bottom.
constexpr std::array<std::array<char32_t, 2>, 4> dot_bits{{{1, 8}, {2, 16}, {4, 32}, {64, 128}}};

char stroke_for(Vec2 run) {
    if (std::abs(run.y) < std::abs(run.x) * 0.5) {
        return '-';
    }
    if (std::abs(run.x) < std::abs(run.y) * 0.3) {
        return '|';
    }
    return run.x * run.y > 0 ? '\\' : '/';
}

/// Liang-Barsky clipping on one axis: narrows [enter, leave] to the part from 0 to `size`.
void clip(double start, double run, double size, double& enter, double& leave) {
    if (run != 0) {
        enter = std::max(enter, std::min(-start / run, (size - start) / run));
        leave = std::min(leave, std::max(-start / run, (size - start) / run));
    } else if (start < 0 || start > size) {
        leave = -1;
    }
}

} // namespace

Plotter::Plotter(int columns, int rows, bool braille)
    : columns_(columns),
      rows_(rows),
      braille_(braille),
      cells_(static_cast<std::size_t>(columns) * rows) {}

void Plotter::line(Vec2 from, Vec2 to, Ink ink) {
    const Vec2 run = to - from;
    double enter = 0;
    double leave = 1;
    clip(from.x, run.x, size().x, enter, leave);
    clip(from.y, run.y, size().y, enter, leave);
    if (enter > leave) {
        return;
    }
    const double extent = std::max(std::abs(run.x), std::abs(run.y)) * (leave - enter);
    const int steps = static_cast<int>(extent) + 1;
    const char stroke = stroke_for(run);
    for (int i = 0; i <= steps; ++i) {
        const Vec2 point = from + run * std::lerp(enter, leave, 1.0 * i / steps);
        plot(static_cast<int>(point.x), static_cast<int>(point.y), stroke, ink);
    }
}

void Plotter::plot(int x, int y, char stroke, Ink ink) {
    if (x < 0 || y < 0 || x / 2 >= columns_ || y / 4 >= rows_) {
        return;
    }
    Cell& cell = cells_[static_cast<std::size_t>(y / 4) * columns_ + x / 2];
    if (braille_) {
        cell.glyph = std::max(cell.glyph, blank_braille) | dot_bits[y % 4][x % 2];
    } else if (ink.rank >= cell.ink.rank) {
        const auto glyph = static_cast<char32_t>(stroke);
        cell.glyph = ink.rank == cell.ink.rank && cell.glyph != glyph ? '+' : glyph;
    }
    cell.ink = ink.rank > cell.ink.rank ? ink : cell.ink;
}

void Plotter::draw(support::Canvas& canvas, agd_color paper) const {
    const Cell* cell = cells_.data();
    for (int y = 0; y < rows_; ++y) {
        for (int x = 0; x < columns_; ++x, ++cell) {
            canvas.put(x, y, cell->glyph, {cell->ink.color, paper});
        }
    }
}

} // namespace doom
