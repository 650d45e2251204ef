#include "physics/ballistics.hpp"

namespace doom {

Vec3 lob(Vec3 offset, double speed, double pull) {
    if (pull == 0) {
        return unit(offset);
    }
    // Aim off the target by the drop over the flight time t: |offset - pull t²/2| = speed t.
    const double reach = speed * speed + pull * offset.z;
    const double discriminant = reach * reach - pull * pull * dot(offset, offset);
    const double time_squared = discriminant >= 0 && reach > 0
                                    ? 2 * dot(offset, offset) / (reach + std::sqrt(discriminant))
                                    : 2 * length(offset) / std::abs(pull);
    return unit(offset - Vec3{0, 0, pull * time_squared / 2});
}

} // namespace doom
