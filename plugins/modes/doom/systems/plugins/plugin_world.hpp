// Implements agd_world, the table of functions through which a weapon or a rules plugin acts on
// the game. plugin_world.cpp has the shots and the throws, plugin_world_weapons.cpp the table of
// states, and plugin_world_state.cpp the rest.
#pragma once

#include "info/weapon_plugin.hpp"
#include "systems/player/autoaim.hpp"
#include "systems/plugins/abi_values.hpp"
#include "world/viewpoint.hpp"

#include <agdoom/states.h>
#include <agdoom/world.h>

namespace doom {

/// Lives for one call into a plugin.
class PluginWorld {
public:
    PluginWorld(World& world, Entity wielder, const PluginLink& plugin);
    PluginWorld(World& world, Entity wielder, const WeaponPlugin& weapon);
    PluginWorld(const PluginWorld&) = delete;
    PluginWorld& operator=(const PluginWorld&) = delete;
    ~PluginWorld() = default;

    [[nodiscard]] const agd_world* table() const { return &table_; }

    [[nodiscard]] agd_hit describe(const HitscanResult& shot) const;

private:
    template <auto Method, class... Arguments>
    static auto forward(const agd_world* table, Arguments... arguments) noexcept {
        // The method may call other plugins, after which the core must hear that this one runs
        // again.
        struct Return {
            ~Return() { to.mark(); }
            const PluginLink& to;
        };
        auto& self = *static_cast<PluginWorld*>(table->context);
        const Return at_last{self.plugin_};
        return (self.*Method)(arguments...);
    }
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
    void probe(agd_vec3 from, agd_vec3 heading, double range, agd_hit* hit);
    void beam(agd_vec3 from, agd_vec3 to, double width, std::uint32_t ticks, agd_color color);
    double stat(agd_entity handle, const char* name);
    double stat_limit(agd_entity handle, const char* name);
    bool set_stat(agd_entity handle, const char* name, double value);
    agd_vec3 velocity(agd_entity handle);
    void set_velocity(agd_entity handle, agd_vec3 velocity);
    std::uint32_t gravity(agd_entity handle);
    void set_gravity(std::uint32_t gravity);
    agd_entity spawn(const char* name, agd_vec3 at, double angle);
    void hud(const char* text, agd_color color);
    void tell(const char* text);

    void offer_states(const WeaponInfo& weapon);
    bool get_state(std::int32_t number, agd_state_info* info);
    const char* thing_name(std::int32_t number);
    const char* sound_name(std::int32_t number);
    void act(std::int32_t number);

    /// One of an entity's stats. It is empty if the entity has none of that name.
    struct Stat {
        int* whole = nullptr;
        double* real = nullptr;
        double limit = 0;
    };
    Stat find_stat(agd_entity handle, const char* name);

    World& world_;
    Entity wielder_;
    const PluginLink& plugin_;
    const WeaponPlugin* weapon_ = nullptr; ///< null for a rules plugin
    std::optional<AutoAim> aim_; ///< computed once, so that all the pellets of a shot share it
    agd_states states_{};
    std::string sound_name_;
    agd_world table_;
};

} // namespace doom
