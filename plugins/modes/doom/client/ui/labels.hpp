// Display names for levels, episodes and save slots, and times as text.
#pragma once

#include "info/campaign.hpp"
#include "save/records.hpp"
#include "support/text/strings.hpp"

namespace doom {

std::string level_title(const Campaign& campaign, const support::Strings& strings,
                        const std::string& level);

/// "" for none.
std::string medal_label(const support::Strings& strings, Medal medal);

/// "E1M1: Outer Prison", or as much of that as is known.
std::string level_label(const Campaign& campaign, const support::Strings& strings,
                        const std::string& level);

std::string episode_label(const support::Strings& strings, const std::string& first_level);
std::string slot_name(const support::Strings& strings, int slot);

/// Formats as "2:05".
std::string clock_time(int seconds);

} // namespace doom
