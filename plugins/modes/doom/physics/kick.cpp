#include "physics/kick.hpp"

namespace doom {
namespace {

constexpr int bearings = 16;
constexpr double steering = 1.5; // the weight of the view direction; the wall's normal has 1

} // namespace

std::optional<Vec3> kick_direction(const Space& space, Vec3 position, int sector, Vec3 facing,
                                   double reach) {
    const Gap gap = space.gap_at(position, sector);
    Contact nearest;
    for (int i = 0; i < bearings; ++i) {
        const Contact contact = space.sweep(position, direction(360.0 * i / bearings) * reach, gap);
        nearest = contact.fraction < nearest.fraction ? contact : nearest;
    }
    if (!nearest.hit()) {
        return std::nullopt;
    }
    const Vec3 out{nearest.normal, 0};
    return unit(out + facing * (steering * std::max(dot(out, facing), 0.0)));
}

} // namespace doom
