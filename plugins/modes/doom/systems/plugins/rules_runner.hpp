// One game's instances of the rules plugins, and the calls that tell them what happens.
#pragma once

#include "info/rules_plugin.hpp"
#include "systems/player/command.hpp"
#include "world/world.hpp"

#include <span>

namespace doom {

/// False if this map disables the plugin.
inline bool runs_in(const World& world, const RulesPlugin& plugin) {
    return std::ranges::count(world.map.disabled, plugin.id) == 0;
}

class RulesRunner {
public:
    /// What a save holds of one plugin.
    struct Snapshot {
        PluginState state;
        std::vector<std::uint64_t> held = {}; ///< by player, its own actions in the last tick
    };

    /// Throws Failure if one cannot be created.
    explicit RulesRunner(std::span<const RulesPlugin> plugins);
    RulesRunner(const RulesRunner&) = delete;
    RulesRunner& operator=(const RulesRunner&) = delete;
    ~RulesRunner() = default;

    /// Has the plugins judge all harm in this world, which must not outlive the runner.
    void watch(World& world);

    void enter_level(World& world, Entity player, std::uint32_t flags) const;
    /// `player` counts from 0.
    void tick(World& world, std::size_t player, const Command& command);
    /// Empties the world's queue of events.
    void report_events(World& world) const;

    // These throw Failure if a plugin fails to save or load its state.
    [[nodiscard]] std::vector<Snapshot> snapshot() const;
    /// Returns the ids of the plugins that have state in the save, but are not running.
    std::vector<std::string> restore(std::span<const Snapshot> snapshots);

    /// Makes every instance anew. Throws Failure.
    void reset();

private:
    struct Running {
        const RulesPlugin* plugin;
        PluginInstance instance;
        std::vector<std::uint64_t> held = {};
    };

    template <class Function, class... Arguments>
    void call_each(World& world, Entity player, Function agd_rules::* function,
                   Arguments... arguments) const;
    int judge_harm(World& world, Entity target, Entity attacker, int damage);
    void report(World& world, const RulesEvent& event) const;

    std::vector<Running> running_;
    bool is_judging_ = false;
};

} // namespace doom
