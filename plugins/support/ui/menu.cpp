#include "support/ui/menu.hpp"

#include <algorithm>

namespace support {
namespace {

constexpr int margin = 2;
constexpr int marker_width = 3;
constexpr int value_gap = 3;

constexpr agd_color selected_ink = 0xFFFFFF;
constexpr agd_color item_ink = 0xD0D0D0;
constexpr agd_color value_ink = 0xFFAF00;
constexpr agd_color note_ink = 0x9E9E9E;
constexpr agd_color disabled_ink = 0x6C6C6C;

void draw_item(Canvas& canvas, const Rect& row, const MenuItem& item, bool selected, Pen border) {
    const agd_color paper = selected ? border.foreground : border.background;
    const auto pen = [&](agd_color ink) {
        const agd_color unselected = item.is_enabled() ? ink : disabled_ink;
        return Pen{selected ? selected_ink : unselected, paper};
    };
    const int room = row.width - marker_width - 1 - canvas.width_of(item.label) - 1;
    const std::string value = canvas.shortened(item.value, room);
    canvas.fill(row, ' ', pen(item_ink));
    canvas.print(row.x, row.y, (selected ? " > " : "   ") + item.label, pen(item_ink));
    canvas.print(row.x + row.width - 1 - canvas.width_of(value), row.y, value, pen(value_ink));
}

} // namespace

void Menus::open(Builder builder) {
    MenuPage page = builder();
    const std::size_t first = page.first;
    stack_.push_back({std::move(builder), std::move(page), first});
    move(stack_.back(), 0);
}

void Menus::back() {
    if (stack_.empty()) {
        return;
    }
    const std::function<void()> on_leave = stack_.back().page.on_leave;
    stack_.pop_back();
    refresh();
    if (on_leave) {
        on_leave();
    }
}

void Menus::refresh() {
    if (!stack_.empty()) {
        stack_.back().page = stack_.back().builder();
        move(stack_.back(), 0);
    }
}

/// Selects the next enabled item in direction `way`. With 0, an enabled item stays selected.
void Menus::move(Level& level, int way) {
    const std::size_t count = level.page.items.size();
    for (std::size_t tries = 0; tries < count; ++tries) {
        level.selected = (level.selected + count + way) % count;
        if (level.page.items[level.selected].is_enabled()) {
            return;
        }
        way = way == 0 ? 1 : way;
    }
}

void Menus::press(std::string_view key) {
    if (key == "escape" || key == "backspace") {
        back();
    }
    if (stack_.empty() || stack_.back().page.items.empty()) {
        return;
    }
    Level& level = stack_.back();
    const MenuItem item = level.page.items[level.selected]; // a copy, as it may close its own page
    const auto way_of = [&](const char* less, const char* also_less, const char* more,
                            const char* also_more) {
        return (key == more || key == also_more ? 1 : 0) -
               (key == less || key == also_less ? 1 : 0);
    };
    const bool enter = key == "enter" || key == "space" || key == "e";
    const int across = enter ? 1 : way_of("left", "a", "right", "d");
    const std::size_t pages = depth();
    if (const int down = way_of("up", "w", "down", "s"); down != 0) {
        move(level, down);
        return;
    }
    if (enter && item.choose) {
        item.choose();
    } else if (across != 0 && item.adjust) {
        item.adjust(across);
    } else {
        return;
    }
    if (depth() == pages) {
        refresh();
    }
}

void Menus::draw(Canvas& canvas, Pen border) const {
    if (stack_.empty()) {
        return;
    }
    const MenuPage& page = stack_.back().page;
    const auto selected = static_cast<int>(stack_.back().selected);
    const auto count = static_cast<int>(page.items.size());
    int width = std::max(canvas.width_of(page.title) + 8, page.least_width);
    for (const MenuItem& item : page.items) {
        width = std::max(width, marker_width + canvas.width_of(item.label) + value_gap +
                                    canvas.width_of(item.value) + 1);
    }
    width = std::min(width, canvas.columns() - 2 - 2 * margin);

    // Leave room for the longest note, so that the panel's size does not change with the selection.
    int note_rows = 0;
    for (const MenuItem& item : page.items) {
        note_rows = std::max(note_rows, static_cast<int>(canvas.wrap(item.note, width).size()));
    }
    const int shown = std::max(std::min(count, canvas.rows() - 4 - note_rows), 1);
    const int top = std::clamp(selected - shown / 2, 0, std::max(count - shown, 0));
    const Rect inside = canvas.panel(width + 2 * margin, shown + 2 + note_rows, page.title, border);
    for (int i = top; i < std::min(top + shown, count); ++i) {
        draw_item(canvas, {inside.x + margin, inside.y + 1 + i - top, width, 1}, page.items[i],
                  i == selected, border);
    }
    const Pen faint{note_ink, border.background};
    canvas.print_centered(inside, 0, top > 0 ? "^ ^ ^" : "", faint);
    canvas.print_centered(inside, shown + 1, top + shown < count ? "v v v" : "", faint);
    int row = shown + 2;
    for (const std::string& line : canvas.wrap(count > 0 ? page.items[selected].note : "", width)) {
        canvas.print_centered(inside, row++, line, faint);
    }
}

} // namespace support
