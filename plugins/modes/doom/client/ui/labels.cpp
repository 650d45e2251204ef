#include "client/ui/labels.hpp"

#include "client/ui/menu_actions.hpp"

#include <fmt/format.h>

namespace doom {

std::string level_title(const Campaign& campaign, const support::Strings& strings,
                        const std::string& level) {
    const std::string title = campaign.title(level);
    return strings.has(title) ? strings.get(title) : title;
}

std::string medal_label(const support::Strings& strings, Medal medal) {
    return medal == Medal::none
               ? ""
               : strings.get(fmt::format(
                     "medal.{}", support::words_of(medal_names)[static_cast<std::size_t>(medal)]));
}

std::string level_label(const Campaign& campaign, const support::Strings& strings,
                        const std::string& level) {
    const std::string title = level_title(campaign, strings, level);
    const std::string label = campaign.label(level);
    if (title.empty() || label.empty()) {
        return label.empty() && title.empty() ? level : label + title;
    }
    return label + ": " + title;
}

std::string episode_label(const support::Strings& strings, const std::string& first_level) {
    const MapName name = read_map_name(first_level);
    if (name.naming == Naming::episodes) {
        return strings.get("menu.episode_number", std::to_string(name.episode));
    }
    return name.naming == Naming::numbers ? strings.get("menu.campaign") : first_level;
}

std::string slot_name(const support::Strings& strings, int slot) {
    for (const auto& [number, word] : named_slots) {
        if (number == slot) {
            return strings.get(fmt::format("slot.{}", word));
        }
    }
    return strings.get("slot.numbered", std::to_string(slot));
}

std::string clock_time(int seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

} // namespace doom
