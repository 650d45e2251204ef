#include "client/ui/notice.hpp"

#include "client/ui/theme.hpp"

namespace doom {

void draw_notice(support::Canvas& canvas, const std::string& text, const std::string& hint) {
    constexpr int notice_width = 52;
    const auto lines = canvas.wrap(text, notice_width);
    const int count = static_cast<int>(lines.size());
    const support::Rect inside =
        canvas.panel(notice_width + 4, count + (hint.empty() ? 2 : 3), "", theme::border);
    for (int i = 0; i < count; ++i) {
        canvas.print_centered(inside, 1 + i, lines[i], theme::on_panel(theme::text));
    }
    canvas.print_centered(inside, count + 2, hint, theme::on_panel(theme::label));
}

} // namespace doom
