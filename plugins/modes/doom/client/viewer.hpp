// The player whose point of view the client draws and plays sound from, with that player's level.
#pragma once

#include "game/level.hpp"

namespace doom {

/// Make a new one for each use: a new level or a load invalidates its references.
struct Viewer {
    /// `player` counts from 0.
    Viewer(const Level& level, std::size_t player)
        : world(level.world()), entity(world.players.at(player)), arsenal(level.arsenal(entity)) {}

    template <class Component>
    [[nodiscard]] const Component& get() const {
        return world.entities.get<Component>(entity);
    }

    const World& world;
    Entity entity;
    const Arsenal& arsenal;
};

} // namespace doom
