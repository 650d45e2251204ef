#include "info/weapon_info.hpp"

namespace doom {

std::vector<WeaponInfo> read_weapons(const support::Record& table) {
    std::vector<WeaponInfo> weapons;
    for (const support::Record& entry : table.children()) {
        entry.allow_only("number ammo rounds flags launches select deselect ready fire flash");
        const auto number = [&](const char* key, int usual = 0) {
            return entry.integer(key, {0, 1e6}, usual);
        };
        weapons.push_back({
            .id = entry.name(),
            .number = number("number"),
            .ammo = entry.has("ammo") ? std::optional{entry.choice<Ammo>("ammo", ammo_names)}
                                      : std::nullopt,
            .rounds = number("rounds", 1),
            .flags = static_cast<std::uint32_t>(
                read_bits(entry.text("flags", ""), weapon_flag_names).value),
            .launches = entry.text("launches", ""),
            .select = number("select"),
            .deselect = number("deselect"),
            .ready = number("ready"),
            .fire = number("fire"),
            .flash = number("flash"),
        });
    }
    return weapons;
}

} // namespace doom
