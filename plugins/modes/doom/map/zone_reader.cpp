#include "map/zone_reader.hpp"

namespace doom {

Zone read_zone(const support::Record& entry) {
    const auto setting = [&](std::string_view key) {
        const bool is_set = entry.flag(key, false) == entry.flag(key, true);
        return is_set ? std::optional{entry.flag(key)} : std::nullopt;
    };
    return {entry.has("gravity") ? std::optional{entry.choice<Gravity>("gravity", gravity_names)}
                                 : std::nullopt,
            setting("jetpack"), setting("gravity_switch"), setting("refill")};
}

} // namespace doom
