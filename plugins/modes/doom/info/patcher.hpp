// Applies DeHackEd's edits to the tables. patcher.cpp has the order of the work and the states,
// patch_things.cpp the things, and patch_settings.cpp the weapons, ammo, cheats and names.
#pragma once

#include "info/rules.hpp"

#include <map>
#include <set>
#include <stdexcept>

namespace doom {

class Patcher {
public:
    static constexpr std::size_t most_states = 200'000;
    static constexpr std::size_t most_things = 20'000;

    Patcher(Rules& rules, const Wad& wad) : rules_(rules), wad_(wad) {}

    /// `strings` is that table of dehacked.toml.
    void apply(const support::Record& strings);

private:
    /// Thrown to skip a line, with the cause.
    struct BadLine : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    static int number_in(const PatchEdit& edit);
    static int number_in(const PatchEdit& edit, int least, int most);
    static BadLine unknown_key(const PatchEdit& edit);

    /// A name that is not known is reported, and the rest of the line counts.
    std::uint32_t bits_in(const PatchEdit& edit, std::string_view names);

    // These make what is not there yet.
    State& state_at(int number);
    ThingInfo& thing_at(int number);

    void apply_edit(const PatchEdit& edit);
    void edit_state(const PatchEdit& edit);
    void edit_pointer(const PatchEdit& edit);
    void set_action(State& state, const StateAction& action);
    void edit_thing(const PatchEdit& edit);
    bool edit_thing_link(const PatchEdit& edit, ThingInfo& info);
    bool edit_thing_flags(const PatchEdit& edit, ThingInfo& info);
    void edit_weapon(const PatchEdit& edit);
    void edit_ammo(const PatchEdit& edit);
    void edit_misc(const PatchEdit& edit);
    bool edit_pickups(const PatchEdit& edit);
    void edit_cheat(const PatchEdit& edit);
    void edit_name(const PatchEdit& edit);

    void check_arguments();
    void settle_things();
    void settle_weapons();

    /// The weightiest edit among the states that follow from one.
    static State::Edit edit_from(const State* start);

    Rules& rules_;
    const Wad& wad_;
    std::vector<StateAction> stock_actions_;        ///< by state, before any edit
    std::map<int, const PatchEdit*> pointer_edits_; ///< by state: the line that gave it its action
    std::set<const ThingInfo*> recast_;  ///< things whose role has to be worked out again
    std::set<const ThingInfo*> redrawn_; ///< things that fly or look otherwise than they did
    std::set<int> renamed_sprites_;
    std::array<std::map<const ThingInfo*, double>, ammo_count> clips_; ///< in each pickup
};

} // namespace doom
