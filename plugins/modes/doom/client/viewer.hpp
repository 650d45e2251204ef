// A level as one of its players has it. Everything in the client is drawn or heard for a viewer.
#pragma once

#include "game/level.hpp"

namespace doom {

/// It is made for each use, since a new level or a load replaces all that it refers to.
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
