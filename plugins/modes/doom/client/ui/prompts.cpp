#include "client/ui/prompts.hpp"

#include "client/ui/theme.hpp"

namespace doom {
namespace {

constexpr int widest_prompt = 64;

std::string with_keys(std::string_view text, const KeyGuide& keys) {
    std::string result;
    for (std::size_t open = text.find('{'); text.find('}', open) != std::string_view::npos;
         open = text.find('{')) {
        const std::size_t close = text.find('}', open);
        result.append(text.substr(0, open))
            .append(keys.first_for(text.substr(open + 1, close - open - 1)));
        text.remove_prefix(close + 1);
    }
    return result.append(text);
}

} // namespace

void draw_prompt(support::Canvas& view, const Viewer& viewer, const support::Strings& strings,
                 const KeyGuide& keys) {
    const World& world = viewer.world;
    const std::string& prompt = world.map.sectors[viewer.get<Transform>().sector].prompt;
    const auto lines = view.wrap(with_keys(strings.get(prompt), keys),
                                 std::min(view.columns() - 4, widest_prompt));
    int width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, view.width_of(line));
    }
    const support::Rect box{(view.columns() - width) / 2 - 1, view.rows() / 8 + 1, width + 2,
                            static_cast<int>(lines.size())};
    view.fill(box, ' ', theme::on_panel(theme::cyan));
    for (int row = 0; row < box.height; ++row) {
        view.print_centered(box, row, lines[row], theme::on_panel(theme::cyan));
    }
}

} // namespace doom
