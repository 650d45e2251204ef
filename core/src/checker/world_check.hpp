// What the checks of weapons and of rules plugins share: both are played in a MockWorld, saved and
// loaded at each tick, and then tried in the Doom mode.
#pragma once

#include "checker/mock_world.hpp"
#include "engine/engine.hpp"

#include <memory>

namespace agd {

inline constexpr int ticks_in_mock_world = 240;

/// One instance of a plugin that acts on a world.
class WorldRun {
public:
    WorldRun() = default;
    WorldRun(const WorldRun&) = delete;
    WorldRun& operator=(const WorldRun&) = delete;
    virtual ~WorldRun() = default;

    [[nodiscard]] virtual const Instance& instance() const = 0;
    virtual void enter_level(MockWorld& mock, std::uint32_t flags) const = 0;
    virtual void tick(MockWorld& mock, int number) const = 0;
};

struct WorldCheck {
    std::function<std::unique_ptr<WorldRun>()> start;
    std::string_view doing; ///< what the ticks are, to come before "targets": "firing at"
    /// Whether an instance that is loaded from a save is told of the level's start first.
    bool enters_before_load;
};

/// The pattern of a key: a long hold, a pause, then taps.
bool is_held_at(int tick);

void check_in_mock_world(PluginCheck& check, const WorldCheck& kind);

/// Calls `play` with the options for the training level. Only the Doom mode can validate the names
/// that a plugin uses, so each of its warnings that starts with `subject` and the id is a flaw.
void try_in_doom(PluginCheck& check, std::string_view subject,
                 const std::function<void(const Options&)>& play);

} // namespace agd
