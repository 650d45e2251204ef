#include "support/ui/canvas.hpp"

#include "support/text/text.hpp"

#include <algorithm>

namespace support {

Canvas Canvas::above(int row) const {
    return {host_, {grid_.cells, grid_.columns, std::clamp(row, 0, grid_.rows)}};
}

Canvas Canvas::below(int row) const {
    const int top = std::clamp(row, 0, grid_.rows);
    return {host_,
            {grid_.cells + std::ptrdiff_t{top} * grid_.columns, grid_.columns, grid_.rows - top}};
}

int Canvas::width_of(char32_t glyph) const {
    // Nearly all that is drawn is ASCII, lines and blocks, which are not worth a call to the host.
    const bool narrow = glyph < 0x80 || (glyph >= U'─' && glyph <= U'▟');
    return !narrow && host_->glyph_width(glyph) == 2 ? 2 : 1;
}

int Canvas::width_of(std::string_view text) const {
    int width = 0;
    for (std::size_t at = 0; at < text.size();) {
        width += width_of(agd_next_glyph(text.data(), text.size(), &at));
    }
    return width;
}

std::string_view Canvas::start_of(std::string_view text, int width) const {
    std::size_t end = 0;
    for (std::size_t at = 0; at < text.size(); end = at) {
        width -= width_of(agd_next_glyph(text.data(), text.size(), &at));
        if (width < 0 && end > 0) {
            break;
        }
    }
    return text.substr(0, end);
}

std::vector<std::string> Canvas::wrap(std::string_view text, int width) const {
    std::vector<std::string> lines;
    for (std::string_view word : words_of(text)) {
        if (!lines.empty() && width_of(lines.back()) + 1 + width_of(word) <= width) {
            lines.back().append(" ").append(word);
            continue;
        }
        while (!word.empty()) {
            word.remove_prefix(lines.emplace_back(start_of(word, width)).size());
        }
    }
    return lines;
}

std::string Canvas::shortened(std::string_view text, int width) const {
    return width_of(text) <= width ? std::string{text}
                                   : std::string{start_of(text, width - 2)} + "..";
}

int Canvas::put(int x, int y, char32_t glyph, Pen pen) {
    const int next = x + width_of(glyph);
    if (x < 0 || x >= grid_.columns || y < 0 || y >= grid_.rows) {
        return next;
    }
    agd_cell* cell = &grid_.cells[static_cast<std::size_t>(y) * grid_.columns + x];
    if (x > 0 && width_of(cell[-1].glyph) == 2) {
        cell[-1].glyph = ' '; // a double-width glyph there would hide this cell
    }
    // A clear background keeps that of earlier text here. Otherwise the picture shows through.
    const bool on_text = pen.background == AGD_COLOR_CLEAR && cell->glyph != 0;
    *cell = {glyph, pen.foreground, on_text ? cell->background : pen.background};
    return next;
}

int Canvas::print(int x, int y, std::string_view text, Pen pen) {
    for (std::size_t at = 0; at < text.size();) {
        x = put(x, y, agd_next_glyph(text.data(), text.size(), &at), pen);
    }
    return x;
}

void Canvas::print_centered(const Rect& area, int row, std::string_view text, Pen pen) {
    print(area.x + (area.width - width_of(text)) / 2, area.y + row, text, pen);
}

void Canvas::fill(const Rect& area, char32_t glyph, Pen pen) {
    const int left = std::max(area.x, 0);
    const int right = std::min(area.x + area.width, grid_.columns);
    // An opaque fill with a narrow glyph needs put() only for the first cell of each row.
    const bool covers = pen.background != AGD_COLOR_CLEAR && width_of(glyph) == 1;
    for (int y = std::max(area.y, 0); y < std::min(area.y + area.height, grid_.rows); ++y) {
        agd_cell* row = grid_.cells + std::ptrdiff_t{y} * grid_.columns;
        for (int x = left; x < right; ++x) {
            if (covers && x > left) {
                row[x] = {glyph, pen.foreground, pen.background};
            } else {
                put(x, y, glyph, pen);
            }
        }
    }
}

void Canvas::cover_with(std::span<const agd_cell> cells) {
    std::ranges::copy(cells, grid_.cells);
}

void Canvas::box(const Rect& area, std::u32string_view lines, Pen pen) {
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    fill(area, lines[0], pen);
    fill({area.x, area.y + 1, area.width, area.height - 2}, lines[1], pen);
    fill({area.x + 1, area.y + 1, area.width - 2, area.height - 2}, ' ', pen);
    put(area.x, area.y, lines[2], pen);
    put(right, area.y, lines[3], pen);
    put(area.x, bottom, lines[4], pen);
    put(right, bottom, lines[5], pen);
}

Rect Canvas::panel(int width, int height, std::string_view title, Pen border) {
    const Rect area{(columns() - width - 2) / 2, (rows() - height - 2) / 2, width + 2, height + 2};
    box(area, U"═║╔╗╚╝", border);
    if (!title.empty()) {
        print_centered(area, 0, ' ' + shortened(title, width - 4) + ' ',
                       {0xFFFFFF, border.background});
    }
    return {area.x + 1, area.y + 1, width, height};
}

} // namespace support
