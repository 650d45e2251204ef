// The agd_world table: the game, as a weapon plugin may act on it.
#pragma once

#include "game/player.hpp"

#include <agdoom/world.h>

namespace doom {

/// Lives for one call to a weapon's tick. A plugin's numbers are not trusted to be finite.
class WeaponWorld {
public:
    WeaponWorld(World& world, std::optional<Ammo> ammo);
    WeaponWorld(const WeaponWorld&) = delete;
    WeaponWorld& operator=(const WeaponWorld&) = delete;
    ~WeaponWorld() = default;

    [[nodiscard]] const agd_world* table() const { return &table_; }

private:
    template <auto Method, class... Arguments>
    static auto forward(const agd_world* table, Arguments... arguments) noexcept {
        return (static_cast<WeaponWorld*>(table->context)->*Method)(arguments...);
    }

    agd_vec3 aim(double left, double up);
    void trace(agd_vec3 from, agd_vec3 heading, double range, agd_hit* hit);
    void damage(agd_entity target, std::int32_t amount);
    void blast(agd_vec3 center, double radius, std::int32_t amount);
    void impulse(agd_entity target, agd_vec3 velocity);
    bool spend_ammo(std::int32_t rounds);
    void noise();
    void sound(const char* name);
    void effect(const char* name, agd_vec3 at);
    std::uint32_t random(std::uint32_t bound);

    World& world_;
    std::optional<Ammo> ammo_;
    std::optional<Aim> aim_; ///< found once, so that all the pellets of a shot share it
    agd_world table_;
};

} // namespace doom
