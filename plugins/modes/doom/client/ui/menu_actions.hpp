// What the menus can ask of the session.
#pragma once

#include "game/game.hpp"

namespace doom {

inline constexpr int auto_slot = 0;
inline constexpr int quick_slot = 1;
inline constexpr int slot_count = 9; ///< those that have numbers for the player

/// Where the game stood when its terminal closed.
inline constexpr int interrupted_slot = 9;

/// Takes a quick or interrupted save of training, or another text map, that would otherwise go over
/// one of the campaign.
inline constexpr int training_slot = 10;

inline constexpr int all_slot_count = 11;

/// As --load and the strings name them.
inline constexpr auto named_slots = std::to_array<std::pair<int, std::string_view>>({
    {auto_slot, "auto"},
    {quick_slot, "quick"},
    {interrupted_slot, "interrupted"},
    {training_slot, "training"},
});

struct Slot {
    std::int64_t written_at = 0; ///< in nanoseconds since 1970; 0 if the slot is empty
    std::string level = {};      ///< "" if it cannot be read
    int skill = 0;
    int ticks = 0;
};

using SlotList = std::array<Slot, all_slot_count>;

/// Nothing if all are empty.
inline std::optional<int> newest_of(const SlotList& slots) {
    const auto* newest = std::ranges::max_element(slots, {}, &Slot::written_at);
    return newest->written_at != 0 ? std::optional{static_cast<int>(newest - slots.data())}
                                   : std::nullopt;
}

struct GameChoice {
    std::string name;
    std::filesystem::path iwad;
};

/// A request that fails throws Failure, and changes nothing.
class MenuActions {
public:
    MenuActions() = default;
    MenuActions(const MenuActions&) = delete;
    MenuActions& operator=(const MenuActions&) = delete;
    virtual ~MenuActions() = default;

    /// The game in play or, at the title, the one behind it.
    [[nodiscard]] virtual const Game& game() const = 0;
    [[nodiscard]] virtual bool is_at_title() const = 0;

    virtual SlotList slots() = 0;

    /// Of the IWAD in play.
    [[nodiscard]] virtual std::string game_name() const = 0;
    virtual bool can_change_game() = 0;
    virtual std::span<const GameChoice> game_choices() = 0;

    /// Ends this session, and has another follow at that game's title.
    virtual void change_game(const std::filesystem::path& iwad) = 0;

    virtual void start(const std::string& level, int skill) = 0;
    virtual void save(int slot) = 0;
    virtual void quick_save() = 0;

    /// If the save's map has changed, this offers the player that level's start instead.
    virtual void load(int slot) = 0;
    virtual void load_level_start(int slot) = 0;
    virtual void quit() = 0;
};

} // namespace doom
