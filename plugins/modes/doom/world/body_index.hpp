// A grid that finds the bodies near a point, in place of the blockmap's thing lists.
#pragma once

#include "world/components.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace doom {

/// Rebuilt from scratch each tick, so the order of its results is the same after a load.
class BodyIndex {
    struct Entry {
        float x; ///< infinite for an entry that is out of date
        float y;
        float radius; ///< with a little to spare for rounding
        Entity entity;
    };

public:
    /// Which bodies to list. An obstacle is a body that is solid or shootable.
    enum class Of : std::uint8_t { obstacles, corpses, everything };

    void rebuild(const Entities& entities, Of which = Of::obstacles);

    /// For an obstacle that has jumped or appeared since the last rebuild, as by a teleport.
    void update(const Entities& entities, Entity entity);

    /// For a body that has moved. After a short way it stays listed in its old cell, whose margin
    /// allows for that.
    void follow(const Entities& entities, Entity entity, Vec2 place) {
        if (Entry* entry = entry_of(entity)) {
            entry->x = static_cast<float>(place.x);
            entry->y = static_cast<float>(place.y);
            const Place& listed = places_[entity.index];
            if (listed.layer != updated &&
                std::max(std::abs(entry->x - listed.x), std::abs(entry->y - listed.y)) +
                        entry->radius >
                    layers_[listed.layer].margin) {
                update(entities, entity);
            }
        }
    }

    /// Calls `visit(entity)` once for each listed body whose square may reach into the box, and for
    /// some that do not.
    void near(const Box& box, const auto& visit) const {
        const Area area{(box.low + box.high) * 0.5, (box.high - box.low) * 0.5};
        search(area, visit, [area](const Entry& entry) {
            return std::max(std::abs(entry.x - area.x) - area.across,
                            std::abs(entry.y - area.y) - area.along) <= entry.radius;
        });
    }

    /// The same, for the bodies whose circle may be within `reach` of a point.
    void around(Vec2 center, double reach, const auto& visit) const {
        const Area area{center, {reach, reach}};
        search(area, visit, [area](const Entry& entry) {
            const float across = entry.x - area.x;
            const float along = entry.y - area.y;
            const float limit = area.across + entry.radius;
            return across * across + along * along <= limit * limit;
        });
    }

private:
    /// A box, as its middle and half its size.
    struct Area {
        Area(Vec2 middle, Vec2 half)
            : x(static_cast<float>(middle.x)),
              y(static_cast<float>(middle.y)),
              across(static_cast<float>(half.x)),
              along(static_cast<float>(half.y)) {}

        float x;
        float y;
        float across;
        float along;
    };

    /// One direction of a grid.
    struct Axis {
        float start = 0;
        float cells_a_unit = 0;
        float last = 0; ///< the last cell's number

        [[nodiscard]] int cell_at(float place) const {
            return static_cast<int>(std::max(0.0F, std::min((place - start) * cells_a_unit, last)));
        }
    };

    /// Where an entity's entry is.
    struct Place {
        std::uint32_t layer = 0;
        std::uint32_t index = UINT32_MAX;
        float x = 0; ///< as of the rebuild
        float y = 0;
    };

    /// Entries sorted by cell, on a grid that just covers them. A row of cells is read in one run.
    struct Layer {
        std::vector<Entry> entries;
        std::vector<std::uint32_t> starts{0, 0}; ///< by cell, and then the end
        Axis columns;
        Axis rows;
        int row_length = 1;
        float margin = 0; ///< the most that a body can reach from its cell before a rebuild

        void fill(std::span<const Entry> unsorted, std::uint32_t number,
                  std::vector<Place>& places);
    };

    /// All are found before any is visited, so `visit` may change the index.
    void search(Area area, const auto& visit, auto reaches) const {
        // Hits are gathered with no branch, since a processor cannot foresee which entries hit.
        constexpr std::ptrdiff_t batch = 64;
        std::array<std::uint64_t, 2 * batch> found;
        std::uint64_t* end = found.data();
        std::vector<std::uint64_t> overflow;
        for (const Layer& layer : layers_) {
            if (layer.entries.empty()) {
                continue;
            }
            const int left = layer.columns.cell_at(area.x - area.across - layer.margin);
            const int right = layer.columns.cell_at(area.x + area.across + layer.margin);
            const int last_row = layer.rows.cell_at(area.y + area.along + layer.margin);
            for (int row = layer.rows.cell_at(area.y - area.along - layer.margin); row <= last_row;
                 ++row) {
                const std::uint32_t* starts = &layer.starts[row * layer.row_length];
                const Entry* entry = layer.entries.data() + starts[left];
                for (const Entry* last = layer.entries.data() + starts[right + 1]; entry < last;) {
                    for (const Entry* stop = last - entry > batch ? entry + batch : last;
                         entry < stop; ++entry) {
                        *end = std::bit_cast<std::uint64_t>(entry->entity);
                        end += reaches(*entry) ? 1 : 0;
                    }
                    if (end - found.data() >= batch) {
                        overflow.insert(overflow.end(), found.data(),
                                        std::exchange(end, found.data()));
                    }
                }
            }
        }
        if (!overflow.empty()) {
            overflow.insert(overflow.end(), found.data(), end);
        }
        for (const std::uint64_t hit :
             overflow.empty() ? std::span{found.data(), end} : std::span{overflow}) {
            visit(std::bit_cast<Entity>(hit));
        }
    }

    static Entry entry_for(const Entities& entities, Entity entity, const Body& body);

    Entry* entry_of(Entity entity) {
        const Place place = entity.index < places_.size() ? places_[entity.index] : Place{};
        std::vector<Entry>& list = layers_[place.layer].entries;
        return place.index < list.size() && list[place.index].entity == entity ? &list[place.index]
                                                                               : nullptr;
    }

    /// Small, slow bodies are kept apart, since one wide margin would widen every search. Those
    /// that were updated since the rebuild are in a layer of one cell.
    enum LayerName : std::uint8_t { usual, wide, updated };

    Of which_ = Of::obstacles;
    std::array<Layer, 3> layers_;
    std::array<std::vector<Entry>, 2> unsorted_;
    std::vector<Place> places_; ///< by entity index
};

} // namespace doom
