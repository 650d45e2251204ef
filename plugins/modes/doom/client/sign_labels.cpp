#include "client/sign_labels.hpp"

#include "client/view/signs.hpp"
#include "support/math/color.hpp"
#include "support/render/surfaces.hpp"

namespace doom {
namespace {

constexpr double farthest_label = 900; // map units

/// A label is this far over the floor, clear of heads and the crosshair, if the room is high
/// enough.
constexpr double label_height = 116;
constexpr double highest_label_share = 0.8;

/// The sample under a label must be this close to the line's depth, as a share of it. Otherwise it
/// shows another wall.
constexpr double label_depth_slack = 0.1;

std::vector<std::size_t> exits_and_locks(const World& world) {
    std::vector<std::size_t> lines;
    for (std::size_t i = 0; i < world.map.lines.size(); ++i) {
        const LineSpecial* special = world.rules.specials.line(world.map.lines[i].special);
        if (special != nullptr && (special->lock || special->action->is_exit())) {
            lines.push_back(i);
        }
    }
    return lines;
}

struct LabelPlace {
    int column;
    int row;
    int surface;
};

/// The cell for a line's label, if that part of the line is in sight.
std::optional<LabelPlace> place_label(const Map& map, const Line& line, const agd_planes& planes,
                                      const Camera& camera, const support::Canvas& view) {
    const Vec2 middle = (line.a + line.b) * 0.5;
    const Sector& room = map.sectors[line.sides[0].sector];
    const double height = std::min(label_height, highest_label_share * (room.ceiling - room.floor));
    const auto [x, y, depth] = camera.project({middle.x, middle.y, room.floor + height});
    if (line.side_of(camera.eye.xy()) != 0 || depth < 1 || depth > farthest_label || x < 0 ||
        x >= camera.width || y <= 0 || y >= camera.height) {
        return std::nullopt;
    }
    const std::ptrdiff_t at = camera.index(static_cast<int>(x), static_cast<int>(y));
    if (!support::is_sign(planes.surface[at]) ||
        std::abs(planes.depth[at] - depth) > label_depth_slack * depth) {
        return std::nullopt;
    }
    const int row = static_cast<int>(y / camera.height * view.rows());
    // Far off, a label would come down onto the crosshair's row.
    const int clear_row = row == view.rows() / 2 ? row - 1 : row;
    return LabelPlace{static_cast<int>(x / camera.width * view.columns()),
                      camera.stride > 0 ? clear_row : view.rows() - 1 - clear_row,
                      planes.surface[at]};
}

} // namespace

void SignLabels::draw(support::Canvas& view, const Viewer& viewer, const agd_planes& planes,
                      const Camera& camera, const support::Strings& strings) {
    const World& world = viewer.world;
    if (!lines_) {
        lines_ = exits_and_locks(world);
    }
    std::vector<int> labelled_columns;
    for (const std::size_t index : *lines_) {
        const Line& line = world.map.lines[index];
        const LineSpecial* special = world.rules.specials.line(line.special);
        const auto place = place_label(world.map, line, planes, camera, view);
        if (special == nullptr || !place ||
            (special->lock && unlocks(viewer.get<Player>().keys, *special->lock))) {
            continue;
        }
        const auto glow = glow_of(line, *special, place->surface);
        const std::string text = strings.get(special->lock ? "hud.locked" : "hud.exit");
        const int width = view.width_of(text);
        // One door may be several lines.
        const auto overlaps = [&](int column) { return std::abs(column - place->column) <= width; };
        if (glow && std::ranges::none_of(labelled_columns, overlaps)) {
            labelled_columns.push_back(place->column);
            view.print(std::max(std::min(place->column - width / 2, view.columns() - width), 0),
                       place->row, text,
                       {support::luma(*glow) > 128 ? 0x000000U : 0xFFFFFFU, *glow});
        }
    }
}

} // namespace doom
