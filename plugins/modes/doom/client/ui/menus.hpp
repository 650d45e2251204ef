// The pages of the game's menu.
#pragma once

#include "client/ui/key_guide.hpp"
#include "client/ui/menu_actions.hpp"
#include "support/text/strings.hpp"
#include "support/ui/canvas.hpp"
#include "support/ui/settings_menu.hpp"
#include "support/ui/text_field.hpp"

namespace doom {

class GameMenu {
public:
    GameMenu(const agd_host* host, MenuActions& actions, const support::Strings& strings,
             const KeyGuide& keys);

    void open();
    void offer_level_start(int slot);
    void close();
    void show_help() { helping_ = true; }

    [[nodiscard]] bool is_open() const { return menus_.depth() > 0 || helping_; }
    [[nodiscard]] bool is_at_top() const { return menus_.depth() == 1 && !wants_any_key(); }

    [[nodiscard]] int item_count() const { return menus_.item_count(); }
    /// Whether the menu takes the next key press, even of a key that is bound to an action.
    [[nodiscard]] bool wants_any_key() const {
        return helping_ || !binding_.empty() || naming_.has_value();
    }

    /// Throws Failure if the chosen item's action fails.
    void press(std::string_view key, std::string_view text);

    /// Switches input.always_run, and returns its new value. Throws Failure.
    bool toggle_always_run();

    /// Rebuilds the open pages. Call after the language has changed.
    void refresh() { menus_.refresh(); }

    void draw(support::Canvas& canvas) const;

private:
    using Page = support::MenuPage;

    /// A save that is waiting for its name.
    struct Naming {
        int slot;
        bool replaces;
        support::TextField field;
    };

    /// Makes a menu item's callback that opens a page.
    template <class... Arguments>
    std::function<void()> opens(Page (GameMenu::*page)(Arguments...), const auto&... arguments) {
        return [=, this] { menus_.open([=, this] { return (this->*page)(arguments...); }); };
    }

    Page main_page();
    Page game_page();
    Page add_on_page();
    Page episode_page();
    Page level_page();
    support::MenuItem level_item(const std::string& level);
    Page skill_page(const std::string& level);
    Page load_page();
    Page save_page();
    Page changed_map_page(int number);
    Page quit_page();
    Page options_page();
    Page keys_page();

    void press_in_name(Naming& naming, std::string_view key, std::string_view text);

    [[nodiscard]] bool can_save() const;

    [[nodiscard]] support::MenuItem slot_item(int number, const Slot& slot) const;
    [[nodiscard]] std::string action_label(const std::string& action) const;

    const agd_host* host_;
    MenuActions& actions_;
    const support::Strings& strings_;
    const KeyGuide& keys_;
    support::SettingsMenu settings_;
    support::Menus menus_;
    bool helping_ = false;
    std::string binding_; ///< the action that the next key press will be bound to
    std::optional<Naming> naming_;
};

} // namespace doom
