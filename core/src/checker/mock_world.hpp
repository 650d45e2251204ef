// A mock agd_world for checking a weapon or a rules plugin. It validates each call's arguments and
// records the call.
#pragma once

#include "checker/plugin_check.hpp"

#include <random>

namespace agd {

/// Deterministic: a copy behaves exactly as the original would.
class MockWorld {
public:
    MockWorld(PluginCheck& check, int rounds, bool has_target)
        : check_(&check), rounds_(rounds), has_target_(has_target) {}

    static constexpr agd_entity the_wielder = 1;
    static constexpr agd_entity the_target = 2;

    void next_tick() { ++world_.tick; }

    /// The table to pass to the plugin, valid for one call.
    const agd_world* world();

    /// What the next shot hits. With a target, this cycles through the AGD_HIT_* kinds.
    agd_hit next_hit();

    /// Whether a missile has been launched since this was last asked.
    bool take_missile() { return std::exchange(has_missile_, false); }

    /// All that the plugin has done.
    std::string record;

private:
    static MockWorld& of(const agd_world* world);

    /// Checks each argument, and adds the call to the record.
    template <class... Arguments>
    static MockWorld& note(const agd_world* world, std::string_view function,
                           Arguments... arguments);
    template <class Struct>
    bool is_sized(const Struct* given, std::string_view function);

    void add_queries();
    void add_actions();
    void add_state();

    PluginCheck* check_;
    int rounds_;
    bool has_target_;
    bool has_missile_ = false;
    unsigned hits_ = 0;
    std::minstd_rand chance_{1}; // NOLINT(bugprone-random-generator-seed): each run is the same
    agd_world world_{};
};

} // namespace agd
