// One player's weapons. Each is a plugin; the arsenal switches between them and runs the one held.
#pragma once

#include "info/weapon_plugin.hpp"
#include "systems/player/command.hpp"
#include "world/world.hpp"

namespace doom {

class Arsenal {
public:
    /// The WADs' pictures that a weapon shows in place of its art.
    struct Sprites {
        std::string gun;
        std::string flash;
        bool is_bright = false;
        Vec2 offset; ///< right and down, in pixels of Doom's screen
    };

    /// The state of the weapon in hand.
    struct Hand {
        double lowered = 0; ///< from 0, ready, to 1, out of sight
        bool busy = false;
        bool just_raised = true;
        int trigger_memory = 0; ///< ticks for which a press of fire stays buffered
        std::string pose = "idle";
        double flash = 0;
        std::optional<Sprites> sprites = {};
    };

    /// All that a save needs, with weapons by their ids.
    struct Snapshot {
        std::vector<PluginState> carried;
        std::string held;
        std::string wanted;
        Hand hand;
        std::string last = {};
    };

    /// With the weapons that a player starts with. Throws Failure if one cannot be created.
    explicit Arsenal(std::span<const WeaponPlugin> plugins);

    /// The ids of the weapons carried, with the one in hand last.
    [[nodiscard]] std::vector<std::string> carried() const;

    /// Gives the weapons with these ids, unless their plugin is missing, and selects the last.
    void equip(std::span<const std::string> ids);

    // These throw Failure if a weapon's plugin is missing, or fails to save or load its state.
    [[nodiscard]] Snapshot snapshot() const;
    void restore(const Snapshot& snapshot);

    // The weapon with this id, or the one that this thing number gives. Null if there is none.
    [[nodiscard]] const WeaponPlugin* plugin(std::string_view id) const;
    [[nodiscard]] const WeaponPlugin* weapon_for_thing(int thing_number) const;

    /// Gives the weapons that a thing of this number holds. Returns whether any was new.
    bool pick_up(int number);

    bool pick_up(const WeaponPlugin& plugin);
    void go_berserk();

    /// Gives every weapon, and keeps the one in hand.
    void give_all();

    /// Calls each weapon's `enter_level`, with AGD_LEVEL_* flags.
    void enter_level(World& world, Entity player, std::uint32_t flags);

    void tick(World& world, Entity player, const Command& command);

    /// Tells a weapon what its missile has hit.
    void report_impact(World& world, const Impact& impact);

    /// Null with empty hands.
    [[nodiscard]] const WeaponPlugin* in_hand() const;

    [[nodiscard]] const std::string& pose() const { return hand_.pose; }
    [[nodiscard]] double flash() const { return hand_.flash; }
    /// Nothing if the weapon in hand is shown in its text art.
    [[nodiscard]] std::optional<Sprites> sprites(const StateTable& states) const;

    [[nodiscard]] double lowered() const { return hand_.lowered; }

private:
    struct Weapon {
        const WeaponPlugin* plugin;
        PluginInstance instance;
        bool carried;
    };

    static constexpr std::size_t none = SIZE_MAX;

    /// The index of the weapon with this id, or of the one that replaces it.
    [[nodiscard]] std::size_t find(std::string_view id) const;
    void choose_slot(unsigned slot);
    void choose_neighbor(int way, const Stats& stats);
    void choose(const Command& command, const Stats& stats);
    void choose_best(const Stats* stats);
    void run_weapon(World& world, Entity player, bool trigger);

    std::vector<Weapon> weapons_;
    std::size_t held_ = none;
    std::size_t wanted_ = none;
    std::size_t last_ = none; ///< the one that was held before
    Hand hand_;
};

} // namespace doom
