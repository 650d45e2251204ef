#include "episode/tiles.hpp"

#include "support/text/text.hpp"

namespace episode {

Tiles::Tiles(harness::Playground& game) {
    const std::string grid =
        support::Record{{"map", game.game().progress().source.text.value_or("")}}.text("grid");
    for (const std::string_view line : support::lines_of(grid)) {
        columns_ = std::max(columns_, static_cast<int>(support::glyphs_of(line).size()));
        ++rows_;
    }
    const doom::Map& map = game.world().map;
    for (int i = 0; i < count(); ++i) {
        const doom::Vec2 middle = center({i % columns_, i / columns_});
        std::array<int, 4> sides{};
        for (std::size_t side = 0; side < sides.size(); ++side) {
            sides.at(side) = map.sector_at(
                middle +
                doom::Vec2{1.0 * compass.at(side).column, 1.0 * compass.at(side).row} * (size / 4));
        }
        cut_.push_back(std::ranges::min(sides) != std::ranges::max(sides));
        sectors_.push_back(
            std::ranges::min(sides) == doom::no_sector
                ? doom::no_sector
                : std::ranges::max(sides, {}, [&](int each) { return map.sectors[each].floor; }));
        const auto is_barred = [&](int line) {
            return !map.lines[line].two_sided() || map.lines[line].has(doom::Line::impassable);
        };
        if (sectors_.back() != doom::no_sector &&
            std::ranges::all_of(map.sectors[sectors_.back()].lines, is_barred)) {
            sectors_.back() = doom::no_sector;
        }
    }
}

doom::Plate plate_under(const doom::Map& map, int sector, doom::Gravity gravity) {
    const int plate = map.sectors[sector].plates.at(gravity == doom::Gravity::inverted ? 1 : 0);
    return plate != doom::no_plate ? map.plates[plate] : doom::Plate{};
}

} // namespace episode
