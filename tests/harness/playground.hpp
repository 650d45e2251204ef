// Test fixture: the Doom mode with the real assets and the real weapon plugins, but no terminal. A
// test can play it and inspect its state.
#pragma once

#include "harness/plugin_host.hpp"
#include "plugin/session.hpp"

#include <map>

namespace harness {

/// More health than any test wears down.
inline constexpr int tough = 100'000;

/// The mode's command-line flags, without their dashes, and {"set", "KEY=VALUE"} for a setting.
using Arguments = std::vector<std::pair<std::string, std::string>>;

/// A text map with the grid, and this legend plus any `more_tiles`:
///
///   # wall    . floor, 320 high    @ start, facing east    X exit switch
///   D door    B blue door          k blue key              s shotgun
///   z zombieman   i imp   d demon (all facing west)        b barrel
///
/// Tiles are 64 wide, the lower left corner is at 0, 0, and all around the grid is wall.
std::string text_map(std::string_view grid, std::string_view more_tiles = "");

/// The grid of a square room with the start in its middle tile. `side` is odd.
std::string hall(int side);

class Playground {
public:
    /// Plays a text map whose exit leads back to itself, with none of this machine's WADs.
    explicit Playground(std::string_view grid, std::string_view more_tiles = "",
                        Arguments arguments = {});

    /// Of this machine's WADs, the game finds only Freedoom, and none while `only_wads_in` is
    /// active.
    explicit Playground(const Arguments& arguments, std::uint64_t seed = 1);

    /// Quits, and starts again with the same config and saves. The arguments must name the IWAD.
    void relaunch(const Arguments& arguments) { start(arguments, 1); }

    /// Runs a script, with its lines separated by "|" or by newlines.
    void play(std::string script);
    void tick(agd::Holds holds);

    /// Ticks until the condition holds. Returns false if it never does.
    template <class Condition>
    bool wait_until(int most_ticks, Condition condition) {
        for (; most_ticks > 0 && !condition(); --most_ticks) {
            tick(0);
        }
        return condition();
    }

    doom::Session& session() { return *session_; }
    doom::Game& game() { return session_->game(); }
    doom::World& world() { return game().level().world(); }
    [[nodiscard]] const agd::Actions& actions() const { return plugin_host_.actions(); }
    PluginHost& plugin_host() { return plugin_host_; }

    /// The first player, whom `play` and `tick` control.
    doom::Entity self() { return world().players.front(); }
    doom::Arsenal& arsenal() { return game().level().arsenal(self()); }

    template <class Component>
    Component& player() {
        return world().entities.get<Component>(self());
    }

    doom::Vec3& position() { return player<doom::Transform>().position; }
    doom::Vec3& velocity() { return player<doom::Motion>().velocity; }
    doom::Stats& stats() { return player<doom::Stats>(); }
    int& ammo(doom::Ammo type) { return stats().ammo.at(static_cast<std::size_t>(type)); }

    /// Changes the level's and the player's gravity at once, at no cost in fuel.
    void set_gravity(doom::Gravity gravity) {
        world().level_gravity = player<doom::PhysicsMode>().gravity = gravity;
    }

    /// The id of the weapon in hand.
    std::string weapon();

    doom::Vec3& position(doom::Entity of) {
        return world().entities.get<doom::Transform>(of).position;
    }
    int& health(doom::Entity of) { return world().entities.get<doom::Stats>(of).hp; }

    /// The first living entity of a kind, or none.
    doom::Entity find(std::string_view kind);
    doom::Sector& sector_at(doom::Vec2 point);

    /// How often a sound has been made so far.
    int heard(const std::string& name) { return sounds_[name]; }

private:
    void start(const Arguments& arguments, std::uint64_t seed);

    PluginHost plugin_host_;
    std::unique_ptr<doom::Session> session_;
    std::map<std::string, int> sounds_;
};

} // namespace harness
