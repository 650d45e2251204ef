// One of Doom's nine weapons as a patch knows it: by its first states.
#pragma once

#include "info/thing_info.hpp"
#include "support/text/record.hpp"

#include <optional>
#include <string>
#include <vector>

namespace doom {

/// MBF21's, from the lowest bit.
inline constexpr std::string_view weapon_flag_names =
    "NOTHRUST SILENT NOAUTOFIRE FLEEMELEE AUTOSWITCHFROM NOAUTOSWITCHTO";

struct WeaponInfo {
    std::string id; ///< of the plugin that plays it for as long as no patch changes it
    int number = 0;
    std::optional<Ammo> ammo;
    int rounds = 1;              ///< that a shot needs
    bool has_own_rounds = false; ///< a patch has set them, as MBF21 allows
    std::uint32_t flags = 0;
    std::string launches; ///< the name of its missile, or ""

    // Numbers of states.
    int select = 0;
    int deselect = 0;
    int ready = 0;
    int fire = 0;
    int flash = 0;

    /// A patch has changed it, or an add-on its pictures. It is then run from its states.
    bool is_changed = false;
};

/// Reads the [weapons] of dehacked.toml. Throws Failure with the file and the line.
std::vector<WeaponInfo> read_weapons(const support::Record& table);

} // namespace doom
