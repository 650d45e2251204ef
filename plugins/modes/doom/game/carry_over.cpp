#include "game/carry_over.hpp"

#include "systems/motion.hpp"

namespace doom {

void carry_over(const Level& from, Level& to, std::size_t index) {
    const World& old = from.world();
    World& world = to.world();
    const Entity before = old.players[index];
    const Entity player = world.players[index];
    to.equip(player, from.loadout(before));
    world.entities.get<Player>(player).keys = old.entities.get<Player>(before).keys;
    world.entities.get<Player>(player).pitch = old.entities.get<Player>(before).pitch;

    Transform place = old.entities.get<Transform>(before);
    place.sector = world.map.sector_at(place.position.xy());
    if (place.sector == no_sector) {
        return;
    }
    const Sector& sector = world.map.sectors[place.sector];
    place.position.z = std::max(
        std::min(place.position.z, sector.ceiling - world.shape_of(player).height), sector.floor);
    if (Space{world.map, hull_of(world, player)}.has_room(place.position)) {
        world.entities.get<Transform>(player) = place;
        world.entities.get<Motion>(player).grounded = false;
        world.index_bodies();
    }
}

} // namespace doom
