// What guns that fire bullets have in common: a cycle of poses, and pellets that hit at once.
#pragma once

#include "support/abi.hpp"

#include <agdoom/state.h>
#include <agdoom/weapon.h>

#include <array>

namespace support {

class Firearm {
public:
    struct Stage {
        const char* pose;
        int ticks;
        float flash = 0;
    };

    struct Design {
        // As in agd_weapon.
        std::uint32_t flags = 0;
        std::uint32_t slot;
        std::uint32_t rank;
        const char* ammo;
        std::uint32_t pickup = 0;

        const char* art;              ///< the asset's name
        const char* sound;            ///< of a shot
        std::span<const Stage> cycle; ///< from the shot until it can fire again
        bool first_shot_is_true;      ///< only a held trigger spreads the shots
    };

    /// The options that a firearm reads, with their defaults.
    static constexpr std::array<agd_option, 3> options(const char* pellets, const char* damage,
                                                       const char* spread) {
        return {
            option(AGD_OPTION_INTEGER, "pellets", pellets, 1, 100, "Pellets in a shot."),
            option(AGD_OPTION_INTEGER, "damage", damage, 0, 1000,
                   "A pellet does one, two or three times this."),
            option(AGD_OPTION_NUMBER, "spread", spread, 0, 45,
                   "Degrees that a pellet may stray to either side."),
        };
    }

    template <const Design& Gun>
    static constexpr agd_weapon table() {
        return {
            .size = sizeof(agd_weapon),
            .flags = Gun.flags,
            .slot = Gun.slot,
            .rank = Gun.rank,
            .ammo = Gun.ammo,
            .ammo_per_shot = 1,
            .pickup = Gun.pickup,
            .create = [](const agd_host* host) { return create<Firearm>(host, Gun); },
            .destroy = destroy<Firearm>,
            .art = [](void* self) { return static_cast<Firearm*>(self)->art_.c_str(); },
            .tick = [](void* self, const agd_world* world,
                       agd_weapon_tick* tick) { static_cast<Firearm*>(self)->tick(*world, *tick); },
        };
    }

    /// For the plugin's descriptor.
    static const void* get_extension(const char* id);

    Firearm(const agd_host* host, const Design& design);

private:
    const char* save();
    bool load(std::string_view text);
    void tick(const agd_world& world, agd_weapon_tick& tick) noexcept;
    void fire(const agd_world& world, double spread) const;

    Design design_;
    std::string art_;
    int pellets_;
    int damage_;
    double spread_;
    std::size_t stage_; ///< the cycle's length when at rest
    int ticks_in_stage_ = 0;
    bool just_cycled_ = false;
    std::string saved_;
};

} // namespace support
