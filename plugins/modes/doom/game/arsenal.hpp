// The player's weapons. Each is a plugin; this decides which one is in hand, and runs it.
#pragma once

#include "game/command.hpp"
#include "game/world.hpp"

#include <agdoom/weapon.h>

#include <memory>

namespace doom {

struct WeaponPlugin {
    std::string id;
    const agd_weapon* functions;
    const agd_host* host;
    std::optional<Ammo> ammo;
};

class Arsenal {
public:
    /// With the weapons that a player starts with. Throws Failure if one cannot be created.
    explicit Arsenal(std::span<const WeaponPlugin> plugins);

    /// Takes on the weapons that were carried out of the last level.
    void inherit(const Arsenal& earlier);

    [[nodiscard]] bool has_pickup(int number) const;

    /// Gives the weapons that a thing of this number holds. Returns whether any was new.
    bool pick_up(int number);

    void tick(World& world, const Command& command);

    /// Null with empty hands.
    [[nodiscard]] const WeaponPlugin* in_hand() const;
    [[nodiscard]] bool carries_slot(unsigned slot) const;

    [[nodiscard]] const std::string& pose() const { return pose_; }
    [[nodiscard]] double flash() const { return flash_; }

    /// From 0, ready, to 1, out of sight.
    [[nodiscard]] double lowered() const { return lowered_; }

private:
    struct Weapon {
        const WeaponPlugin* plugin;
        std::unique_ptr<void, void (*)(void*)> instance;
        bool carried;
    };

    static constexpr std::size_t none = SIZE_MAX;

    void choose_slot(unsigned slot);
    void choose_best(const Stats* stats);
    void run_weapon(World& world, bool trigger);

    std::vector<Weapon> weapons_;
    std::size_t held_ = none;
    std::size_t wanted_ = none;
    double lowered_ = 0;
    bool busy_ = false;
    int trigger_memory_ = 0;
    std::string pose_ = "idle";
    double flash_ = 0;
};

} // namespace doom
