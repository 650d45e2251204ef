// The code pointers with which a weapon attacks or makes a sound: Doom's, MBF's and MBF21's.
#pragma once

#include "support/weapon/gunnery.hpp"

#include <agdoom/states.h>

#include <optional>
#include <string_view>

namespace patched {

/// One of a state's arguments, or `usual` if the patch leaves it out.
inline int argument(const agd_state_info& state, unsigned index, int usual = 0) {
    return (state.given_args >> index & 1U) != 0 ? state.args[index] : usual;
}

class Attacks {
public:
    explicit Attacks(const support::Shot& shot)
        : shot_(shot), world_(shot.world), weapon_(*shot.world.states) {}

    [[nodiscard]] bool has_ammo(int rounds) const;

    /// Never takes more than there is. Fewer than 0 rounds are a gift.
    void spend(int rounds) const;

    /// Carries out the state's action if it is one of these, and returns whether it was. One of
    /// Doom's own attacks also starts a flash: then `flash` is how far past the weapon's first
    /// flash state that is. `shot_number` is 0 for the chaingun's first firing state and 1 for its
    /// second.
    bool run(const agd_state_info& state, int shot_number, std::optional<int>& flash) const;

private:
    bool run_doom_attack(std::string_view action, int shot_number, std::optional<int>& flash) const;
    [[nodiscard]] bool run_mbf21_attack(const agd_state_info& state) const;
    void spend_usual(int rounds) const;
    void sound(const char* name) const { world_.sound(&world_, name); }
    void recoil(double share, double kick_degrees) const;
    void fire_bullets(int count, double spread, double upward_spread, int damage, int die) const;
    [[nodiscard]] bool melee(double range, int damage, double spread = 0) const;
    void launch(int thing, double left = 0, double up = 0, double right = 0,
                double above = 0) const;

    const support::Shot& shot_;
    const agd_world& world_;
    const agd_states& weapon_;
};

} // namespace patched
