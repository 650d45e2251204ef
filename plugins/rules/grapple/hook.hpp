// One player's grappling hook: its throw, the winch that reels it in, and hanging from it.
#pragma once

#include "support/math/vector.hpp"

#include <cstdint>
#include <iosfwd>

namespace grapple {

/// The plugin's options.
struct Winch {
    double range;
    double speed;
    double heaviest; ///< the most mass that comes to the player, rather than the player to it
};

struct Keys {
    bool throws;
    bool lets_go;
    bool pays_out;
};

class Hook {
public:
    void tick(const agd_world& world, const Winch& winch, Keys keys);

    friend std::ostream& operator<<(std::ostream& text, const Hook& hook);
    /// Sets the stream's failbit for a state that no hook can be in.
    friend std::istream& operator>>(std::istream& text, Hook& hook);

private:
    enum class Phase : std::uint8_t {
        stowed,
        missing,
        flying,
        reeling,
        hanging,
        dragging,
        vaulting
    };

    void enter(Phase phase);
    void press(const agd_world& world, const Winch& winch);
    void release(const agd_world& world);
    void fly(const agd_world& world, const Winch& winch);
    void reel(const agd_world& world, const Winch& winch, const agd_body& self);
    void arrive(const agd_world& world, const agd_body& self);
    void hang(const agd_world& world, const agd_body& self, bool pays_out);
    [[nodiscard]] bool has_lost_hold(const agd_world& world, const agd_body& self) const;
    void drag(const agd_world& world);
    void vault(const agd_world& world, const agd_body& self);
    void draw(const agd_world& world, const Winch& winch) const;

    Phase phase_ = Phase::stowed;
    int ticks_ = 1000;       ///< in this phase
    agd_vec3 anchor_{};      ///< where it has struck, or will
    agd_vec3 inward_{};      ///< the direction of the throw
    agd_vec3 goal_{};        ///< what a hanging player swings around, or where a vault ends
    agd_vec3 last_center_{}; ///< the player's, in the last tick
    agd_entity caught_ = AGD_NO_ENTITY; ///< the body that it is in, if any
    double rope_ = 0;     ///< the shortest that the rope has been; for one who hangs, its length
    int ticks_stuck_ = 0; ///< since the rope last got shorter, or was last taut
};

} // namespace grapple
