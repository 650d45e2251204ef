// A player who mashes the keys, the same way on every run.
#pragma once

#include "harness/playground.hpp"
#include "harness/seeded.hpp"

namespace harness {

class RandomPlayer {
public:
    explicit RandomPlayer(unsigned seed) : random_(seeded(seed)) {}

    /// The actions to hold for a tick. They never change the gravity, save or load.
    std::uint64_t next();

    /// Puts the player at the place of one of the map's things, where there is room to stand.
    void drop_in(doom::World& world);

private:
    std::mt19937 random_;
    std::uint64_t held_ = 0;
    std::size_t ticks_left_ = 0;
};

/// How many times as long the property tests are to run: AGDOOM_SOAK, or 1.
int soak_factor();

} // namespace harness
