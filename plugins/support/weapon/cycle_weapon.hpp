// A weapon state machine: each trigger pull plays a fixed cycle of poses, as with all Doom weapons.
#pragma once

#include "support/weapon/gunnery.hpp"

#include <agdoom/ext/state.h>
#include <agdoom/weapon.h>

#include <array>

namespace support {

class CycleWeapon {
public:
    struct Stage {
        const char* pose;
        int ticks;
        float flash = 0;
        bool fires = false;          ///< fires on the stage's first tick
        const char* sound = nullptr; ///< played on the stage's first tick
    };

    struct Design {
        // As in agd_weapon.
        std::uint32_t flags = 0;
        std::uint32_t slot;
        std::uint32_t rank;
        const char* ammo = nullptr;
        std::int32_t ammo_per_shot = 1;
        std::uint32_t pickup = 0;

        const char* art; ///< the asset's name
        const char* raised_sound = nullptr;
        std::span<const Stage> idle = {}; ///< loops while the weapon is at rest
        std::span<const Stage> cycle;     ///< from the trigger pull until the weapon can fire again
        std::span<const Stage> after = {}; ///< on trigger release; a new pull interrupts it

        void (*fire)(const Shot& shot);
        void (*struck)(const Shot& shot, const agd_hit& hit, agd_vec3 heading) = nullptr;
    };

    CycleWeapon(const agd_host* host, const Design& design, std::span<const agd_option> declared);

    [[nodiscard]] const char* art() const { return art_.c_str(); }
    void tick(const agd_world& world, agd_weapon_tick& tick) noexcept;
    void struck(const agd_world& world, const agd_hit& hit, agd_vec3 heading) const;

    const char* save();
    bool load(std::string_view text);

private:
    enum class Phase : std::uint8_t { idle, cycle, after };

    void begin(Phase phase);
    [[nodiscard]] std::span<const Stage> stages() const;

    Design design_;
    WeaponOptions numbers_;
    std::string art_;
    Phase phase_ = Phase::idle;
    std::size_t stage_ = 0;
    int ticks_in_stage_ = 0;
    bool repeated_ = false; ///< refire: this cycle directly followed another
    std::string saved_;
};

template <const CycleWeapon::Design& Gun, const auto& Options>
constexpr agd_weapon cycle_weapon_table{
    .size = sizeof(agd_weapon),
    .flags = Gun.flags,
    .slot = Gun.slot,
    .rank = Gun.rank,
    .ammo = Gun.ammo,
    .ammo_per_shot = Gun.ammo_per_shot,
    .pickup = Gun.pickup,
    .pickup_rounds = 0,
    .create =
        [](const agd_host* host) {
            return create<CycleWeapon>(host, Gun, std::span<const agd_option>{Options});
        },
    .destroy = destroy<CycleWeapon>,
    .art = [](void* self) { return static_cast<CycleWeapon*>(self)->art(); },
    .tick = [](void* self, const agd_world* world,
               agd_weapon_tick* tick) { static_cast<CycleWeapon*>(self)->tick(*world, *tick); },
    .enter_level = nullptr,
    .missile_struck =
        [](void* self, const agd_world* world, const agd_hit* hit, agd_vec3 heading) {
            static_cast<CycleWeapon*>(self)->struck(*world, *hit, heading);
        },
};

template <const CycleWeapon::Design& Gun, const auto& Options>
constexpr agd_descriptor describe_weapon(const char* id, const char* name) {
    return describe({id,
                     name,
                     AGD_WEAPON_INTERFACE,
                     &cycle_weapon_table<Gun, Options>,
                     Options,
                     {},
                     state_extension<CycleWeapon>});
}

} // namespace support
