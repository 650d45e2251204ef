// A spatial hash that finds the bodies near a point, in place of the blockmap's thing lists.
#pragma once

#include "world/components.hpp"

namespace doom {

/// Rebuilt from scratch each tick, so the order of its results is the same after a load.
class BodyIndex {
public:
    /// Which bodies to list. An obstacle is a body that is solid or shootable.
    enum class Of : std::uint8_t { obstacles, corpses, everything };

    void rebuild(const Entities& entities, Of which = Of::obstacles);

    /// Calls `visit(entity)` once for each listed body that may reach into the box, and for some
    /// that do not.
    template <class Visit>
    void near(const Box& box, Visit visit) const {
        const Box reach = box.grown(margin_);
        for (int y = cell_of(reach.low.y); y <= cell_of(reach.high.y); ++y) {
            for (int x = cell_of(reach.low.x); x <= cell_of(reach.high.x); ++x) {
                for (int at = heads_[bucket(x, y)]; at >= 0; at = entries_[at].next) {
                    const Entry& entry = entries_[at];
                    if (box.grown(entry.margin).contains(entry.place) &&
                        cell_of(entry.place.x) == x && cell_of(entry.place.y) == y) {
                        visit(entry.entity);
                    }
                }
            }
        }
    }

private:
    struct Entry {
        Entity entity;
        Vec2 place;
        double margin; ///< its radius, plus the farthest it can move before the next rebuild
        int next;
    };

    static int cell_of(double coordinate) { return static_cast<int>(coordinate / 128 + 4096); }
    [[nodiscard]] std::size_t bucket(int x, int y) const {
        return (static_cast<std::size_t>(y) * 131 + x) & (heads_.size() - 1);
    }

    std::vector<int> heads_{-1};
    std::vector<Entry> entries_;
    double margin_ = 0;
};

} // namespace doom
