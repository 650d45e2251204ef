// The numbers of the save slots, and what a menu shows of each.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace doom {

inline constexpr int auto_slot = 0;
inline constexpr int quick_slot = 1;
inline constexpr int slot_count = 9; ///< the slots that the player knows by number

/// Saved automatically when the terminal closes.
inline constexpr int interrupted_slot = 9;

/// Receives a quick or interrupted save of a text map, such as training, that would otherwise
/// overwrite a save of the campaign.
inline constexpr int training_slot = 10;

inline constexpr int all_slot_count = 11;

/// The slots' names, as --load and the UI's strings spell them.
inline constexpr auto named_slots = std::to_array<std::pair<int, std::string_view>>({
    {auto_slot, "auto"},
    {quick_slot, "quick"},
    {interrupted_slot, "interrupted"},
    {training_slot, "training"},
});

inline constexpr std::size_t longest_save_name = 24; ///< characters

struct Slot {
    std::int64_t written_at = 0; ///< in nanoseconds since 1970; 0 if the slot is empty
    std::string level = {};      ///< "" if the save cannot be read
    int skill = 0;
    int ticks = 0;
    std::string name = {}; ///< as the player typed it; may be ""
};

using SlotList = std::array<Slot, all_slot_count>;

/// The slot that was written last, or nothing if all are empty.
inline std::optional<int> newest_of(const SlotList& slots) {
    const auto* newest = std::ranges::max_element(slots, {}, &Slot::written_at);
    return newest->written_at != 0 ? std::optional{static_cast<int>(newest - slots.data())}
                                   : std::nullopt;
}

} // namespace doom
