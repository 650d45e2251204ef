#include "world/body_index.hpp"

#include <limits>
#include <numeric>

namespace doom {

inline BodyIndex::Entry BodyIndex::entry_for(const Entities& entities, Entity entity,
                                             const Body& body) {
    const Vec3& place = entities.get<Transform>(entity).position;
    return {static_cast<float>(place.x), static_cast<float>(place.y),
            static_cast<float>(body.radius + 0.25), entity};
}

void BodyIndex::rebuild(const Entities& entities, Of which) {
    constexpr double longest_stride = 10; // of most monsters. A body that goes farther is updated.
    constexpr double farthest_in_a_tick = 64; // at the highest top_speed that tuning.toml allows
    constexpr double usual_margin = 46;

    which_ = which;

    std::array<double, 2> margins{};
    unsorted_[usual].clear();
    unsorted_[wide].clear();
    entities.each<Body>([&](Entity entity, const Body& body) {
        const bool is_obstacle = body.solid || body.shootable;
        const auto is_dead = [&] {
            const auto* stats = entities.find<Stats>(entity);
            return stats != nullptr && stats->hp <= 0;
        };
        if (which == Of::obstacles ? is_obstacle : which == Of::everything || is_dead()) {
            const auto* motion = entities.find<Motion>(entity);
            const double speed =
                motion != nullptr ? std::abs(motion->velocity.x) + std::abs(motion->velocity.y) : 0;
            const double margin =
                body.radius + 1 +
                std::clamp(speed * tick_seconds, longest_stride, farthest_in_a_tick);
            const LayerName layer = margin <= usual_margin ? usual : wide;
            margins[layer] = std::max(margins[layer], margin);
            unsorted_[layer].push_back(entry_for(entities, entity, body));
        }
    });
    places_.resize(entities.capacity());
    for (const LayerName layer : {usual, wide}) {
        layers_[layer].margin = static_cast<float>(margins[layer]);
        layers_[layer].fill(unsorted_[layer], layer, places_);
    }
    layers_[updated].entries.clear();
}

/// A counting sort: count to each cell's end, then fill back to its start.
void BodyIndex::Layer::fill(std::span<const Entry> unsorted, std::uint32_t number,
                            std::vector<Place>& places) {
    entries.resize(unsorted.size());
    if (unsorted.empty()) {
        return;
    }
    Entry low = unsorted.front();
    Entry high = low;
    for (const Entry& entry : unsorted) {
        low.x = std::min(low.x, entry.x);
        low.y = std::min(low.y, entry.y);
        high.x = std::max(high.x, entry.x);
        high.y = std::max(high.y, entry.y);
    }

    // Cells are taller than they are wide, since each row costs a run of its own. They grow where
    // the bodies are few and far apart.
    constexpr float narrowest = 48;
    constexpr float tallness = 2;
    constexpr float cells_a_body = 3;
    const float area = (high.x - low.x + narrowest) * (high.y - low.y + narrowest);
    const float width =
        std::max(narrowest,
                 std::sqrt(area / (tallness * cells_a_body * static_cast<float>(unsorted.size()))));
    const auto axis = [](float from, float to, float cell) {
        constexpr float most_cells = 1023;
        return Axis{from, 1 / cell, std::min(most_cells, std::floor((to - from) / cell))};
    };
    columns = axis(low.x, high.x, width);
    rows = axis(low.y, high.y, width * tallness);
    row_length = static_cast<int>(columns.last) + 1;

    const auto cell_of = [columns = columns, rows = rows, length = row_length](const Entry& entry) {
        return rows.cell_at(entry.y) * length + columns.cell_at(entry.x);
    };
    starts.assign(row_length * (static_cast<std::size_t>(rows.last) + 1) + 1, 0);
    for (const Entry& entry : unsorted) {
        ++starts[places[entry.entity.index].index = cell_of(entry)];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Entry& entry : unsorted) {
        Place& place = places[entry.entity.index];
        place = {number, --starts[place.index], entry.x, entry.y};
        entries[place.index] = entry;
    }
}

void BodyIndex::update(const Entities& entities, Entity entity) {
    constexpr std::size_t most_updated = 32; // Every search reads them all.
    Layer& layer = layers_[updated];
    if (layer.entries.size() == most_updated) {
        rebuild(entities, which_);
        return;
    }
    if (Entry* old = entry_of(entity)) {
        old->x = std::numeric_limits<float>::infinity();
    }
    places_.resize(entities.capacity());
    places_[entity.index] = {updated, static_cast<std::uint32_t>(layer.entries.size())};
    layer.entries.push_back(entry_for(entities, entity, entities.get<Body>(entity)));
    layer.starts.back() = static_cast<std::uint32_t>(layer.entries.size());
}

} // namespace doom
