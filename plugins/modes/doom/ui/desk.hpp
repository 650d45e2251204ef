// What the menus can ask of the session.
#pragma once

#include "game/game.hpp"

namespace doom {

inline constexpr int auto_slot = 0;
inline constexpr int quick_slot = 1;
inline constexpr int slot_count = 9;

struct Slot {
    std::int64_t written_at = 0; ///< in nanoseconds since 1970; 0 if the slot is empty
    std::string level = {};      ///< "" if it cannot be read
    int skill = 0;
    int ticks = 0;
};

struct GameChoice {
    std::string name;
    std::filesystem::path iwad;
};

/// A request that fails throws Failure, and changes nothing.
class Desk {
public:
    Desk() = default;
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    virtual ~Desk() = default;

    /// The game in play or, at the title, the one behind it.
    [[nodiscard]] virtual const Game& game() const = 0;
    [[nodiscard]] virtual bool is_at_title() const = 0;

    [[nodiscard]] virtual Slot slot(int number) const = 0;
    [[nodiscard]] virtual std::optional<int> newest_slot() const = 0;

    /// Of the IWAD in play.
    [[nodiscard]] virtual std::string game_name() const = 0;
    virtual bool can_change_game() = 0;
    virtual std::span<const GameChoice> game_choices() = 0;

    /// Ends this session, and has another follow at that game's title.
    virtual void change_game(const std::filesystem::path& iwad) = 0;

    virtual void start(const std::string& level, int skill) = 0;
    virtual void save(int slot) = 0;
    virtual void load(int slot) = 0;
    virtual void quit() = 0;
};

} // namespace doom
