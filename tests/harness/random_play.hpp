// Random player input for fuzz and soak tests. It is seeded, and so the same on every run.
#pragma once

#include "harness/playground.hpp"
#include "harness/seeded.hpp"

namespace harness {

class RandomPlayer {
public:
    explicit RandomPlayer(unsigned seed) : random_(seeded(seed)) {}

    /// The actions to hold for a tick. They never change the gravity, save or load.
    std::uint64_t next();

    /// Teleports the player to a random map thing at which there is room to stand.
    void drop_in(doom::World& world);

private:
    std::mt19937 random_;
    std::uint64_t held_ = 0;
    std::size_t ticks_left_ = 0;
};

/// A multiplier for the length of the property tests: AGDOOM_SOAK, or 1.
int soak_factor();

} // namespace harness
