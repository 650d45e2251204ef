#include "systems/specials/transfers.hpp"

#include <fmt/format.h>

#include <set>

namespace doom {
namespace {

constexpr std::uint8_t usual_opacity = 168; // Boom's 66%
constexpr std::size_t most_transfers = 200'000;

LineAction::Transfer transfer_of(const World& world, const Line& line) {
    const LineSpecial* special = world.rules.specials.line(line.special);
    return special != nullptr ? special->action->transfer : LineAction::Transfer::none;
}

/// A false ceiling rises with the ceiling that it was drawn level with, so that no seam appears.
double false_headroom(const Map& map, int sector, const Sector& model) {
    if (map.sectors[sector].drawn_ceiling() != model.drawn_ceiling()) {
        for (const int next : map.neighbors(sector)) {
            if (map.sectors[next].drawn_ceiling() == model.drawn_ceiling()) {
                return map.sectors[next].headroom;
            }
        }
    }
    return map.sectors[sector].headroom;
}

void make_translucent(Map& map, Line& line, std::set<int>& tags_done) {
    const auto table = map.opacities.find(line.sides[0].middle);
    const bool names_table = table != map.opacities.end();
    const std::uint8_t opacity = names_table ? table->second : usual_opacity;
    line.sides[0].middle = names_table && line.two_sided() ? no_texture : line.sides[0].middle;
    line.opacity = opacity;
    if (tags_done.insert(line.tag).second) {
        for (const int other : map.lines_tagged(line.tag)) {
            map.lines[other].opacity = opacity;
        }
    }
}

} // namespace

void each_transfer(World& world,
                   const std::function<void(const Line&, LineAction::Transfer, int)>& visit) {
    std::size_t count = 0;
    for (const Line& line : world.map.lines) {
        const LineAction::Transfer transfer = transfer_of(world, line);
        if (transfer == LineAction::Transfer::none) {
            continue;
        }
        for (const int sector : world.map.sectors_tagged(line.tag)) {
            if (++count > most_transfers) {
                const std::string flaw = fmt::format(
                    "transfers past the limit of {} sectors are left out", most_transfers);
                std::erase(world.map.flaws, flaw);
                world.map.flaws.push_back(flaw);
                return;
            }
            visit(line, transfer, sector);
        }
    }
}

void start_transfers(World& world) {
    using enum LineAction::Transfer;
    Map& map = world.map;
    each_transfer(world, [&](const Line& line, LineAction::Transfer transfer, int sector) {
        Transfers& own = map.sectors[sector].transfers;
        const int index = static_cast<int>(&line - map.lines.data());
        const int front = line.sides[0].sector;
        if (transfer == heights) {
            own.heights = index;
            own.headroom = false_headroom(map, sector, map.sectors[front]);
        } else if (transfer == floor_light || transfer == ceiling_light) {
            (transfer == floor_light ? own.floor_light : own.ceiling_light) = front;
        } else if (transfer == sky || transfer == flipped_sky) {
            own.sky = index;
            own.flips_sky = transfer == flipped_sky;
        }
    });
    std::set<int> tags_done;
    for (Line& line : map.lines) {
        if (transfer_of(world, line) == translucency) {
            make_translucent(map, line, tags_done);
        }
    }
}

} // namespace doom
