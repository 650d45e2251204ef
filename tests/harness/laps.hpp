// Performance fixture: runs and turns through a Freedoom map, and encodes each frame as for a fast
// connection.
#pragma once

#include "client/compositor.hpp"
#include "harness/playground.hpp"
#include "screen/pacer.hpp"

namespace harness {

/// A script that never stands still, so that every cell of the view changes in every frame.
inline constexpr const char* lap = "35 forward run\n"
                                   "12 forward run turn_left fire\n"
                                   "1 use\n"
                                   "30 forward run boost\n"
                                   "27 forward run turn_right\n";
inline constexpr int ticks_a_lap = 105;

class Laps {
public:
    Laps(const std::string& map, const std::string& renderer, agd::ColorDepth depth);

    /// `run` plays the lap's next tick, and `stand` an idle tick. Both return the encoded frame.
    std::string_view run();
    std::string_view stand();

    [[nodiscard]] const agd::Screen& screen() const { return *screen_; }
    Playground& game() { return game_; }

private:
    std::string_view frame();

    Playground game_;
    agd::Compositor compositor_;
    agd::Encoder encoder_;
    agd::Pacer pacer_;
    std::vector<std::string> steps_; ///< a line of script for each tick of the lap
    std::size_t ticks_ = 0;
    const agd::Screen* screen_ = nullptr;
};

/// The Freedoom IWAD that has the map.
std::string freedoom_for(const std::string& map);

} // namespace harness
