// The simulation's only source of random numbers.
#pragma once

#include "info/thing_info.hpp"
#include "support/math/rng.hpp"

namespace doom {

class Rng : public support::Rng {
public:
    using support::Rng::Rng;

    /// From -1 to 1 in a triangular distribution, as for bullet spread.
    double stray() {
        const double first = below(256);
        return (first - below(256)) / 255;
    }

    int roll(const Dice& dice) { return dice.unit * between(1, dice.faces); }
};

} // namespace doom
