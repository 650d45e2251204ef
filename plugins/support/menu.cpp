#include "support/menu.hpp"

#include <algorithm>

namespace support {

std::optional<std::size_t> Menu::press(std::string_view key) {
    if (key == "up" || key == "w") {
        selected_ = (selected_ + items_.size() - 1) % items_.size();
    } else if (key == "down" || key == "s") {
        selected_ = (selected_ + 1) % items_.size();
    } else if (key == "enter" || key == "space" || key == "e") {
        return selected_;
    }
    return std::nullopt;
}

void Menu::draw(Canvas& canvas, Pen border) const {
    int width = canvas.width_of(title_);
    for (const std::string& item : items_) {
        width = std::max(width, canvas.width_of(item));
    }
    const Rect inside =
        canvas.panel(width + 14, static_cast<int>(items_.size()) + 2, title_, border);
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const int y = inside.y + 1 + static_cast<int>(i);
        const bool selected = i == selected_;
        const Pen pen =
            selected ? Pen{0xFFFFFF, border.foreground} : Pen{0xC0C0C0, border.background};
        canvas.fill({inside.x + 2, y, inside.width - 4, 1}, ' ', pen);
        canvas.print(inside.x + 4, y, (selected ? "> " : "  ") + items_[i], pen);
    }
}

} // namespace support
