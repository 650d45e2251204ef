// All the text over the view, and the menu that pauses the game.
#pragma once

#include "support/menu.hpp"
#include "ui/hands.hpp"
#include "ui/screens.hpp"

namespace doom {

class Interface {
public:
    /// With no WAD, it tells the player how to get one. Throws Failure.
    Interface(const agd_host* host, WeaponArt weapon_art, bool has_wad);

    void press(std::string_view key, std::optional<Action> action);

    [[nodiscard]] bool is_paused() const { return page_ == Page::menu || page_ == Page::help; }
    [[nodiscard]] bool wants_to_quit() const { return page_ == Page::quit; }

    void draw(support::Canvas& canvas, const Game& game) const;

private:
    enum class Page : std::uint8_t {
        game,
        help,
        quit,
        menu
    }; // the first three are the menu's items

    void draw_messages(support::Canvas& canvas, const Game& game) const;

    support::Strings strings_;
    KeyGuide keys_;
    support::Art face_;
    WeaponArt weapon_art_;
    support::Menu menu_;
    bool has_wad_;
    Page page_ = Page::game;
};

} // namespace doom
