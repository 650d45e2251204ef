#include "support/ui/text_field.hpp"

#include "support/text/text.hpp"

#include <algorithm>
#include <utility>

namespace support {

TextField::TextField(std::string_view suggestion, std::size_t most)
    : glyphs_(glyphs_of(suggestion).substr(0, most)), most_(most) {}

void TextField::press(std::string_view key, std::string_view text) {
    if (key == "backspace") {
        is_suggestion_ = false;
        glyphs_.resize(std::max<std::size_t>(glyphs_.size(), 1) - 1);
    } else if (!text.empty()) {
        glyphs_ = (std::exchange(is_suggestion_, false) ? U"" : glyphs_) + glyphs_of(text);
        glyphs_.resize(std::min(glyphs_.size(), most_));
    }
}

std::string TextField::text() const {
    std::string text;
    for (const char32_t glyph : glyphs_) {
        text += common::to_utf8(glyph);
    }
    return text;
}

void TextField::draw(Canvas& canvas, std::string_view title, std::string_view hint,
                     Pen border) const {
    constexpr int width = 54;
    constexpr agd_color ink = 0xFFFFFF;
    constexpr agd_color faint = 0x9E9E9E;
    const Rect inside = canvas.panel(width, 4, title, border);
    const Pen pen{ink, is_suggestion_ ? border.foreground : border.background};
    const int end =
        canvas.print(inside.x + 2, inside.y + 1, canvas.shortened(text(), width - 5), pen);
    canvas.put(end, inside.y + 1, '_', {ink, border.background});
    canvas.print_centered(inside, 3, hint, {faint, border.background});
}

} // namespace support
