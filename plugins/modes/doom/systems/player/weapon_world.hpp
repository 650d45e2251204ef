// Implements agd_world, the table of functions through which a weapon plugin acts on the game.
#pragma once

#include "systems/player/arsenal.hpp"
#include "systems/player/autoaim.hpp"
#include "world/viewpoint.hpp"

#include <agdoom/world.h>

namespace doom {

/// Lives for one call into a weapon. The plugin's numbers are clamped: they may be NaN or infinite.
class WeaponWorld {
public:
    WeaponWorld(World& world, Entity wielder, const WeaponPlugin& weapon);
    WeaponWorld(const WeaponWorld&) = delete;
    WeaponWorld& operator=(const WeaponWorld&) = delete;
    ~WeaponWorld() = default;

    [[nodiscard]] const agd_world* table() const { return &table_; }

    /// Passes the hit to the weapon's missile_struck.
    void report(const WeaponInstance& instance, const Impact& impact) const;

private:
    template <auto Method, class... Arguments>
    static auto forward(const agd_world* table, Arguments... arguments) noexcept {
        return (static_cast<WeaponWorld*>(table->context)->*Method)(arguments...);
    }

    void describe(const HitscanResult& shot, agd_hit& hit) const;
    const AutoAim& assisted();

    agd_vec3 aim(double left, double up);
    void trace(agd_vec3 from, agd_vec3 heading, double range, agd_hit* hit);
    std::uint32_t look_around(double radius, agd_entity* found, std::uint32_t capacity);
    bool inspect(agd_entity handle, agd_body* body);
    void damage(agd_entity target, std::int32_t amount);
    void blast(agd_vec3 center, double radius, std::int32_t amount);
    bool launch(const agd_missile* missile);
    void impulse(agd_entity target, agd_vec3 velocity);
    void carry(agd_entity target, agd_vec3 to);
    void hurl(agd_entity target, double speed);
    void recoil(double speed, double degrees);
    bool spend_ammo(std::int32_t rounds);
    bool place_pickup();
    void noise();
    void sound(const char* name);
    void effect(const char* name, agd_vec3 at);
    void spark(agd_vec3 from, agd_vec3 to, std::uint32_t ticks, agd_color color);
    std::uint32_t random(std::uint32_t bound);

    World& world_;
    Entity wielder_;
    const WeaponPlugin& weapon_;
    std::optional<AutoAim> aim_; ///< computed once, so that all the pellets of a shot share it
    agd_world table_;
};

} // namespace doom
