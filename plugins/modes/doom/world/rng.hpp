// The game's only source of chance.
#pragma once

#include "info/thing_info.hpp"
#include "support/math/rng.hpp"

namespace doom {

class Rng : public support::Rng {
public:
    using support::Rng::Rng;

    /// From -1 to 1, and most often near 0.
    double stray() {
        const double first = below(256);
        return (first - below(256)) / 255;
    }

    int roll(const Dice& dice) { return dice.unit * between(1, dice.faces); }
};

} // namespace doom
