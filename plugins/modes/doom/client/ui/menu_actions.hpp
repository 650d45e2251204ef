// What the menus and the rest of the UI can ask of the session.
#pragma once

#include "game/game.hpp"
#include "save/records.hpp"
#include "save/slot_list.hpp"

namespace doom {

struct GameChoice {
    std::string name;
    std::filesystem::path iwad;
};

/// An action that fails throws Failure, and changes nothing.
class MenuActions {
public:
    MenuActions() = default;
    MenuActions(const MenuActions&) = delete;
    MenuActions& operator=(const MenuActions&) = delete;
    virtual ~MenuActions() = default;

    /// The game being played or, on the title screen, the backdrop.
    [[nodiscard]] virtual const Game& game() const = 0;
    [[nodiscard]] virtual bool is_at_title() const = 0;
    /// The keys that rules plugins have added to the game's own.
    [[nodiscard]] virtual std::span<const RulesPlugin::Action> added_actions() const = 0;

    virtual SlotList slots() = 0;
    [[nodiscard]] virtual const Records& records() const = 0;

    /// The name of the current IWAD's game.
    [[nodiscard]] virtual std::string game_name() const = 0;
    virtual bool can_change_game() = 0;
    [[nodiscard]] virtual bool can_change_mods() const = 0;
    virtual std::span<const GameChoice> game_choices() = 0;

    /// Ends this session, and starts another at the title screen of that IWAD.
    virtual void change_game(const std::filesystem::path& iwad) = 0;

    /// The WADs and ZIPs in the WAD folders, but for the games. Empty in a replay.
    virtual std::span<const std::filesystem::path> add_ons() = 0;
    [[nodiscard]] virtual bool has_add_on() const = 0;

    /// Ends this session, and starts another with only that add-on, or for an empty path with none.
    virtual void play_add_on(const std::filesystem::path& file) = 0;

    virtual void start(const std::string& level, int skill) = 0;
    virtual void save(int slot, const std::string& name) = 0;
    virtual void quick_save() = 0;

    /// If the save's map has changed, this offers the player that level's start instead.
    virtual void load(int slot) = 0;
    virtual void load_level_start(int slot) = 0;
    virtual void quit() = 0;

    /// Sets a mark on this player's automap, or removes one within `reach` of the place.
    virtual void toggle_map_mark(Vec2 place, double reach) = 0;

    virtual void cheat(Cheat cheat, const std::string& argument) = 0;
};

} // namespace doom
